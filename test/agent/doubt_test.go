package agent

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// file returns the path of a new file.
func (s *testCluster) file(text string) string {
	path := filepath.Join(s.t.TempDir(), "values.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return path
}

func TestPruningSparesWhatIsInDoubt(t *testing.T) {
	s := newTestCluster(t)
	s.install("pruner.schedule.keep=2")
	s.addRuns("unnamed")
	s.addRuns("invalid", "keep=0")
	const keepOne = "prune --yes --set pruner.schedule.keep=1 --namespaces "
	s.addRuns("parts")
	s.addRuns("unstored")
	s.addRuns("finalized")

	t.Log("A warning under --strict, a wrong namespace and -n all stop the command before it deletes.")
	s.ends(1, keepOne+"parts,invalid --strict", "PruneAnnotationInvalid", "Nothing was changed")
	s.ends(1, keepOne+"parts,typo", `no namespace "typo"`)
	s.ends(1, keepOne+"parts,kube-system", "belongs to the platform")
	s.ends(1, "prune --yes -n parts", "--namespaces")
	s.awaitRuns("parts", allRuns)

	t.Log("A run stays while a part of it is at work or Results lacks it, and one that a finalizer " +
		"holds is not called deleted.")
	part := func(kind, namespace, parent, annotations, state string) {
		version, pod := "v1beta1", ""
		if kind == "TaskRun" {
			version, pod = "v1", "podName: pod,"
		}
		s.cluster.MustApply(t, fmt.Sprintf(`{apiVersion: tekton.dev/%s, kind: %s,
			metadata: {name: %s, namespace: %s, labels: {tekton.dev/pipelineRun: %[3]s}, annotations: {%[5]s}},
			status: {%s completionTime: %q, conditions: [{type: Succeeded, status: %q}]}}`,
			version, kind, parent, namespace, annotations, pod, time.Now().UTC().Format(time.RFC3339), state))
	}
	part("CustomRun", "parts", "r2", "", "Unknown")
	part("CustomRun", "parts", "r3", "", "True")
	part("TaskRun", "unstored", "r2", `results.tekton.dev/stored: "false"`, "True")
	s.kubectl("annotate -n unstored pipelinerun/r3 results.tekton.dev/stored=false")
	s.kubectl("patch -n finalized pipelinerun/r2 --type=merge -p", hold)
	s.ends(0, keepOne+"parts,unstored,finalized", "PipelineRun/parts/r3\nNamespaces", "Runs deleted: 2.",
		"2 old runs stay, because Results", "1 runs are marked for deletion, and still held by the "+
			"finalizer example.test/hold")
	s.awaitRuns("parts", "r1 r2 r9")
	s.awaitRuns("unstored", allRuns)
	s.awaitRuns("finalized", "r1 r2 r9")
	s.awaitRuns("unnamed", allRuns)

	t.Log("A team's account needs -f, since it cannot confirm the cluster's configuration, and no " +
		"rights in other namespaces.")
	s.kubectl("create clusterrole config --verb=get --resource=openshiftpipelineconfigs")
	s.kubectl("patch clusterrole/config --type=json -p",
		`[{"op": "add", "path": "/rules/-", "value": {"apiGroups": ["operator.tekton.dev"],
			"resources": ["tektonconfigs"], "verbs": ["get"]}}]`)
	s.kubectl("create clusterrolebinding config --clusterrole=config --user=team")
	s.cluster.MustApply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: prune,
		namespace: parts}, rules: [
		{apiGroups: ["", tekton.dev], resources: [namespaces, pipelineruns, taskruns], verbs: [get, list, delete]}]}`)
	s.kubectl("create rolebinding prune -n parts --role=prune --user=team")
	s.kubectl("patch -n parts pipelinerun/r2 --subresource=status --type=merge -p",
		`{"status": {"childReferences": [{"kind": "CustomRun", "name": "r2"}]}}`)
	const asTeam = "prune --yes --kube-as-user=team "
	own := s.file("pruner: {schedule: {keep: 1}}")
	s.ends(1, asTeam+"--namespaces parts", "ConfigurationUnconfirmed")
	s.ends(1, asTeam+"-n parts -f "+own, "use --namespaces parts")
	s.ends(0, asTeam+"--namespaces parts -f "+own, "PruneCustomRunsUnseen", "Runs to delete: 0.")

	t.Log("An uninstall leaves the configuration, and revision numbers start again.")
	s.addRuns("kept")
	s.Must("helm3", "uninstall", name, "-n", name, "--no-hooks")
	s.ends(1, "prune --yes", "ConfigurationUnconfirmed")
	s.ends(1, "tenants sync", "ConfigurationUnconfirmed")
	s.Must("helm3", "install", name, testenv.Chart(), "-n", name, "--set", "pruner.enabled=false,"+small)
	s.ends(1, "prune --yes", "ReleaseChanged", "--revision 1 -o yaml > revision-1.yaml && helm osp apply")
	s.ends(1, "apply --wait=false", "ReleaseChanged", "revision 1")
	s.apply("-f", s.file(s.Must("helm3", "get", "values", name, "-n", name, "--revision", "1", "-o", "yaml")))
	s.ends(1, "prune --yes", "no scheduled pruning")
	s.awaitRuns("kept", allRuns)
}

func TestWithoutAConfigurationNothingIsAssumed(t *testing.T) {
	s := newTestCluster(t)
	s.ends(1, "prune --yes --set chains.enabled=false", "NoConfiguration")
	s.ends(1, "prune --yes --set pruner.schedule.perResource=true", "NoConfiguration")
	s.ends(1, "tenants sync --set chains.enabled=false", "NoConfiguration")
	s.ends(0, "tenants sync --dry-run --set tenants.caBundles.enabled=false", "create ServiceAccount/default/pipeline")
}
