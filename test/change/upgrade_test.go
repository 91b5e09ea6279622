package change

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/frozen"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	policyNames = "{.items[*].metadata.name}"
	// newField is one that the CRD of TaskRuns gained after the frozen release.
	newField = `{.spec.versions[?(@` +
		`.name=="v1")].schema.openAPIV3Schema.properties.status.properties.provenance.properties.` +
		`featureFlags.properties.enableTerminationMessageCompression.type}`
)

// asReleased leaves the cluster with the objects of the frozen chart, and with the release and the configuration that
// its plugin stored.
func (s *testCluster) asReleased(old frozen.Release) {
	s.sh.Must("helm3", "install", name, old.Chart(), "-n", name, "--create-namespace", "-f", old.Path("values.yaml"))
	s.kubectl("delete secrets -l owner=helm")
	s.cluster.MustApply(s.t, string(old.Read(s.t, "release.json")))
	s.cluster.MustApply(s.t, string(old.Read(s.t, "configuration.json")))
}

func TestFromTheLastReleaseAndBack(t *testing.T) {
	s, old := newTestCluster(t, controlplane.Options{}), frozen.Last
	s.asReleased(old)
	s.cluster.MustApply(t, "{apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: kept, namespace: default}}")
	password := s.kubectl("get secret/tekton-results-postgres -o jsonpath={.data}")
	s.succeeds("history", old.Product)

	t.Log("A release without a version moves with the chart, diff says so first, and no NetworkPolicy comes with that.")
	if diff := s.osp("diff"); !strings.HasPrefix(diff.Stdout,
		"# OpenShift Pipelines goes from "+old.Product+" to "+newest+", since") {
		t.Errorf("%.1000s", diff)
	}
	if diff := s.succeeds("diff --summary --set version=" + old.Product); strings.Contains(diff, "goes from") {
		t.Errorf("%.1000s", diff)
	}
	s.succeeds(apply+"--set results.archive.events=true,catalog.pipelineTemplates=false", newest+" is at revision 2")
	s.expect("networkpolicies", policyNames, "")
	s.expect(config, "{.spec.results.archive.events} {.spec.pipelines.features.apiFields}", "true alpha")

	t.Log("Going back, by rollback or by the older chart, keeps the newer CRDs.")
	s.succeeds("rollback --wait=false", old.Product+" is at revision 3")
	s.expect("crd/taskruns.tekton.dev", newField, "boolean")
	s.succeeds("check --strict" + only("drift"))
	s.succeeds("crds")
	s.succeeds(apply+"--set catalog.enabled=false", newest+" is at revision 4")
	s.refuses(apply+"--chart "+old.Chart(), "UnknownKey")
	s.succeeds(apply+"--set commonLabels.a=b,catalog=null --chart "+old.Chart(), old.Product+" is at revision 5")
	s.expect("crd/taskruns.tekton.dev", newField, "boolean")
	s.expect("secret/tekton-results-postgres", "{.data}", password)

	t.Log("A chart that is newer than the plugin has its own keys, choices and releases.")
	s.succeeds(apply+"--set version=9.0.0,later=true,pipelines.features.coschedule=later,catalog.enabled=false --chart "+
		laterChart(t), "9.0.0 is at revision 6")
	s.expect(config, "{.spec.later} {.spec.pipelines.features.coschedule}", "true later")
	s.succeeds("check" + only("drift"))
	s.succeeds("prune --dry-run")
	s.succeeds("rollback --wait=false", old.Product+" is at revision 7")
}

// laterChart returns copies of the charts with one more release, one more key and one more choice.
func laterChart(t *testing.T) string {
	chart := filepath.Join(t.TempDir(), name)
	edit := func(from, to string, pairs ...string) {
		text, err := os.ReadFile(chart + from)
		if err == nil {
			err = os.WriteFile(chart+to, []byte(strings.NewReplacer(pairs...).Replace(string(text))), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, suffix := range []string{"/", "-catalog/"} {
		if err := os.CopyFS(chart+suffix, os.DirFS(testenv.Chart()+suffix)); err != nil {
			t.Fatal(err)
		}
		edit(suffix+"Chart.yaml", suffix+"Chart.yaml", "\nversion: 1.", "\nversion: 9.")
		edit(suffix+"values.schema.json", suffix+"values.schema.json", `"`+newest+`"`, `"9.0.0"`,
			`"isolate-pipelinerun"`, `"later"`,
			"\n  \"properties\": {", `"properties": {"later": {"type": "boolean"},`)
	}
	edit("/files/releases/"+newest+".yaml", "/files/releases/9.0.0.yaml")
	const crd = "/files/crds/config/openshiftpipelineconfigs.config.openshift-pipelines.org.yaml"
	edit(crd, crd, "- isolate-pipelinerun", "- later", "\n              addons:\n",
		"\n              later: {type: boolean}\n              addons:\n")
	return chart
}

func TestAReleaseKeepsItsPoliciesAndItsApplyMethod(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	helm := func(flags string) string {
		return s.sh.Must("helm4",
			strings.Fields("upgrade --install "+name+" "+testenv.Chart()+" --create-namespace -n "+name+" "+small+" "+flags)...)
	}
	isServerSide := func() {
		t.Helper()
		metadata := s.sh.Must("helm4", "get", "metadata", name, "-n", name)
		if !strings.Contains(metadata, "server-side apply") {
			t.Error(metadata)
		}
	}
	const policy = "networkpolicy/pipeline-webhook --ignore-not-found"
	helm("")
	s.succeeds(apply + "--set pipelines.features.apiFields=alpha,pipelines.defaults.timeout=5m")
	isServerSide()
	s.expect(policy, "{.kind}", "NetworkPolicy")

	t.Log("Helm 4 changes and removes what the plugin has written, with no conflict.")
	helm("--set pipelines.features.apiFields=stable")
	isServerSide()
	s.expect("configmap/feature-flags", apiFields, "stable")
	s.expect("configmap/config-defaults", "{.data.default-timeout-minutes}", "")
	s.expect(policy, "{.kind}", "NetworkPolicy")
	s.succeeds("rollback --wait=false")
	isServerSide()

	helm("--set networkPolicy.enabled=false")
	if notes := helm("--reset-values"); !strings.Contains(notes, "This release has no NetworkPolicies") {
		t.Error(notes)
	}
	s.expect("networkpolicies", policyNames, "")
}
