package takeover

import (
	"context"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

var leaseKind = schema.GroupKind{Group: "coordination.k8s.io", Kind: "Lease"}

// holderOf returns the pod that holds a Lease. Knative writes POD_UUID.
func holderOf(lease *unstructured.Unstructured) string {
	pod, _, _ := strings.Cut(cluster.Text(lease, "spec", "holderIdentity"), "_")
	return pod
}

// leasesOf returns the Leases that pods of the workloads hold, or held when they ended.
func leasesOf(ctx context.Context, editor *cluster.Editor, workloads objectList) (held objectList, _ error) {
	var seen []string
	for _, workload := range workloads {
		namespace := workload.GetNamespace()
		if slices.Contains(seen, namespace) {
			continue
		}
		seen = append(seen, namespace)
		leases, err := editor.List(ctx, leaseKind, namespace, "")
		if err != nil {
			return nil, err
		}
		held = append(held, filter(leases, func(lease *unstructured.Unstructured) bool {
			return slices.ContainsFunc(workloads, func(w *unstructured.Unstructured) bool {
				// A pod's name adds a hash and a suffix, or an ordinal.
				rest, found := strings.CutPrefix(holderOf(lease), w.GetName()+"-")
				return found && strings.Count(rest, "-") <= 1 && w.GetNamespace() == namespace
			})
		})...)
	}
	return held, nil
}

// isRenewed distinguishes a Lease in use from one that an earlier version of the controller left behind.
func isRenewed(lease *unstructured.Unstructured) bool {
	renewed, err := time.Parse(time.RFC3339Nano, cluster.Text(lease, "spec", "renewTime"))
	return err == nil && time.Since(renewed) < 5*time.Minute
}

func holderRuns(ctx context.Context, editor *cluster.Editor, lease *unstructured.Unstructured) (bool, error) {
	if holderOf(lease) == "" {
		return false, nil
	}
	pod, err := editor.Get(ctx, cluster.NewKey(podKind, lease.GetNamespace(), holderOf(lease)))
	return pod != nil, err
}

// releaseLeases deletes the Leases that ended pods of the workloads still hold. A pod that loses its permissions
// before it stops cannot give them up, and its successor would wait over a minute for them.
func releaseLeases(ctx context.Context, editor *cluster.Editor, workloads objectList) error {
	leases, err := leasesOf(ctx, editor, workloads)
	for _, lease := range leases {
		runs, err := holderRuns(ctx, editor, lease)
		if err == nil && !runs {
			err = editor.DeleteUnchanged(ctx, lease)
		}
		if err != nil {
			return err
		}
	}
	return err
}
