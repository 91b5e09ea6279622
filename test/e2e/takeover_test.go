//go:build e2e

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestTakeover starts the pods of the operator's recorded objects, and takes them over. The operator itself does not
// run.
func TestTakeover(t *testing.T) {
	u := newOwner(t)
	needsTheNode(t)
	postgres := release.ImagesOf(render.Values(t, "{}").Object("StatefulSet/tekton-results-postgres"))["postgres"]
	// The node has no image of these, and the recording lacks the database's wrapper.
	idle := []string{
		"tekton-chains-controller", "pipelines-as-code-controller", "pipelines-console-plugin", "tkn-cli-serve",
		"tekton-operator-proxy-webhook",
	}
	recording.Create(t, u.Access, recording.Recorded("1.24.0/default"),
		recording.Options{Edit: func(o *unstructured.Unstructured) bool {
			if o.GetKind() == "Deployment" && slices.Contains(idle, o.GetName()) {
				o.Object["spec"].(map[string]any)["replicas"] = int64(0)
			}
			for _, container := range cluster.Items(o.Object, "spec", "template", "spec", "containers") {
				if container["imagePullPolicy"] = "IfNotPresent"; container["name"] == "postgres" {
					container["image"], container["command"] = postgres, nil
				}
			}
			return o.GetKind() != "CronJob" && !strings.HasPrefix(o.GetName(), "config.webhook.")
		}})
	u.Must("kubectl", "rollout", "status", "--timeout=5m", "-n", name, "deployments,statefulsets")
	team := u.newNamespace()
	u.awaitRunsPossible(team, name)
	u.awaitObject(team, "serviceaccount/default")
	u.Must("kubectl", "create", "serviceaccount", "pipeline", "-n", team)
	u.apply(team, "pipeline.yaml")
	u.awaitRun(team, "greet")
	u.storedInResults(team, "greet")

	gitClone := func(field string) string {
		return u.Must("kubectl", "get", "task/git-clone", "-n", name, "-o", "jsonpath={"+field+"}")
	}
	uid := gitClone(".metadata.uid")
	finish, refused := u.beginLongRun(team), u.watchForRefusedPods(team)
	u.Dir = t.TempDir()
	u.Must("helm-osp", "migrate", "--apply", "--yes", "--set", "agent.image="+agentImage,
		"--set",
		"chains.controller.workload.replicas=0,pipelinesAsCode.controller.workload.replicas=0,"+
			"consolePlugin.workload.replicas=0")
	if err := refused(); err != nil {
		t.Errorf("a run's pod was refused during the takeover: %v", err)
	}
	if saved := u.sh("tar -xOzf *.tar.gz summary.json"); !strings.Contains(saved, `"database":{"records":`) {
		t.Errorf("the backup lacks the dump: %s", saved)
	}
	finish(u)
	u.Must("helm-osp", "migrate", "--cleanup", "--yes")
	if metadata := gitClone(".metadata"); !strings.Contains(metadata, uid) ||
		!strings.Contains(metadata, release.CatalogName) || strings.Contains(metadata, "last-applied-hash") {
		t.Errorf("git-clone was not replaced in place: %s", metadata)
	}
	u.storedInResults(team, "greet")
	u.Must("helm-osp", "diff", "--exit-code")
}

func needsTheNode(t *testing.T) {
	if os.Getenv("E2E_TEST_NODE") == "" {
		testenv.Missing(t, "needs the node of `make e2e`, since it loads another installer's objects")
	}
}

// awaitRunsPossible waits for a Tekton that the test has put into the namespace product.
func (u *user) awaitRunsPossible(team, product string) {
	u.refuses(team, `{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: bad}, spec: {steps: []}}`,
		"denied the request")
	// The API server needs a while to know the new kinds as owners.
	testenv.Eventually(u.t, "a run to be possible", func() error {
		return u.Pipe(`{apiVersion: v1, kind: ConfigMap, metadata: {name: probe, `+
			`ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: a, uid: a, blockOwnerDeletion: true}]}}`,
			"kubectl", "create", "--dry-run=server", "-n", product,
			"--as=system:serviceaccount:"+product+":tekton-triggers-controller", "-f", "-").Refused("you can't set finalizers")
	})
}
