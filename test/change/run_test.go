package change

import (
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// TestTheTestRun has a stand-in for the controllers, since the node has no Chains. The node's tests do the rest.
func TestTheTestRun(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	run := "check --run --timeout=1m" + only("run")
	s.succeeds("apply --wait=false " + small)
	s.fails("check --run --timeout=2s"+only("run"), "no controller took it up")
	s.endTheNextRuns("true", success)
	s.succeeds(run, "Waiting for Chains to sign it")
	s.endTheNextRuns("failed", success)
	s.fails(run, "RunNotSigned")

	t.Log("Only a run that a starting resolver has failed is started again, and not for ever.")
	s.endTheNextRuns("true", wrongResolver, wrongResolver, success)
	s.succeeds(run, "so it is started again")
	s.endTheNextRuns("true", slices.Repeat([]string{wrongResolver}, 5)...)
	s.fails(run, "missing required http resolver params")
	s.endTheNextRuns("true", `status: "False", message: its step failed`)
	s.fails(run, "its step failed")

	t.Log("Without the agent, the ServiceAccount pipeline exists only where it was set up.")
	s.succeeds("apply --wait=false --set pipelines.defaults.serviceAccount=pipeline")
	s.fails("check --run --timeout=2s"+only("run"), "a new namespace does not get the ServiceAccount pipeline")
	s.endTheNextRuns("true", success)
	s.succeeds(run + " --run-namespace=default")
	s.expect("pipelineruns,pipelines,tasks -n default", "{.items}", "[]")
	left := s.kubectl("get namespaces -l openshift-pipelines.org/check -o jsonpath={.items[*].status.phase}")
	if strings.Contains(left, "Active") {
		t.Errorf("the checks' namespaces are %s", left)
	}
}

const (
	success       = `status: "True"`
	wrongResolver = `status: "False", message: 'error requesting remote resource: invalid resource request "a/b": ` +
		`missing required http resolver params: url'`
)

// endTheNextRuns gives each new PipelineRun the next condition, and a TaskRun that has this annotation of Chains.
func (s *testCluster) endTheNextRuns(signed string, conditions ...string) {
	ctx, tekton := s.t.Context(), schema.GroupVersion{Group: "tekton.dev", Version: "v1"}
	runs, since := s.cluster.Dynamic.Resource(tekton.WithResource("pipelineruns")), time.Now().Truncate(time.Second)
	go func() {
		for cluster.Sleep(ctx, 100*time.Millisecond) == nil {
			list, err := runs.List(ctx, metav1.ListOptions{})
			if err != nil {
				continue
			}
			for _, run := range list.Items {
				if run.GetCreationTimestamp().Time.Before(since) || run.Object["status"] != nil {
					continue
				}
				where := "name: " + run.GetName() + ", namespace: " + run.GetNamespace()
				// The check says what has not happened.
				_ = s.cluster.Apply(ctx, []byte(`{apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {`+where+`,
					labels: {tekton.dev/pipelineRun: `+run.GetName()+`}, annotations: {chains.tekton.dev/signed: "`+signed+`"}}}
---
{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {`+where+
					`}, status: {conditions: [{type: Succeeded, `+conditions[0]+`}]}}`))
				if conditions = conditions[1:]; len(conditions) == 0 {
					return
				}
			}
		}
	}()
}
