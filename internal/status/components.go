package status

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Component is one component, with the pods of all its workloads.
type Component struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Ready   int32  `json:"ready"`
	Desired int32  `json:"desired"`
}

const partOfLabel, versionLabel = "app.kubernetes.io/part-of", "app.kubernetes.io/version"

// liveWorkloads returns the Deployments and StatefulSets of a namespace.
func liveWorkloads(ctx context.Context, c *cluster.Client, namespace string) (live []health.Workload, _ error) {
	deployments, err := c.Kube.AppsV1().Deployments(namespace).List(ctx, metav1.ListOptions{})
	sets, setsErr := c.Kube.AppsV1().StatefulSets(namespace).List(ctx, metav1.ListOptions{})
	if err = errors.Join(err, setsErr); err != nil {
		return nil, fmt.Errorf("listing the workloads: %w", err)
	}
	for i := range deployments.Items {
		live = append(live, health.WorkloadOf(&deployments.Items[i]))
	}
	for i := range sets.Items {
		live = append(live, health.WorkloadOf(&sets.Items[i]))
	}
	return live, nil
}

func (status *Status) readComponents(ctx context.Context, in *check.Input) (findings finding.List, _ error) {
	namespace := in.Release.Namespace
	live, err := liveWorkloads(ctx, in.Cluster, namespace)
	if err != nil {
		return nil, err
	}
	for _, c := range component.All {
		// Users' extra objects are part of no component.
		own := slices.DeleteFunc(slices.Clone(in.Target.Objects), func(o *unstructured.Unstructured) bool {
			return o.GetLabels()[partOfLabel] != c.PartOf
		})
		if members := check.Members(own); len(c.Workloads) > 0 && len(members) > 0 {
			status.Components = append(status.Components, sum(c.Name, members, live))
			findings.Add(explain(ctx, in, own, members, live)...)
		}
	}
	leader, err := health.Leader(ctx, in.Cluster, live)
	return append(findings, leader...), err
}

func sum(name string, members []health.Member, live []health.Workload) Component {
	total := Component{Name: name}
	for _, member := range members {
		desired := ptr.Deref(member.Replicas, 1)
		if workload := member.Find(live); workload != nil {
			total.Version, total.Ready, desired = workload.Labels[versionLabel], total.Ready+workload.Ready,
				max(desired, workload.Desired)
		}
		total.Desired += desired
	}
	return total
}

// explain adds to each finding what the workload's pods and Events say.
func explain(
	ctx context.Context, in *check.Input, objects release.Objects, members []health.Member, live []health.Workload,
) (findings finding.List) {
	for _, member := range members {
		for _, f := range health.Workloads(in.Release.Namespace, []health.Member{member}, live,
			*in.Config.Effective().Tenants.Injection.Enabled) {
			wanted := objects.Find(member.Kind, member.Name)
			// This only adds detail, so errors are ignored.
			if object, _ := in.Cluster.Get(ctx, wanted.GroupVersionKind(), wanted.GetNamespace(), member.Name); object != nil {
				if trouble, _ := check.Rollout(ctx, in.Cluster, object); trouble != "" {
					f.Cause += ": " + trouble
				}
			}
			findings.Add(f)
		}
	}
	return findings
}
