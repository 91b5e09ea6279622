package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	pipelineRuns   = schema.GroupVersionResource{Group: "tekton.dev", Version: "v1", Resource: "pipelineruns"}
	eventListeners = schema.GroupVersionResource{
		Group: "triggers.tekton.dev", Version: "v1beta1", Resource: "eventlisteners",
	}
)

// finalizing are the workloads that put finalizers on users' objects.
var finalizing = slices.DeleteFunc(component.Workloads(), func(w component.Workload) bool {
	return w.Finalizer.Prefix == ""
})

// Finalizing names the workloads that set finalizers, for a caller who has no earlier manifest to find them in.
// The scheduler's controller is one of them: it sets those of Kueue's Workloads.
func Finalizing(namespace string) (workloads release.Objects) {
	for _, w := range append(slices.Clone(finalizing), component.Workload{Name: kueue.Controller}) {
		for _, kind := range []string{"Deployment", "StatefulSet"} {
			workloads = append(workloads, &unstructured.Unstructured{Object: map[string]any{
				"apiVersion": "apps/v1", "kind": kind, "metadata": map[string]any{"namespace": namespace, "name": w.Name},
			}})
		}
	}
	return workloads
}

func finalizers(ctx context.Context, in *Input) (findings finding.List, _ error) {
	for _, w := range finalizing {
		// A controller that becomes a StatefulSet loses its Deployment, but is not being disabled.
		leaves := slices.ContainsFunc(in.Objects, func(o drift.Object) bool {
			return o.Wanted == nil && o.Live != nil && o.Live.GetName() == w.Name
		})
		if !leaves || slices.ContainsFunc(in.wanted("Deployment", "StatefulSet"), func(o drift.Object) bool {
			return o.Wanted.GetName() == w.Name
		}) {
			continue
		}
		for _, resource := range w.Finalizer.On() {
			count, example := 0, ""
			for object, err := range in.Cluster.Each(ctx, resource, "", metav1.ListOptions{}) {
				if cluster.IsAbsent(err) {
					break
				} else if err != nil {
					return nil, err
				}
				if slices.ContainsFunc(object.Finalizers, func(name string) bool {
					return strings.HasPrefix(name, w.Finalizer.Prefix)
				}) {
					count, example = count+1, object.Namespace+"/"+object.Name
				}
			}
			if count > 0 {
				findings.Add(finalizersStranded.At(in.Config.Place(strings.Split(w.Section, ".")[0], "enabled"),
					fmt.Sprintf("%d %s, such as %s, carry a finalizer of %s, which nothing would remove", count,
						resource.Resource, example, w.Name),
					fmt.Sprintf("First apply with %s.workload.replicas=0, so that it adds no more. "+
						"Then remove them, and switch it off:\n"+
						`oc get %s -A -o json | jq '(.items[].metadata.finalizers // empty) |= `+
						`map(select(startswith(%q) | not))' | oc replace -f -`,
						w.Section, resource.GroupResource(), w.Finalizer.Prefix)))
			}
		}
	}
	return findings, nil
}
