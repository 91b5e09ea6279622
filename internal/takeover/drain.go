package takeover

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// The servers of the interceptors and of the scheduler's webhook close as soon as they are told to stop, before the
// nodes have taken them out of their Service. A listener then drops an event, or a new run is refused. The chart's
// pods wait before they stop. The earlier install's do not, so they are kept out of the rolling update, and leave
// the Service before they are deleted.

const (
	interceptors  = "tekton-triggers-core-interceptors"
	drainingLabel = "openshift-pipelines.org/draining"
	// drainTime is as long as the chart's pods wait.
	drainTime = 5 * time.Second
)

// drainedBy has, for each such Deployment, a label without which neither its Service nor a NetworkPolicy selects a pod.
var drainedBy = map[string]string{interceptors: partOf, kueue.Webhook: "control-plane"}

var podKind = schema.GroupKind{Kind: "Pod"}

// keepServing orphans the pods of a Deployment that has just been adopted, before its new pods are ready.
func keepServing(ctx context.Context, r *run, deployment *unstructured.Unstructured) error {
	if deployment.GetKind() != deploymentKind.Kind || drainedBy[deployment.GetName()] == "" || r.options.NoWait {
		return nil
	}
	sets, err := r.editor.List(ctx, schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}, r.installation.Namespace,
		labels.Set(selectorOf(deployment)).String())
	for _, set := range sets {
		if err == nil && replicas(set) > 0 && release.PodOf(set).Containers[0].Lifecycle == nil {
			err = r.editor.Delete(ctx, cluster.KeyOf(set), metav1.DeletePropagationOrphan)
		}
	}
	return err
}

// drain removes those pods once the Deployment's own serve.
func drain(ctx context.Context, r *run, name string) error {
	ref := cluster.NewKey(deploymentKind, r.installation.Namespace, name)
	deployment, err := r.editor.Get(ctx, ref)
	if deployment == nil {
		return err
	}
	pods, err := r.editor.List(ctx, podKind, ref.Namespace, labels.Set(selectorOf(deployment)).String())
	orphans := filter(pods, func(pod *unstructured.Unstructured) bool { return len(pod.GetOwnerReferences()) == 0 })
	if len(orphans) > 0 {
		err = r.awaitRollout(ctx, ref)
	}
	for _, pod := range orphans {
		if err == nil {
			patch := map[string]any{
				"metadata": map[string]any{"labels": map[string]any{drainedBy[name]: nil, drainingLabel: name}},
			}
			err = r.editor.Merge(ctx, cluster.KeyOf(pod), patch)
		}
	}
	if err != nil {
		return err
	}
	return deleteDrained(ctx, r)
}

func deleteDrained(ctx context.Context, r *run) error {
	pods, err := r.editor.List(ctx, podKind, r.installation.Namespace, drainingLabel)
	if len(pods) == 0 {
		return err
	}
	if err := cluster.Sleep(ctx, drainTime); err != nil {
		return err
	}
	return r.editor.DeleteAll(ctx, cluster.KeysOf(pods))
}
