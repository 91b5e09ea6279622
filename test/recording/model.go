package recording

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/render"
)

// Vendor is where a model's database and steps have their images, which are not the charts'.
const Vendor = "registry.example.test/vendor/"

const operatorAPI = "operator.tekton.dev/v1alpha1"

//go:embed model.yaml
var besideTheCharts string

// resourceOf has the operator's resource for each component, as Kind/name, by the part-of label of its objects.
var resourceOf = map[string]string{
	"tekton-pipelines": "TektonPipeline/pipeline", "tekton-triggers": "TektonTrigger/trigger",
	"tekton-chains":  "TektonChain/chain",
	"tekton-results": "TektonResult/result", "pipelines-as-code": "OpenShiftPipelinesAsCode/pipelines-as-code",
	"": "TektonAddon/addon",
}

// Model stands in for a recording, and needs no file from outside: it is the charts' render of a TektonConfig,
// with the operator's owners laid over it. spec is in YAML's flow style, without its braces.
func Model(version, spec string) Source {
	return func(t testing.TB) (csv *unstructured.Unstructured, objects release.Objects) {
		config := fmt.Sprintf(`{apiVersion: %s, kind: TektonConfig,
			metadata: {name: config, finalizers: [operator.tekton.dev/hold]},
			spec: {targetNamespace: openshift-pipelines, pruner: {keep: 100, schedule: 0 8 * * *, resources: [pipelinerun]}, %s},
			status: {version: %s}}`, operatorAPI, spec, version)
		beside := parse(t, strings.ReplaceAll(besideTheCharts, "RELEASE", version))
		firstOwned := slices.IndexFunc(beside, func(o *unstructured.Unstructured) bool {
			return o.GetName() == release.DefaultNamespace
		})
		owned := append(rendered(t, config, version), beside[firstOwned:]...)
		return beside[0], slices.Concat(operatorCRDs(t), parse(t, config), beside[1:firstOwned], layOwners(t, owned), owned)
	}
}

func parse(t testing.TB, text string) release.Objects {
	objects, err := release.Parse(text)
	check(t, err)
	return objects
}

func operatorCRDs(t testing.TB) (crds release.Objects) {
	for kind := range strings.FieldsSeq(
		`TektonConfig TektonInstallerSet TektonPipeline TektonTrigger TektonChain TektonResult
		TektonAddon TektonScheduler OpenShiftPipelinesAsCode ManualApprovalGate`) {
		crds = append(crds, parse(t, fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
			metadata: {name: %[2]s.operator.tekton.dev},
			spec: {group: operator.tekton.dev, scope: Cluster, names: {kind: %[1]s, plural: %[2]s}, versions: [{
				name: v1alpha1, served: true, storage: true, subresources: {status: {}},
				schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, kind,
			strings.ToLower(kind)+"s"))...)
	}
	return crds
}

// rendered returns both charts' objects, without Helm's marks and without what only the charts have.
func rendered(t testing.TB, tektonConfig, version string) release.Objects {
	converted, findings := migrate.Convert(values.Source{Data: []byte(tektonConfig)},
		migrate.Options{Sets: values.Sets{Values: []string{"crds.protection=false"}}})
	if converted == nil {
		t.Fatal(findings)
		return nil
	}
	catalog, err := render.TryCatalog(t, converted.Config.Map())
	check(t, err)
	ownSuffix := "-" + strings.Join(strings.Split(version, ".")[:2], "-") + "-0"
	objects := slices.DeleteFunc(slices.Concat(render.Config(t, converted.Config).All(), catalog.Objects),
		func(o *unstructured.Unstructured) bool {
			olderTask := strings.HasSuffix(o.GetName(), "-0") && !strings.HasSuffix(o.GetName(), ownSuffix)
			forConsole := o.GetName() == owner.ResultsCRD || o.GetKind() == "TektonResult" ||
				strings.HasSuffix(o.GetName(), "-results-console")
			return olderTask || forConsole || o.GetName() == release.CatalogName || strings.HasSuffix(o.GetName(), values.Group)
		})
	for _, o := range objects {
		for _, label := range []string{release.ManagedByLabel, release.VersionLabel, drift.ChartLabel} {
			unstructured.RemoveNestedField(o.Object, "metadata", "labels", label)
		}
		if len(o.GetLabels()) == 0 {
			o.SetLabels(nil)
		}
		unstructured.RemoveNestedField(o.Object, "metadata", "annotations", "helm.sh/resource-policy")
		asTheOperatorHasIt(t, o)
	}
	return objects
}

func asTheOperatorHasIt(t testing.TB, o *unstructured.Unstructured) {
	switch kind := o.GetKind(); {
	case kind == "Task":
		o.Object["spec"] = map[string]any{"steps": []any{map[string]any{"name": "run", "image": Vendor + "step"}}}
	case kind == "StepAction":
		o.Object["spec"] = map[string]any{"image": Vendor + "step"}
	case kind == "StatefulSet" && o.GetName() == "tekton-results-postgres":
		cluster.Items(o.Object, "spec", "template", "spec", "containers")[0]["image"] = Vendor + "postgresql"
	case (kind == "Deployment" || kind == "StatefulSet") && strings.HasPrefix(o.GetName(), "tekton-results-"):
		const version = "app.kubernetes.io/version"
		check(t, unstructured.SetNestedField(o.Object, o.GetLabels()[version], "spec", "selector", "matchLabels", version))
	}
}

// layOwners gives each object its owner, and returns those: a resource and an installer set for each component.
func layOwners(t testing.TB, objects release.Objects) (owners release.Objects) {
	owner := func(kind, name string, above *unstructured.Unstructured) *unstructured.Unstructured {
		found := owners.Find(kind, name)
		if found == nil {
			found = parse(t, fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s}}", operatorAPI, kind, name))[0]
			if own(found, above); kind != "TektonInstallerSet" {
				found.SetFinalizers([]string{"operator.tekton.dev/hold"})
			}
			owners = append(owners, found)
		}
		return found
	}
	config := parse(t, "{kind: TektonConfig, metadata: {name: config}}")[0]
	for _, o := range objects {
		id, known := resourceOf[o.GetLabels()["app.kubernetes.io/part-of"]]
		if !known {
			id = resourceOf["tekton-pipelines"]
		}
		kind, name, _ := strings.Cut(id, "/")
		resource := owner(kind, name, config)
		switch set := owner("TektonInstallerSet", name+"-main", resource); {
		case o.GetKind() == "Namespace":
			own(o, config)
		case isCRD(o):
			own(o, resource)
		default:
			manifests, _, _ := unstructured.NestedFieldNoCopy(set.Object, "spec", "manifests")
			list, _ := manifests.([]any)
			set.Object["spec"] = map[string]any{"manifests": append(list, o.DeepCopy().Object)}
			own(o, set)
		}
		o.SetAnnotations(labels.Merge(o.GetAnnotations(), labels.Set{"operator.tekton.dev/last-applied-hash": "model"}))
		o.SetManagedFields([]metav1.ManagedFieldsEntry{{Manager: "manifestival"}})
	}
	return owners
}

func own(object, owner *unstructured.Unstructured) {
	object.SetOwnerReferences([]metav1.OwnerReference{{
		APIVersion: operatorAPI, Kind: owner.GetKind(), Name: owner.GetName(), Controller: new(true),
		BlockOwnerDeletion: new(true),
	}})
}
