package owner

import (
	"context"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Workload is a Deployment or a StatefulSet.
type Workload struct {
	Kind string
	metav1.ObjectMeta
	// Running is true while it has or wants pods.
	Running bool

	pod corev1.PodSpec
}

func (w Workload) String() string { return cluster.Ref(w.Kind, &w) }

// metricsDomain names the Tekton binary that a workload runs, such as tekton.dev/operator. Every packaging sets it,
// and it survives a mirror that renames the image.
func (w Workload) metricsDomain() string {
	for _, container := range w.pod.Containers {
		for _, variable := range container.Env {
			if variable.Name == "METRICS_DOMAIN" {
				return variable.Value
			}
		}
	}
	return ""
}

func (w Workload) hasImage(matches func(string) bool) bool {
	return slices.ContainsFunc(w.pod.Containers, func(c corev1.Container) bool { return matches(c.Image) })
}

// findWorkloads returns those of the cluster's workloads of the kinds that keep accepts. It holds one page in memory
// at a time. StatefulSets are left out if the user may not list them.
func findWorkloads(
	ctx context.Context, c *cluster.Client, keep func(Workload) bool, kinds ...string,
) ([]Workload, error) {
	return selectWorkloads(ctx, c, metav1.ListOptions{}, keep, kinds...)
}

func selectWorkloads(
	ctx context.Context, c *cluster.Client, selection metav1.ListOptions, keep func(Workload) bool, kinds ...string,
) ([]Workload, error) {
	var found []Workload
	for _, kind := range kinds {
		pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			if kind == statefulSet {
				return c.Kube.AppsV1().StatefulSets("").List(ctx, options)
			}
			return c.Kube.AppsV1().Deployments("").List(ctx, options)
		})
		pages.PageBufferSize = 0
		err := pages.EachListItemWithAlloc(ctx, selection, func(item runtime.Object) error {
			var w Workload
			switch o := item.(type) {
			case *appsv1.Deployment:
				w = Workload{kind, o.ObjectMeta, *o.Spec.Replicas+o.Status.Replicas > 0, o.Spec.Template.Spec}
			case *appsv1.StatefulSet:
				w = Workload{kind, o.ObjectMeta, *o.Spec.Replicas+o.Status.Replicas > 0, o.Spec.Template.Spec}
			}
			if keep(w) {
				found = append(found, w)
			}
			return nil
		})
		if err != nil && (kind != statefulSet || !cluster.IsDenied(err)) {
			return nil, fmt.Errorf("listing the %ss: %w", strings.ToLower(kind), err)
		}
	}
	return found, nil
}

const (
	deployment  = "Deployment"
	statefulSet = "StatefulSet"
)
