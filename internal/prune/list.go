package prune

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// item is the part of a Tekton object that is decoded.
type item struct {
	Metadata struct {
		Name              string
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
		// A copy of a run's own label does not make it its own part.
		run.parent = ""
	}
	for _, owner := range meta.OwnerReferences {
		if owner.Kind == string(PipelineRun) {
			run.parent, run.owned = owner.Name, true
		}
	}
	return run
}

func (p *Pruner) runs(ctx context.Context, kind Kind, namespace string) (runs []*Run, err error) {
	err = p.list(ctx, namespace, kind.resource(), "application/json", func(i *item) { runs = append(runs, i.run(kind, namespace)) })
	return runs, err
}

const metadataOnly = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"

func (p *Pruner) names(ctx context.Context, resource, namespace string) (map[string]bool, error) {
	names := map[string]bool{}
	return names, p.list(ctx, namespace, resource, metadataOnly, func(i *item) { names[i.Metadata.Name] = true })
}

// list reads in pages, and each page as a stream: a run's status holds its
// whole Pipeline, so that one page can be larger than the agent's memory.
func (p *Pruner) list(ctx context.Context, namespace, resource, accept string, visit func(*item)) error {
	api := "/apis/tekton.dev/v1"
	if resource == customRun.resource() {
		api += "beta1"
	}
	for next := ""; ; {
		body, err := p.client.Get().AbsPath(api).Namespace(namespace).Resource(resource).SetHeader("Accept", accept).
			Param("limit", "500").Param("continue", next).Stream(ctx)
		if err == nil {
			next, err = readPage(body, visit)
		}
		if err != nil {
			return fmt.Errorf("listing %s: %w", resource, err)
		}
		if next == "" {
			return nil
		}
	}
}

// readPage visits the items of a list, and returns the token for the next page.
func readPage(body io.ReadCloser, visit func(*item)) (string, error) {
	defer body.Close()
	decoder := json.NewDecoder(body)
	var page metav1.ListMeta
	err := within(decoder, func() error {
		key, err := decoder.Token()
		switch {
		case err != nil:
			return err
		case key == "metadata":
			return decoder.Decode(&page)
		case key == "items":
			return within(decoder, func() error {
				var i item
				if err := decoder.Decode(&i); err != nil {
					return err
				}
				visit(&i)
				return nil
			})
		}
		return decoder.Decode(new(json.RawMessage))
	})
	return page.Continue, err
}

// within calls read for each member of the object or array that comes next.
// It fails on one that is cut short, which must never pass for a shorter list.
func within(decoder *json.Decoder, read func() error) error {
	if opening, err := decoder.Token(); err != nil || opening == nil {
		return err
	}
	for decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}
