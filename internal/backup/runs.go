package backup

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// RunKinds are in the order of the archive: an owner comes before what it owns.
var RunKinds = []string{"PipelineRun", "TaskRun"}

// saveRuns takes the finished runs, with their status, but no TaskRun of a PipelineRun that still runs.
func (c *collector) saveRuns(ctx context.Context) error {
	c.Progress.Step("Saving the finished runs")
	owners, unfinished := sets.New[types.UID](), 0
	for _, kind := range RunKinds {
		err := c.list(ctx, schema.GroupKind{Group: "tekton.dev", Kind: kind}, "", func(live *unstructured.Unstructured) {
			if !c.namespaces.Has(live.GetNamespace()) {
				return
			}
			var parent []metav1.OwnerReference
			if kind == "TaskRun" {
				parent = slices.DeleteFunc(live.GetOwnerReferences(), func(o metav1.OwnerReference) bool {
					return o.Kind != "PipelineRun"
				})
			}
			if !IsFinished(live) || len(parent) > 0 && !owners.Has(parent[0].UID) {
				unfinished++
				return
			}
			if kind == "PipelineRun" {
				owners.Insert(live.GetUID())
			}
			run := Portable(live)
			if run.Object["status"] = live.Object["status"]; len(parent) > 0 {
				run.SetOwnerReferences(parent)
			}
			c.writer.AddObject(archive.Runs, run)
			c.count()
		})
		if err != nil {
			return err
		}
	}
	if unfinished > 0 {
		leaveOut(c.writer, "%d runs that have not finished", unfinished)
	}
	return nil
}

// IsFinished reports whether a run has succeeded or failed.
func IsFinished(run *unstructured.Unstructured) bool {
	return slices.ContainsFunc(cluster.Items(run.Object, "status", "conditions"), func(condition map[string]any) bool {
		return condition["type"] == "Succeeded" && condition["status"] != "Unknown"
	})
}
