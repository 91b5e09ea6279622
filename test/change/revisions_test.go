package change

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// Each of these waits for the checks after. No webhook runs here, so that check fails.
var (
	passing = " --timeout=0" + only("agent")
	failing = " --timeout=0" + only("conversion")
)

// failOnce fails the first write that matches.
func failOnce(matches func(controlplane.Request) bool) controlplane.Fault {
	var failed atomic.Bool
	return func(r controlplane.Request) int {
		if r.IsWrite() && matches(r) && !failed.Swap(true) {
			return http.StatusInternalServerError
		}
		return 0
	}
}

func writesFlags(r controlplane.Request) bool {
	return r.IsWrite() && strings.HasSuffix(r.Path, "/configmaps/feature-flags")
}

// history returns each revision as "number status checks", with a star for where rollback goes.
func (s *testCluster) history() string {
	s.t.Helper()
	var report struct {
		Result []struct {
			Revision       int
			Status, Checks string
			RollbackTarget bool
		}
	}
	if result := s.osp("history -o json"); json.Unmarshal([]byte(result.Stdout), &report) != nil {
		s.t.Fatal(result)
	}
	var rows []string
	for _, r := range report.Result {
		rows = append(rows,
			fmt.Sprintf("%d %s %s%s", r.Revision, r.Status, r.Checks, map[bool]string{true: "*"}[r.RollbackTarget]))
	}
	return strings.Join(rows, ", ")
}

// fails runs a command that writes and then fails, and returns all that it printed.
func (s *testCluster) fails(line string, texts ...string) string {
	s.t.Helper()
	result := s.osp(line)
	for _, text := range texts {
		if err := result.Refused(text); err != nil {
			s.t.Error(err)
		}
	}
	return result.Stdout + result.Stderr
}

func TestRollbackGoesToTheLastGoodRevision(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	set := func(value string) string {
		return "apply --set chains.enabled=false,pipelines.features.apiFields=" + value + " " + small
	}

	t.Log("A first install that fails is no revision to go back to, and its report is still JSON.")
	s.proxy.SetFault(failOnce(func(r controlplane.Request) bool { return strings.HasSuffix(r.Path, "/configmaps") }))
	result := s.osp(set("stable") + passing + " -o json")
	var report struct{ Findings []struct{ Code string } }
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil || result.ExitCode != 1 ||
		!strings.Contains(fmt.Sprint(report), "CommandFailed") || strings.Contains(result.Stdout, "rollback") {
		t.Errorf("%v: %s", err, result)
	}
	// Helm only logs it when the write that closes a revision fails.
	s.proxy.SetFault(failOnce(func(r controlplane.Request) bool {
		return r.Method == http.MethodPut && strings.HasSuffix(r.Path, ".v2")
	}))
	s.succeeds(set("stable") + passing)
	s.refuses("rollback", "NoGoodRevision")

	t.Log("Two revisions fail their checks. A rollback passes over both, also when it is run again.")
	s.fails(set("alpha")+failing, "revision 2 is the last good one")
	s.fails(set("beta")+failing, "revision 2 is the last good one")
	s.proxy.SetFault(failOnce(writesFlags))
	s.fails("rollback"+passing, "run the command again")
	s.succeeds("rollback"+passing, "Going back to revision 2 (OpenShift Pipelines "+newest+"), which passed its checks")
	s.succeeds("rollback"+passing, "Going back to revision 2", "Nothing to change")
	s.expect("configmap/feature-flags", apiFields, "stable")
	const want = "1 failed none, 2 superseded passed*, 3 superseded failed, 4 superseded failed, 5 failed none, " +
		"6 deployed passed"
	if got := s.history(); got != want {
		t.Errorf("the history is %s, want %s", got, want)
	}
	if history := s.sh.Must("helm4", "history", name, "-n", name); strings.Count(history, "checks failed") != 2 {
		t.Errorf("Helm's history does not tell the bad revisions:\n%s", history)
	}

	t.Log("An agent that does not start leaves nothing behind, and no rollback undoes the good change before it.")
	s.succeeds(set("alpha") + passing)
	output := s.fails("apply --set agent.image=typo"+passing, "the agent does not start", "The release is as it was")
	if strings.Contains(output, "rollback") {
		t.Errorf("a rollback would not help: %s", output)
	}
	s.hasNoAgent()
	s.expect(config, "{.spec.agent}", "")
	s.succeeds("rollback"+passing, "Going back to revision 7")
	s.expect("configmap/feature-flags", apiFields, "alpha")

	t.Log("What a killed apply wrote ahead goes with the next one.")
	waiting := s.start("apply --set agent.image=typo"+only("agent"), func(r controlplane.Request) bool {
		return strings.HasSuffix(r.Path, "/pods")
	})
	waiting.kill()
	s.kubectl("-n kube-system delete lease/helm-osp")
	s.succeeds("apply --set agent.image=null" + passing)
	s.hasNoAgent()
}

