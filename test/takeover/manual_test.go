package takeover

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// The manual shows a plan, and then check and status on the same cluster after its takeover.
func TestTheManualShowsRealOutput(t *testing.T) {
	t.Parallel()
	c := controlplane.New(t, controlplane.Options{Workloads: true})
	recording.Load(t, c, theDefault, recording.Options{OLM: true})
	s := testClusterOn(t, c)
	s.printsWhatIsShownIn("takeover.md")

	s.osp(migrate("--apply", "--without-agent")...)
	s.cleanUp()
	s.osp("tenants", "sync")
	// No pod runs here, so the test publishes the interceptors' CA.
	for _, interceptor := range strings.Fields(s.kubectl("get", "clusterinterceptors", "-o", "name")) {
		s.kubectl("patch", interceptor, "--type=merge", "-p", `{"spec": {"clientConfig": {"caBundle": "Y2E="}}}`)
	}
	s.kubectl("scale", "-n", name, "deployment/tekton-chains-controller", "--replicas=0")
	s.printsWhatIsShownIn("upgrade.md")
	s.printsWhatIsShownIn("troubleshooting.md")
}

var transcript = regexp.MustCompile("(?s)```console\n\\$ helm osp ([^\n]*)\n(.*?)```")

// printsWhatIsShownIn runs the command of a page's console block. A line "..." there stands for any lines.
func (s *testCluster) printsWhatIsShownIn(page string) {
	s.t.Helper()
	text, err := os.ReadFile(testenv.Path("docs", page))
	block := transcript.FindStringSubmatch(string(text))
	if block == nil {
		s.t.Fatalf("docs/%s has no console block (%v)", page, err)
	}
	pattern := regexp.MustCompile(`(?m)^ *\\\.\\\.\\\.\n`).ReplaceAllString(regexp.QuoteMeta(block[2]), `(.*\n)*`)
	result := s.Run("/bin/sh", "-c", `exec 2>&1; "$0" `+block[1], testenv.Binary(s.t))
	if !regexp.MustCompile("^" + pattern + "$").MatchString(result.Stdout) {
		s.t.Errorf("docs/%s does not show what `helm osp %s` prints:\n%s", page, block[1], result.Stdout)
	}
}
