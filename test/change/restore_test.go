package change

import (
	"encoding/json"
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// dropManagedBy gives a kind of run the schema of a Tekton that does not know spec.managedBy.
func (s *testCluster) dropManagedBy(kind string) {
	s.patch("crd "+strings.ToLower(kind)+"s.tekton.dev",
		`[{"op": "remove", "path": "/spec/versions/1/schema/openAPIV3Schema/properties/spec/properties/managedBy"}]`)
	run := "{apiVersion: tekton.dev/v1, kind: " + kind + ", metadata: {name: a, namespace: shop}, spec: {managedBy: a}}"
	testenv.Eventually(s.t, "the API server to use the new schema", func() error {
		result := s.sh.Pipe(run, "kubectl", "create", "-f-", "--dry-run=server", "--validate=false", "-ojsonpath={.spec}")
		if result.Stdout != "{}" {
			return errors.New(result.String())
		}
		return nil
	})
}

func TestRestoreCreatesNoRunThatCouldStart(t *testing.T) {
	s, file := newTestCluster(t, controlplane.Options{}), filepath.Join(t.TempDir(), "ci.tar.gz")
	s.withTeams()
	s.succeeds("backup " + file + " --runs")
	const runs, where = "pipelineruns,taskruns -A", "{range .items[*]}{.kind}/{.metadata.namespace},{end}"
	deleteRuns := func() { s.sh.Must("kubectl", "delete", "pipelineruns,taskruns", "-A", "--all") }
	refuseDryRuns := func(namespace string) {
		s.proxy.SetFault(func(r controlplane.Request) int {
			if r.Query.Has("dryRun") && strings.Contains(r.Path, "/namespaces/"+namespace) {
				return http.StatusForbidden
			}
			return 0
		})
	}
	fails := func(text string) {
		t.Helper()
		if result := s.osp(restore(file)); result.ExitCode != 1 || !strings.Contains(result.Stderr, text) {
			t.Errorf("want a failure with %q, got %s", text, result)
		}
	}

	t.Log("A namespace that refuses the dry run gets no run, and the other gets its own.")
	deleteRuns()
	refuseDryRuns("bank")
	fails("error[RestoreFailed]: PipelineRun/bank/done")
	s.expect(runs, where, "PipelineRun/shop,TaskRun/shop,")

	t.Log("The same restore adds the rest once the cause is gone. A run that exists needs no dry run to pass.")
	refuseDryRuns("shop")
	s.succeeds(restore(file), "Restored 2 objects")
	s.expect(runs, where, "PipelineRun/bank,PipelineRun/shop,TaskRun/bank,TaskRun/shop,")

	t.Log("Each kind answers for itself.")
	deleteRuns()
	s.proxy.SetFault(nil)
	s.dropManagedBy("PipelineRun")
	s.succeeds(restore(file), "HistoryNotRestored", "drops spec.managedBy from a PipelineRun")
	s.expect(runs, where, "TaskRun/bank,TaskRun/shop,")

	t.Log("A refusal does not hide that Tekton drops the field.")
	deleteRuns()
	s.dropManagedBy("TaskRun")
	refuseDryRuns("")
	fails("error[RestoreFailed]: TaskRun/shop/signed")
	s.expect(runs, where, "")
}

func TestRestoreReportsWhatItsInstallFinds(t *testing.T) {
	s, file := newTestCluster(t, controlplane.Options{}), filepath.Join(t.TempDir(), "ci.tar.gz")
	s.succeeds(apply + small)
	s.succeeds("backup " + file)
	s.cluster.MustApply(t, `{apiVersion: tekton.dev/v1, kind: TaskRun, spec: {},
		metadata: {name: signed, namespace: default, annotations: {chains.tekton.dev/signed: "true"}}}`)

	result := s.osp(restore(file) + "--overwrite --set chains.signingSecret.generate=true -o json")
	var report struct{ Findings []struct{ Code string } }
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil || result.ExitCode != 0 {
		t.Fatal(err, result)
	}
	counts := map[string]int{}
	for _, f := range report.Findings {
		counts[f.Code]++
	}
	// The install and the restore both set up the tenants, and their note must not come twice.
	for _, code := range []string{"NewSigningKey", "TenantsNeedSync"} {
		if counts[code] != 1 {
			t.Errorf("want %s once, got %v", code, counts)
		}
	}
}
