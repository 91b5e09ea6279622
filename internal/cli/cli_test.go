package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// run runs a command line that needs no cluster, and has none.
func run(t *testing.T, stdin, line string) (status int, stdout, stderr string) {
	t.Setenv("KUBECONFIG", t.TempDir()+"/none")
	var out, errs strings.Builder
	status = Run(t.Context(), strings.Fields(line), strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

const tektonConfig = "{kind: TektonConfig, spec: {profile: basic, pipeline: {enable-api-fields: alpha}}}"

func TestExitStatusesAndStreams(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct {
		line, stdin    string
		status         int
		stdout, stderr string
	}{
		{"migrate -f -", tektonConfig, statusFine, "apiFields: alpha", "warning[AssumedDefault]"},
		{"migrate -f - -o config", tektonConfig, statusFine, "kind: OpenShiftPipelineConfig", "warning"},
		{"migrate -f - --strict", tektonConfig, statusFailed, "", "warning[AssumedDefault]"},
		{"migrate -f -", "kind: Pod", statusFailed, "", "error[NotATektonConfig]"},
		{"migrate -f - --apply", tektonConfig, statusUsage, "", "--help"},
		{"validate -f -", "chain: {}", statusFailed, "", "stdin:1"},
		{"validate -f -", "overrides:\n  ConfigMap/none: {}", statusFailed, "", "error[ChartRefuses]: stdin:2"},
		{"validate -f no-such-file", "", statusFailed, "", "no-such-file"},
		{"validate", "", statusUsage, "", "-f"},
		{"validate -f - -o yaml", "", statusUsage, "", "json, junit"},
		{"check --skip=nothing", "", statusUsage, "", "the checks are"},
		{"check --pre --run", "", statusUsage, "", "--pre"},
		{"rollback last", "", statusUsage, "", "number of a revision"},
		{"tenants syn", "", statusUsage, "", "unknown command"},
		{"aply", "", statusUsage, "", "apply"},
		{"install -f values.yaml", "", statusUsage, "", "Did you mean this?\n\tapply\n"},
		{"upgrade", "", statusUsage, "", "Did you mean this?\n\tapply\n"},
		{"doctor", "", statusUsage, "", "Did you mean this?\n\tstatus\n\tcheck\n"},
		{"images -o imageset --set images.registry=mirror.test", "", statusFine, "name: ghcr.io/tektoncd/", ""},
		{"version --client", "", statusFine, "pipelines-as-code", ""},
	} {
		status, stdout, stderr := run(t, c.stdin, c.line)
		holds := func(got, want string) bool { return strings.Contains(got, want) && (want != "" || got == "") }
		if status != c.status || !holds(stdout, c.stdout) || !holds(stderr, c.stderr) {
			t.Errorf("%s: status %d, want %d\n--- stdout\n%s--- stderr\n%s", c.line, status, c.status, stdout, stderr)
		}
	}
}

func TestTheHelpGroupsEveryCommandWithTheAgentLast(t *testing.T) {
	_, help, _ := run(t, "", "--help")
	commands, _, _ := strings.Cut(help, "\n\nFlags:\n")
	last := commands[strings.LastIndex(commands, "\n"):]
	if strings.Contains(help, "Additional Commands") || !strings.HasPrefix(last, "\n  agent ") {
		t.Errorf("the help is:\n%s", help)
	}
}

// Users' scripts rely on these names.
func TestTheJSONReport(t *testing.T) {
	_, stdout, stderr := run(t, "\nchain: {}", "validate -f - -o json")
	var got any
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || stderr != "" {
		t.Fatalf("%v\n%s", err, stderr)
	}
	const want = `{"command":"validate","findings":[{"cause":"the chart has no key \"chain\" here","code":"UnknownKey",` +
		`"place":{"file":"stdin","line":2,"path":"chain"},"remedy":"Did you mean ` +
		`\"chains\"?","severity":"error"}],"ok":false}`
	if text, _ := json.Marshal(got); string(text) != want {
		t.Errorf("got %s", text)
	}
}

func TestUsersTextStaysTextInAnAnnotation(t *testing.T) {
	_, stdout, _ := run(t, `"50%\n::error::forged\e[2J": 1`, "validate -f - -o github")
	if !strings.HasPrefix(stdout, "::error file=stdin,line=1,title=UnknownKey::") || strings.Count(stdout, "\n") != 1 ||
		!strings.Contains(stdout, "50%25%0A::error") || strings.Contains(stdout, "\x1b") {
		t.Errorf("got %q", stdout)
	}
}
