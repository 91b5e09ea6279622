//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestPlainTakeover runs Tekton's own manifests, and takes them over and gives them back while events arrive.
func TestPlainTakeover(t *testing.T) {
	u := newOwner(t)
	needsTheNode(t)
	const product = "tekton-pipelines"
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(u.Describe(product))
		}
	})
	u.Must("kubectl", "label", "nodes", "--all", "node-role.kubernetes.io/worker=") // The recording's runs ask for it.
	recording.Create(t, u.Access, recording.Upstream(recording.Plain),
		recording.Options{Edit: func(o *unstructured.Unstructured) bool {
			if o.GetKind() == "Deployment" && o.GetName() == "tekton-chains-controller" {
				o.Object["spec"].(map[string]any)["replicas"] = int64(0) // The node has no image of it.
			}
			return true
		}})
	for _, namespace := range []string{product, product + "-resolvers"} {
		u.Must("kubectl", "rollout", "status", "--timeout=5m", "-n", namespace, "deployments")
	}
	team := u.newNamespace()
	u.awaitRunsPossible(team, product)
	u.apply(team, "pipeline.yaml")
	u.awaitRun(team, "greet")
	finished := func() string {
		return u.Must("kubectl", "get", "-n", team, "pipelineruns,taskruns,pods", "-l", "tekton.dev/pipelineRun=greet", "-o",
			"jsonpath={range .items[*]}{.metadata.uid} {.status.startTime} {.status.completionTime}{end}") +
			u.get(team, "pipelinerun/greet", "{.status}")
	}
	before := finished()
	u.refuses(team, "{apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: bad}, spec: {}}",
		"denied the request")
	u.apply(team, "trigger.yaml")
	u.apply(team, "stream.yaml")
	testenv.Eventually(t, "the listener to start runs", func() error {
		u.sendEvent(team, `{"number": "first", "status": "PipelineRunPending"}`)
		return u.Command("kubectl", "wait", "--for=create", "--timeout=3s", "-n", team, "pipelinerun/event-first").Run()
	})

	u.Dir = t.TempDir()
	finishLong, stop := u.beginLongRun(team), u.streamEvents(team)
	for _, command := range []string{"--apply", "--undo", "--apply", "--cleanup"} {
		start := time.Now()
		t.Logf("%s begins at %s", command, start.Format(time.TimeOnly))
		u.Must("helm-osp", "migrate", "--yes", command)
		u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", team, "deployment/el-push")
		t.Logf("%s took %s", command, time.Since(start).Round(time.Second))
	}
	events := stop()
	finishLong(u)
	time.Sleep(5 * time.Second) // A listener answers before it has made the run.
	runs := strings.Fields(u.get(team, "pipelineruns", "{.items[*].metadata.name}"))
	t.Logf("%d events made %d runs", len(events), len(runs)-3)
	for i, e := range events {
		if e.err != nil || !slices.Contains(runs, fmt.Sprint("event-", i)) {
			t.Errorf("the event of %s was lost: %v", e.sent.Format(time.TimeOnly), e.err)
		}
	}
	if t.Failed() {
		log := u.Must("kubectl", "logs", "-n", team, "deployment/el-push")
		t.Fatalf("%.6000s", strings.Join(regexp.MustCompile(`.*"error".*`).FindAllString(log, -1), "\n"))
	}
	for i, e := range events {
		if e.runs {
			u.awaitRun(team, fmt.Sprint("event-", i))
		}
	}
	if finished() != before {
		t.Error("a finished run has started again")
	}
	u.Must("helm-osp", "check", "--run")
	u.Must("helm-osp", "diff", "--exit-code")
}

type event struct {
	sent time.Time
	// runs is false for an event whose run stays pending.
	runs bool
	err  error
}

// streamEvents sends each event once, as a Git host does, until the returned function gives them all.
func (u *user) streamEvents(namespace string) func() []event {
	stop, done := make(chan struct{}), make(chan []event)
	go func() {
		for events := []event{}; ; {
			e := event{sent: time.Now(), runs: len(events)%20 == 0}
			body := fmt.Sprintf(`{"number": "%d", "status": %q}`, len(events),
				map[bool]string{false: "PipelineRunPending"}[e.runs])
			e.err = u.Client.CoreV1().RESTClient().Verb(http.MethodPost).Namespace(namespace).Resource("services").
				Name("el-push:8080").
				SubResource("proxy").SetHeader("Content-Type", "application/json").Body([]byte(body)).MaxRetries(0).
				Do(u.t.Context()).Error()
			events = append(events, e)
			select {
			case <-stop:
				done <- events
				return
			case <-u.t.Context().Done():
				return
			case <-time.After(500 * time.Millisecond):
			}
		}
	}()
	return func() []event {
		close(stop)
		return <-done
	}
}
