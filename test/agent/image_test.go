package agent

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

// pushedBy returns a reference like those that a plugin of that version leaves in the cluster's registry.
func pushedBy(version string) string {
	return agentimage.InternalRepository(name) + ":" + version + "-20260101000000-abababababab@sha256:" +
		strings.Repeat("ab", 32)
}

func TestPushingTheAgentNeedsARegistry(t *testing.T) {
	s := newTestCluster(t)
	for _, command := range []string{"push-agent", "apply --agent"} {
		s.ends(1, command, "the cluster has no image registry", "push-agent REGISTRY/REPOSITORY")
	}
	s.ends(2, "apply --agent --set agent.image=registry.example.test/helm-osp:1")
	s.await("namespaces --field-selector=metadata.name="+name, "{.items}", `\[\]`)
}

// TestAPushedAgentIsKept needs no registry: test/e2e has the push, and the move that follows it.
func TestAPushedAgentIsKept(t *testing.T) {
	s := newTestCluster(t)
	s.install("chains.enabled=false")
	older, newer := pushedBy("1.0.0"), pushedBy("99.0.0")
	runs := func(image string) {
		t.Helper()
		s.await("-n "+name+" deployment/"+agent, "{.spec.template.spec.containers[0].image}", image)
	}
	s.ends(0, "apply --wait=false --set agent.image="+older, "AgentKept", "older plugin")

	t.Log("diff shows the move to this plugin's image. Where that cannot be pushed, the agent stays, " +
		"also if the file names none.")
	moved := s.ends(0, "diff", "Deployment/"+name+"/"+agent, agentimage.InternalRepository(name)+":1.")
	if strings.Contains(moved.Stderr, "AgentNotMoved") {
		t.Error(moved)
	}
	file := s.file(`{results: {enabled: false}, pipelinesAsCode: {enabled: false}, catalog: {enabled: false},
		images: {registry: mirror.example.test}}`)
	s.ends(0, "apply --wait=false -f "+file, "AgentKept", "AgentNotMoved", "no image registry")
	runs(older)

	t.Log("It never goes back unasked, and an empty agent.image removes it.")
	s.apply("--set", "agent.image="+newer)
	s.ends(0, "diff --exit-code -f "+file, "newer plugin")
	s.ends(3, "diff --exit-code --agent", agentimage.InternalRepository(name)+":1.")
	s.ends(3, "diff --exit-code --set agent.image= -f "+file, "# delete Deployment/"+name+"/"+agent)
}
