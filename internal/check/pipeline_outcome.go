package check

import (
	"context"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// As each of Tekton's resolvers becomes the leader, it takes every open request, and fails those of another type with
// this message (tektoncd/pipeline#10484). Each of the four other resolvers can do that once after it starts.
const (
	takenByWrongResolver = "invalid resource request"
	otherResolvers       = 4
)

// awaitEnd returns the state and the message of the run's condition.
func (t *smokeTest) awaitEnd(ctx context.Context) (state, message string, err error) {
	t.say("Waiting for the PipelineRun %s/%s", t.namespace, t.run.GetName())
	ended, err := t.await(ctx, time.Hour, func(ctx context.Context) (bool, error) {
		run, err := t.Cluster.Dynamic.Resource(pipelineRuns).Namespace(t.namespace).
			Get(ctx, t.run.GetName(), metav1.GetOptions{})
		if err != nil {
			return false, err
		}
		state, message = succeeded(run)
		return state == "True" || state == "False", nil
	})
	if !ended {
		message = "it did not end in time: " + message
	}
	return state, message, err
}

func (t *smokeTest) awaitRun(ctx context.Context) error {
	state, message, err := t.awaitEnd(ctx)
	for range otherResolvers {
		if err != nil || state != "False" || !strings.Contains(message, takenByWrongResolver) {
			break
		}
		t.say("A resolver that was still starting has failed it, so it is started again")
		if err = t.createRun(ctx); t.run == nil {
			return err
		}
		state, message, err = t.awaitEnd(ctx)
	}
	if err != nil || state == "True" {
		return err
	}
	// These only add detail, so errors are ignored.
	parts, _ := t.taskRuns(ctx)
	for _, part := range parts {
		_, cause := succeeded(&part)
		message += ": " + cause
	}
	if trouble, _ := podTrouble(ctx, t.Cluster, t.namespace, partsOf(t.run).LabelSelector); trouble != "" {
		message += ": " + trouble
	}
	t.findings.Add(runFailed.At(placeOf(t.run), message, mendOthers))
	return nil
}

// partsOf selects the TaskRuns or the pods of a PipelineRun.
func partsOf(run metav1.Object) metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: "tekton.dev/pipelineRun=" + run.GetName()}
}

func (t *smokeTest) taskRuns(ctx context.Context) ([]unstructured.Unstructured, error) {
	list, err := t.Cluster.Dynamic.Resource(taskRuns).Namespace(t.namespace).List(ctx, partsOf(t.run))
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

func succeeded(run *unstructured.Unstructured) (state, message string) {
	for _, condition := range cluster.Items(run.Object, "status", "conditions") {
		return fmt.Sprint(condition["status"]), fmt.Sprint(condition["message"])
	}
	return "", "no controller took it up"
}
