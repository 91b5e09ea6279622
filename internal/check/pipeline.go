package check

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Pipeline is the one check that writes: it runs a PipelineRun in the release's namespace, and deletes it.
var Pipeline = Check{Name: "run", Description: "A PipelineRun succeeds", run: runPipeline,
	Needs: needs(readPods, need(InRelease, "tekton.dev", []string{"create", "get", "delete"}, "pipelineruns"))}

// runTimeout is how long the run may take where --timeout is not given.
const runTimeout = 4 * time.Minute

// The step needs only the shell image, which every run pulls anyway.
const testRun = `
spec:
  timeouts: {pipeline: %s}
  taskRunTemplate: {serviceAccountName: default}
  pipelineSpec:
    tasks:
      - name: check
        taskSpec:
          steps: [{name: check, image: %q, command: [sh, -c, "true"]}]`

func runPipeline(ctx context.Context, s *Subject) (finding.List, error) {
	if len(s.values().Pipelines.Features.ForbiddenInlineSpecs) > 0 {
		return nil, skipped("pipelines.features.forbiddenInlineSpecs forbids the test run")
	}
	shell := ""
	for _, workload := range s.Target.Objects.OfKind("Deployment", "StatefulSet") {
		if image := release.ImagesOf(workload)["-shell-image"]; image != "" {
			shell = image
		}
	}
	timeout := runTimeout
	if s.options.Wait > 0 {
		timeout = max(time.Until(s.deadline), time.Second)
	}
	runs := s.Cluster.Dynamic.Resource(pipelineRuns).Namespace(s.Release.Namespace)
	run, err := runs.Create(ctx, probe{pipelineRuns, "PipelineRun", fmt.Sprintf(testRun, max(timeout, runTimeout).Round(time.Second), shell)}.object(), metav1.CreateOptions{})
	if cluster.IsDenied(err) {
		return nil, err
	} else if err != nil {
		return finding.List{runFailed.At(finding.Place{}, "it was refused: "+err.Error(), mendOthers)}, nil
	}
	name := run.GetName()
	defer func() { _ = runs.Delete(context.WithoutCancel(ctx), name, metav1.DeleteOptions{}) }() // The pruner takes a leftover.

	place := placeOf(run)
	var state, message string
	err = cluster.Poll(ctx, time.Second/2, timeout, func(ctx context.Context) (bool, error) {
		run, err := runs.Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return false, err
		}
		state, message = succeeded(run)
		s.waiting(runFailed.At(place, message, ""))
		return state == "True" || state == "False", nil
	})
	if errors.Is(err, cluster.ErrTimeout) {
		message = fmt.Sprintf("%v: %s", err, message)
	} else if err != nil || state == "True" {
		return nil, err
	}
	if trouble, _ := podTrouble(ctx, s.Cluster, s.Release.Namespace, "tekton.dev/pipelineRun="+name); trouble != "" {
		message += ": " + trouble
	}
	return finding.List{runFailed.At(place, message, mendOthers)}, nil
}

const mendOthers = "Remove that cause, and whatever the other checks report."

func succeeded(run *unstructured.Unstructured) (state, message string) {
	for _, condition := range cluster.Items(run.Object, "status", "conditions") {
		return fmt.Sprint(condition["status"]), fmt.Sprint(condition["message"])
	}
	return "", "no controller took it up"
}
