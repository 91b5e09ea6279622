package controlplane

import (
	"bytes"
	"context"
	_ "embed"
	"os"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

//go:embed fixtures.yaml
var fixtures []byte

// openShiftKinds are the APIs of OpenShift that the chart and the plugin use.
var openShiftKinds = []struct {
	name, version, kind   string
	namespaced, hasStatus bool
}{
	{"apiservers.config.openshift.io", "v1", "APIServer", false, true},
	{"clusterversions.config.openshift.io", "v1", "ClusterVersion", false, true},
	{"proxies.config.openshift.io", "v1", "Proxy", false, true},
	{"consoles.operator.openshift.io", "v1", "Console", false, true},
	{"consoleclidownloads.console.openshift.io", "v1", "ConsoleCLIDownload", false, true},
	{"consolelinks.console.openshift.io", "v1", "ConsoleLink", false, true},
	{"consoleplugins.console.openshift.io", "v1", "ConsolePlugin", false, false},
	{"consolequickstarts.console.openshift.io", "v1", "ConsoleQuickStart", false, false},
	{"consoleyamlsamples.console.openshift.io", "v1", "ConsoleYAMLSample", false, false},
	{"securitycontextconstraints.security.openshift.io", "v1", "SecurityContextConstraints", false, false},
	{"routes.route.openshift.io", "v1", "Route", true, true},
	{"servicemonitors.monitoring.coreos.com", "v1", "ServiceMonitor", true, false},
	{"prometheusrules.monitoring.coreos.com", "v1", "PrometheusRule", true, false},
	{"subscriptions.operators.coreos.com", "v1alpha1", "Subscription", true, false},
	{"clusterserviceversions.operators.coreos.com", "v1alpha1", "ClusterServiceVersion", true, false},
}

func (c *Cluster) addOpenShift(ctx context.Context) error {
	if c.options.NoOpenShift {
		return nil
	}
	crds, err := openShiftCRDs()
	if err != nil {
		return err
	}
	if err := c.Apply(ctx, crds); err != nil {
		return err
	}
	for _, k := range openShiftKinds {
		_, group, _ := strings.Cut(k.name, ".")
		kind := (&metav1.TypeMeta{APIVersion: group + "/" + k.version, Kind: k.kind}).GroupVersionKind()
		if _, _, err := c.waitForKind(ctx, kind); err != nil {
			return err
		}
	}
	return c.Apply(ctx, fixtures)
}

// openShiftCRDs returns the real CRDs where ../shared has them, else ones without a schema.
func openShiftCRDs() ([]byte, error) {
	path, err := testenv.FindShared("operator/openshift-crds.yaml")
	if err != nil {
		return withSchemalessCRDs(nil)
	}
	documents, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return withSchemalessCRDs(documents)
}

func withSchemalessCRDs(documents []byte) ([]byte, error) {
	for _, k := range openShiftKinds {
		if bytes.Contains(documents, []byte(k.name)) {
			continue
		}
		plural, group, _ := strings.Cut(k.name, ".")
		version := apiextensionsv1.CustomResourceDefinitionVersion{
			Name: k.version, Served: true, Storage: true,
			Schema: &apiextensionsv1.CustomResourceValidation{
				OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
			},
		}
		if k.hasStatus {
			version.Subresources = &apiextensionsv1.CustomResourceSubresources{
				Status: &apiextensionsv1.CustomResourceSubresourceStatus{},
			}
		}
		scope := apiextensionsv1.ClusterScoped
		if k.namespaced {
			scope = apiextensionsv1.NamespaceScoped
		}
		document, err := yaml.Marshal(apiextensionsv1.CustomResourceDefinition{
			TypeMeta:   metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"},
			ObjectMeta: metav1.ObjectMeta{Name: k.name},
			Spec: apiextensionsv1.CustomResourceDefinitionSpec{
				Group: group, Scope: scope,
				Names:    apiextensionsv1.CustomResourceDefinitionNames{Plural: plural, Kind: k.kind},
				Versions: []apiextensionsv1.CustomResourceDefinitionVersion{version},
			},
		})
		if err != nil {
			return nil, err
		}
		documents = append(append(documents, "---\n"...), document...)
	}
	return documents, nil
}
