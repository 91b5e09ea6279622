package prune

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// item is the part of a Tekton object that is decoded.
type item struct {
	Metadata struct {
		Name, Namespace   string
		UID               types.UID
		ResourceVersion   string
		CreationTimestamp time.Time
		DeletionTimestamp time.Time
		OwnerReferences   []struct{ Kind, Name string }
		Finalizers        []string
		Annotations       struct {
			Stored string `json:"results.tekton.dev/stored"`
		}
		Labels struct {
			Pipeline    string `json:"tekton.dev/pipeline"`
			Task        string `json:"tekton.dev/task"`
			PipelineRun string `json:"tekton.dev/pipelineRun"`
		}
	}
	Spec struct {
		TaskRef struct{ Kind, Resolver string }
	}
	Status struct {
		Conditions []struct {
			Type   string
			Status metav1.ConditionStatus
		}
		StartTime, CompletionTime time.Time
		ChildReferences           []struct{ Kind Kind }
	}
}

func (i *item) run(kind Kind, namespace string) *Run {
	meta := i.Metadata
	run := &Run{
		Kind: kind, Namespace: namespace, Name: meta.Name, uid: meta.UID, version: meta.ResourceVersion,
		definition: meta.Labels.Pipeline, parent: meta.Labels.PipelineRun,
		terminating: !meta.DeletionTimestamp.IsZero(), started: i.Status.StartTime, completed: i.Status.CompletionTime,
		notStored: meta.Annotations.Stored == "false", hasFinalizers: len(meta.Finalizers) > 0,
	}
	for _, child := range i.Status.ChildReferences {
		run.hasCustomRuns = run.hasCustomRuns || child.Kind == customRun
	}
	if run.started.IsZero() {
		run.started = meta.CreationTimestamp
	}
	for _, condition := range i.Status.Conditions {
		if condition.Type == "Succeeded" {
			run.finished = condition.Status == metav1.ConditionTrue || condition.Status == metav1.ConditionFalse
		}
	}
	if kind == TaskRun {
		run.finished = run.finished && !run.completed.IsZero()
		run.definition = ""
		// A resolved or custom task may share its name with a Task of this namespace.
		if ref := i.Spec.TaskRef; ref.Resolver == "" && (ref.Kind == "" || ref.Kind == "Task") {
			run.definition = meta.Labels.Task
		}
	} else if kind == PipelineRun && run.parent == run.Name {
		// A PipelineRun can carry its own name in this label, which does not make it its own child.
		run.parent = ""
	}
	for _, owner := range meta.OwnerReferences {
		if owner.Kind == string(PipelineRun) {
			run.parent, run.owned = owner.Name, true
		}
	}
	return run
}

func (p *Pruner) runs(ctx context.Context, known prefetched, kind Kind, namespace string) (runs []*Run, err error) {
	if byNamespace, found := known[kind]; found {
		return byNamespace[namespace], nil
	}
	err = p.list(ctx, namespace, kind.resource(), "application/json", func(i *item) {
		runs = append(runs, i.run(kind, namespace))
	})
	return runs, err
}

const metadataOnly = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"

func (p *Pruner) names(ctx context.Context, resource, namespace string) (map[string]bool, error) {
	names := map[string]bool{}
	return names, p.list(ctx, namespace, resource, metadataOnly, func(i *item) { names[i.Metadata.Name] = true })
}

func (p *Pruner) list(ctx context.Context, namespace, resource, accept string, visit func(*item)) error {
	api := "/apis/tekton.dev/v1"
	if resource == customRun.resource() {
		api += "beta1"
	}
	if _, err := cluster.Stream(ctx, func() *rest.Request {
		return p.client.Get().AbsPath(api).Namespace(namespace).Resource(resource).SetHeader("Accept", accept)
	}, visit); err != nil {
		return fmt.Errorf("listing %s: %w", resource, err)
	}
	return nil
}