func (s *testCluster) hasNoAgent() {
	s.t.Helper()
	left := s.kubectl(
		"get deployments,serviceaccounts,configmaps,services,clusterroles,mutatingwebhookconfigurations -o name")
	if strings.Contains(left, name+"-agent") {
		s.t.Errorf("the agent's objects stay:\n%s", left)
	}
}

// held is a command, one of whose requests has no answer yet.
type held struct {
	process *os.Process
	answer  func()
	wait    func() string
}

// start runs a command until its first request that matches.
func (s *testCluster) start(line string, matches func(controlplane.Request) bool) held {
	s.t.Helper()
	reached, answered := make(chan struct{}), make(chan struct{})
	var taken atomic.Bool
	s.proxy.SetFault(func(r controlplane.Request) int {
		if !matches(r) || taken.Swap(true) {
			return 0
		}
		close(reached)
		<-answered
		return http.StatusInternalServerError
	})
	var output strings.Builder
	cmd := s.plugin.Command("helm-osp", strings.Fields(line)...)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = cmd.Wait() // The output tells how it ended.
	}()
	h := held{cmd.Process, sync.OnceFunc(func() { close(answered) }), func() string { <-ended; return output.String() }}
	s.t.Cleanup(h.kill)
	select {
	case <-reached:
	case <-ended:
		s.t.Fatalf("%s ended too soon:\n%s", line, &output)
	}
	return h
}

func (h held) kill() {
	_ = h.process.Kill() // It may have ended.
	h.wait()
	h.answer()
}

func TestEveryCommandEnds(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.succeeds(apply + small + " --set chains.enabled=false")
	set := func(value string) string { return apply + "--set pipelines.features.apiFields=" + value }

	t.Log("A request that is never answered ends with --timeout, and one that Helm makes without a context with Ctrl-C.")
	if output := s.start(set("alpha")+" --timeout=1s", writesFlags).wait(); !strings.Contains(output, "did not answer") {
		t.Errorf("got %s", output)
	}
	silent := s.start(set("alpha"), func(r controlplane.Request) bool {
		return r.IsWrite() && strings.HasSuffix(r.Path, "/secrets")
	})
	if err := silent.process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if output := silent.wait(); !strings.Contains(output, "interrupted") {
		t.Errorf("got %s", output)
	}
	s.expect("-n kube-system leases --field-selector metadata.name=helm-osp", "{.items}", "[]")

	t.Log("An apply that was frozen past its lease writes nothing when it wakes.")
	frozen := s.start(set("alpha"), writesFlags)
	if err := frozen.process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	s.succeeds(set("stable"))
	s.proxy.Reset()
	frozen.answer()
	if err := frozen.process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	frozen.wait()
	s.wroteNothing()
	if history := s.history(); strings.Count(history, "deployed") != 1 {
		t.Errorf("the history is %s", history)
	}
}

// A Namespace that owns a webhook configuration would keep Argo CD from removing it.
func TestApplyRemovesTheOwnerOfAWebhookConfiguration(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.succeeds(apply + small)
	uid := s.kubectl("get namespace/" + name + " -o jsonpath={.metadata.uid}")
	s.patch(tektonsWebhook, `{"metadata": {"ownerReferences": [{"apiVersion": "v1", "kind": "Namespace", "name": "`+name+
		`", "uid": "`+uid+`"}]}}`)
	s.succeeds(apply)
	s.expect(tektonsWebhook, "{.metadata.ownerReferences}", "")
}

func TestAnotherChartOfOurNameIsLeftAlone(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	chart := t.TempDir()
	err := os.WriteFile(filepath.Join(chart, "Chart.yaml"),
		[]byte("{apiVersion: v2, name: "+name+", version: 0.1.0}"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	s.sh.Must("helm3", "install", name, chart, "-n", name, "--create-namespace")
	s.refuses(apply, "is of the chart openshift-pipelines-0.1.0")
}

// TestDriftWithoutARelease takes Helm's records away, as under Argo CD, and labels the objects as another version's.
func TestDriftWithoutARelease(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.succeeds(apply + small)
	values := filepath.Join(t.TempDir(), "values.yaml")
	err := os.WriteFile(values, []byte(s.sh.Must("helm3", "get", "values", name, "-n", name, "-o", "yaml")), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	s.kubectl("delete secrets -l owner=helm")
	s.kubectl("label --overwrite configmaps -l helm.sh/chart helm.sh/chart=" + name + "-9.0.0")
	s.succeeds("check --strict -f " + values + only("drift"))
	s.patch("configmap/feature-flags", `{"data": {"coschedule": "disabled"}}`)
	s.succeeds("check -f "+values+only("drift"), "warning[ChartDiffers]", "ConfigMap/"+name+"/feature-flags")
}
