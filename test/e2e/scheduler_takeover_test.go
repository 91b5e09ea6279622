//go:build e2e

package e2e

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestSchedulerTakeover goes to Helm, back and to Helm again, while one run has its turn and two wait for theirs.
func TestSchedulerTakeover(t *testing.T) {
	u := newOwner(t)
	needsTheNode(t)
	testenv.Shared(t, "operator")
	u.installKueue()
	u.startRecordedScheduler()
	team := u.newNamespace()
	u.MustApply(t, fmt.Sprintf(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: mine}}
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: mine},
  spec: {namespaceSelector: {}, resourceGroups: [
  {coveredResources: [%s], flavors: [{name: mine, resources: [{name: %[1]s, nominalQuota: 1}]}]}]}}
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {namespace: %s, name: pipelines-queue},
  spec: {clusterQueue: mine}}`,
		"tekton.dev/pipelineruns", team))
	u.awaitRunsPossible(team, name)
	testenv.Eventually(t, "the operator's webhook", func() error {
		return u.try(aRun(team, "first", untilTold, "", ""), "create", "-f", "-")
	})
	u.awaitObject(team, "pod/first-wait-pod")
	u.MustApply(t, aRun(team, "second", "true", "", "")+"\n---\n"+aRun(team, "third", "true", "", ""))

	u.Dir = t.TempDir()
	takeOver := []string{
		"migrate", "--yes", "--apply", "--without-agent", pipelinesAlone, "--set=consolePlugin.enabled=false",
	}
	for _, command := range [][]string{
		takeOver, {"migrate", "--yes", "--undo"}, takeOver, {"migrate", "--yes", "--cleanup"},
	} {
		refused := u.watchForRefusedRuns(team)
		u.Must("helm-osp", command...)
		if err := refused(); err != nil {
			t.Errorf("a run was refused during %s: %v", command[2], err)
		}
		const want = "first= second=PipelineRunPending third=PipelineRunPending "
		if got := u.get(team, "pipelineruns", "{range .items[*]}{.metadata.name}={.spec.status} {end}"); got != want {
			t.Fatalf("after %s the runs are %s", command[2], got)
		}
	}
	u.Must("kubectl", "exec", "-n", team, "first-wait-pod", "-c", "step-wait", "--", "touch", "/tmp/go")
	for _, run := range []string{"first", "second", "third"} {
		u.awaitRun(team, run)
	}
	left := u.Must("kubectl", "get", "certificates,issuers,secrets", "-n", name, "-o", "name")
	if strings.Contains(left, "cert-manager") ||
		strings.Contains(left, "server-cert") {
		t.Errorf("the clean-up left something of\n%s", left)
	}
}

// startRecordedScheduler runs Pipelines and the scheduler as the operator left them. The test does cert-manager's work.
func (u *user) startRecordedScheduler() {
	authority, err := pki.NewAuthority("cert-manager")
	if err != nil {
		u.t.Fatal(err)
	}
	pair, err := authority.Server("tekton-kueue-webhook-service." + name + ".svc")
	if err != nil {
		u.t.Fatal(err)
	}
	encode := base64.StdEncoding.EncodeToString
	csv, objects := recording.Recorded("1.23.1/scheduler")(u.t)
	for _, certificate := range objects.OfKind("Certificate") {
		objects = append(objects, u.object(fmt.Sprintf(
			"{apiVersion: v1, kind: Secret, metadata: {namespace: %s, name: %s}, data: {ca.crt: %s, tls.crt: %s, tls.key: %s}}",
			name, cluster.Text(certificate, "spec", "secretName"), encode(authority.Cert), encode(pair.Cert), encode(pair.Key))))
	}
	// An undo waits for the operator's pods, which here only sleep.
	for _, deployment := range cluster.Items(csv.Object, "spec", "install", "spec", "deployments") {
		for _, container := range cluster.Items(deployment, "spec", "template", "spec", "containers") {
			maps.DeleteFunc(container, func(key string, _ any) bool { return key != "name" && key != "env" })
			for _, variable := range cluster.Items(container, "env") {
				delete(variable, "valueFrom")
			}
			container["image"] = shellImage
			container["command"] = []any{"sh", "-c", "trap exit TERM; sleep 7200 & wait"}
		}
	}
	running := []string{
		"tekton-pipelines-controller", "tekton-pipelines-webhook", "tekton-kueue-controller-manager", "tekton-kueue-webhook",
	}
	source := func(testing.TB) (*unstructured.Unstructured, release.Objects) { return csv, objects }
	recording.Create(u.t, u.Access, source, recording.Options{Edit: func(o *unstructured.Unstructured) bool {
		key := cluster.KeyOf(o)
		if key.IsWorkload() && !slices.Contains(running, key.Name) {
			o.Object["spec"].(map[string]any)["replicas"] = int64(0)
		}
		if strings.HasPrefix(key.Name, "tekton-kueue") && key.IsWebhookConfiguration() {
			cluster.Items(o.Object, "webhooks")[0]["clientConfig"].(map[string]any)["caBundle"] = encode(authority.Cert)
			return true
		}
		served := key.Name == "webhook.pipeline.tekton.dev" || key.Name == "validation.webhook.pipeline.tekton.dev"
		return (served || !key.IsWebhookConfiguration()) && key.Kind != "CronJob" &&
			!strings.Contains(key.Name, "proxy-webhook")
	}})
	u.Must("kubectl", "rollout", "status", "--timeout=5m", "-n", name, "deployments")
}
