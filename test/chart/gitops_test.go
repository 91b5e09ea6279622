package chart

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const catalog = name + "-catalog"

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(testenv.Path(path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// template validates the values and renders one of the charts, as a tool without a cluster does.
func template(t *testing.T, chart, values string) string {
	if values == "" {
		t.Fatalf("the example has no values for %s", chart)
	}
	file, shell := writeFile(t, values), testenv.NewShell(t, "")
	shell.Must("helm-osp", "validate", "-f", file)
	return shell.Must("helm3", "template", chart, testenv.Path("charts", chart), "-n", name, "--include-crds", "-f", file)
}

// Argo CD reports any change between two renders as drift.
func TestTheArgoCDExample(t *testing.T) {
	applications := parse(t, readFile(t, "examples/gitops/argocd.yaml"))
	var order []string
	for _, item := range cluster.Items(applications, "items") {
		application := &unstructured.Unstructured{Object: item}
		chart := cluster.Text(application, "spec", "source", "chart")
		values := cluster.Text(application, "spec", "source", "helm", "values")
		if first, second := template(t, chart, values), template(t, chart, values); first != second {
			t.Errorf("two renders of %s differ", chart)
		}
		order = append(order, chart+"@"+cluster.Text(application, "metadata", "annotations", "argocd.argoproj.io/sync-wave"))
	}
	if got, want := strings.Join(order, " "), name+"@ "+catalog+"@1"; got != want {
		t.Errorf("the charts and their waves are %q, want %q", got, want)
	}
}

func TestTheFluxExample(t *testing.T) {
	objects, err := release.Parse(readFile(t, "examples/gitops/flux.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, chart := range []string{name, catalog} {
		spec := objects.Find("HelmRelease", chart)
		source := objects.Find("OCIRepository", cluster.Text(spec, "spec", "chartRef", "name"))
		if !strings.HasSuffix(cluster.Text(source, "spec", "url"), "/"+chart) ||
			cluster.Text(spec, "spec", "releaseName") != chart {
			t.Errorf("the HelmRelease %s has another chart or release", chart)
		}
		values := objects.Find("ConfigMap", cluster.Items(spec.Object, "spec", "valuesFrom")[0]["name"].(string))
		template(t, chart, cluster.Text(values, "data", "values.yaml"))
	}
	first := cluster.Items(objects.Find("HelmRelease", catalog).Object, "spec", "dependsOn")
	if len(first) != 1 || first[0]["name"] != name {
		t.Errorf("the catalog waits for %v", first)
	}
}

// argoCDTakesOver follows docs/gitops.md on an installed release. kubectl stands in for Argo CD, which applies the same
// way.
func (u *user) argoCDTakesOver() {
	sync := func(labels string) {
		manifest := `{apiVersion: v1, kind: ConfigMap, metadata: {name: feature-flags, namespace: ` + name + labels + `}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: tekton-aggregate-view` + labels + `}}`
		result := u.Pipe("---\n"+manifest, "kubectl", "apply", "--server-side",
			"--field-manager=argocd-controller", "-f", "-")
		if result.ExitCode != 0 {
			u.t.Fatal(result)
		}
	}
	sync(", labels: {team: ci}")
	u.Must(testenv.Path("examples", "gitops", "hand-to-argocd.sh"))
	sync("")
	u.expect("configmap/feature-flags", "{.metadata.labels.team}", "")
	u.expect("clusterrole/tekton-aggregate-view", "{.metadata.labels.team}", "")

	const configuration = "mutatingwebhookconfiguration/webhook.triggers.tekton.dev"
	owner := `{"apiVersion": "v1", "kind": "Namespace", "name": "` + name + `", "uid": "` +
		u.get("namespace/"+name, "{.metadata.uid}") + `"}`
	u.kubectl("patch", configuration, "-p", `{"metadata": {"ownerReferences": [`+owner+`]}}`)
	u.Must("/bin/sh", "-ec",
		regexp.MustCompile("kubectl get mutatingwebhookconfigurations[^`]*").FindString(readFile(u.t, "docs/gitops.md")))
	u.expect(configuration, "{.metadata.ownerReferences}", "")
}
