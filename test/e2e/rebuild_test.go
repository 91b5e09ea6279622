//go:build e2e

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// fileLogs are the values of docs/results.md for logs in files.
const fileLogs = `results: {logs: {enabled: true, file: {claimName: logs}}}
extraObjects:
  PersistentVolumeClaim/logs: {apiVersion: v1,
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`

func (u *user) file(name, content string) string {
	path := filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// killAt kills the plugin once it prints a line with some text.
func (u *user) killAt(text string, args ...string) {
	u.t.Helper()
	cmd := u.Command("helm-osp", args...)
	output, err := cmd.StderrPipe()
	if err != nil || cmd.Start() != nil {
		u.t.Fatal("cannot start the plugin")
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if said = append(said, lines.Text()); strings.Contains(lines.Text(), text) {
			return
		}
	}
	u.t.Fatalf("it never said %q:\n%s", text, strings.Join(said, "\n"))
}

func (u *user) signingSecret(key string) string {
	return u.Must("kubectl", "get", "secret/signing-secrets", "-n", name, "-o",
		`go-template={{index .data "`+key+`" | base64decode}}`)
}

// signs stands in for Chains, whose program cannot be built for the node. cosign signs a run with the cluster's key,
// and a public key must verify that.
func (u *user) signs(namespace, run, publicKey string) {
	u.t.Helper()
	payload := u.file("run.json", u.Must("kubectl", "get", "-n", namespace, "pipelinerun/"+run, "-o", "json"))
	bundle := payload + ".bundle"
	u.Env = append(u.Env, "COSIGN_PASSWORD="+u.signingSecret("cosign.password"))
	u.Must("cosign", "sign-blob", "--yes", "--use-signing-config=false", "--new-bundle-format=false",
		"--tlog-upload=false",
		"--key", u.file("cosign.key", u.signingSecret("cosign.key")), "--output-signature", bundle, payload)
	u.Must("cosign", "verify-blob", "--insecure-ignore-tlog", "--key", u.file("cosign.pub", publicKey), "--signature",
		bundle, payload)
}

// TestRebuild loses one cluster, and has its CI again on another.
func TestRebuild(t *testing.T) {
	u, lost := newOwner(t), startSecondNode(t)
	old, file := lost.user(t), filepath.Join(t.TempDir(), "ci.tar.gz")
	old.Must("helm-osp", slices.Concat([]string{"apply", "--agent", "--set", "chains.signingSecret.generate=true"},
		valuesFlags(old.file("values.yaml", fileLogs)))...)
	team, publicKey := old.newNamespace(), old.signingSecret("cosign.pub")
	old.awaitObject(team, "serviceaccount/pipeline")
	old.apply(team, "pipeline.yaml")
	old.apply(team, "trigger.yaml")
	old.runThatLogs(team, "pruned")
	old.awaitRun(team, "greet")
	old.signs(team, "greet", publicKey)
	old.storedInResults(team, "greet")
	testenv.Eventually(t, "five logs", func() error {
		if logs, err := old.askResults(team, "/results/-/logs"); strings.Count(logs, `"name"`) < 5 {
			return fmt.Errorf("%.300s (%w)", logs, err)
		}
		return nil
	})
	old.Must("kubectl", "delete", "-n", team, "pipelinerun/pruned", "--cascade=foreground")
	finished := old.get(team, "pipelinerun/greet", "{.status.completionTime}")
	said := old.Must("helm-osp", "backup", file, "--runs")
	if !regexp.MustCompile(`(?s) Task +1\n.* log files +5\n`).MatchString(said) {
		t.Errorf("want the team's one Task, and the logs of two PipelineRuns and three TaskRuns:\n%s", said)
	}
	lost.destroy()
	if keep := os.Getenv("E2E_KEEP_BACKUP"); keep != "" { // For the fixture of a new format.
		u.Must("/bin/cp", file, keep)
	}

	restore := []string{"restore", file, "--yes"}
	u.killAt("Checking the release", restore...)
	u.killAt("Restoring the Results database", restore...)
	t.Log(u.Run("helm-osp", restore...))
	again := u.Must("helm-osp", append(restore, "--strict")...)
	if !strings.Contains(again, "Restored 0 objects, 0 records and 0 log") {
		t.Errorf("a finished restore, run again:\n%s", again)
	}

	u.step("an old record and its log are served", func(u *user) { u.servesLog(team, "pruned", "this is pruned") })
	u.step("a push starts the restored Pipeline, and the old public key verifies its run", func(u *user) {
		testenv.Eventually(u.t, "the event to start a run", func() error {
			u.sendEvent(team, `{"ref": "refs/heads/main"}`)
			return u.Command("kubectl", "wait", "--for=create", "--timeout=10s", "-n", team, "pipelinerun/pushed").Run()
		})
		if got := u.awaitRun(team, "pushed"); got != "main, world" {
			u.t.Errorf("the result is %q", got)
		}
		u.signs(team, "pushed", publicKey)
		u.storedInResults(team, "pushed")
	})
	u.step("no old run starts again", func(u *user) {
		pods := u.get(team, "pods", "{.items[*].metadata.name}")
		if strings.Contains(pods, "greet") || strings.Contains(pods, "pruned") {
			u.t.Errorf("the pods are %s", pods)
		}
		if got := u.get(team, "pipelinerun/greet", "{.status.completionTime}"); got != finished {
			u.t.Errorf("the old run ended at %q, and now at %q", finished, got)
		}
		if names, err := u.records(team, `data_type == PIPELINE_RUN && data.metadata.name == "greet"`); len(names) != 1 {
			u.t.Errorf("its records are %v (%v)", names, err)
		}
		u.Must("kubectl", "delete", "-n", team, "pipelinerun/greet", "--cascade=foreground", "--timeout=3m")
	})
	u.Must("helm-osp", "check", "--run")
}
