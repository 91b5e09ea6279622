// Package change tests the commands that check and change a release, on a real control plane.
package change

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const name = "openshift-pipelines"

var newest = values.Versions()[len(values.Versions())-1]

// testCluster runs the plugin through a proxy that sees its writes, and kubectl and Helm past it.
type testCluster struct {
	t          *testing.T
	cluster    *controlplane.Cluster
	proxy      *controlplane.Proxy
	plugin, sh *testenv.Shell
}

func newTestCluster(t *testing.T, options controlplane.Options) *testCluster {
	t.Parallel()
	c := controlplane.New(t, options)
	proxy := c.Proxy(t, c.Access)
	return &testCluster{t, c, proxy, proxy.Shell(t), c.Shell(t)}
}

// small keeps most tests quick: Pipelines and Chains alone, with no catalog.
const small = "--set=triggers.enabled=false,results.enabled=false,pipelinesAsCode.enabled=false,catalog.enabled=false"

// osp runs a command line, whose words are divided by spaces.
func (s *testCluster) osp(line string) testenv.Result {
	s.t.Helper()
	s.proxy.Reset()
	return s.plugin.Run("helm-osp", strings.Fields(line)...)
}

// succeeds returns all that the command printed, which must hold each of the texts.
func (s *testCluster) succeeds(line string, texts ...string) string {
	s.t.Helper()
	result := s.osp(line)
	if result.ExitCode != 0 {
		s.t.Fatal(result)
	}
	for _, text := range texts {
		if !strings.Contains(result.Stdout+result.Stderr, text) {
			s.t.Errorf("want %q in %.4000s", text, result)
		}
	}
	return result.Stdout + result.Stderr
}

// refuses also requires that nothing was written.
func (s *testCluster) refuses(line string, texts ...string) {
	s.t.Helper()
	result := s.osp(line)
	for _, text := range texts {
		if err := result.Refused(text); err != nil {
			s.t.Error(err)
		}
	}
	s.wroteNothing()
}

func (s *testCluster) wroteNothing() {
	s.t.Helper()
	if writes := s.proxy.Writes(); len(writes) > 0 {
		s.t.Errorf("want no write, got %v", writes)
	}
}

func (s *testCluster) kubectl(line string, more ...string) string {
	s.t.Helper()
	return s.sh.Must("kubectl", append(strings.Fields("-n "+name+" "+line), more...)...)
}

func (s *testCluster) patch(object, patch string) {
	s.t.Helper()
	s.kubectl("patch "+object+" --type="+map[bool]string{true: "json", false: "merge"}[patch[0] == '['], "-p", patch)
}

func (s *testCluster) expect(object, jsonPath, want string) {
	s.t.Helper()
	if got := s.kubectl("get "+object, "-o", "jsonpath="+jsonPath); got != want {
		s.t.Errorf("%s %s is %q, want %q", object, jsonPath, got, want)
	}
}
