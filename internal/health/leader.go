package health

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// runLease matches the Leases by which Knative shards the runs. Its capture group is the number of buckets.
var runLease = regexp.MustCompile(`^` + Controller + `\..*\.(?:pipelinerun|taskrun)\.reconciler\.\d+-of-(\d+)$`)

// Leader finds the Leases of the Pipelines controller whose holder does not work.
func Leader(ctx context.Context, c *cluster.Client, live []Workload) (finding.List, error) {
	// A StatefulSet shards by ordinal and a controller without HA uses no Leases, so for those any Lease is a stale
	// leftover.
	controller := Member{Kind: "Deployment", Name: Controller}.Find(live)
	if controller == nil || controller.Ready == 0 ||
		slices.Contains(controller.Pod.Containers[0].Args, "-disable-ha=true") {
		return nil, nil
	}
	leases, err := c.Kube.CoordinationV1().Leases(controller.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("listing the Leases: %w", err)
	}
	pods, err := c.Kube.CoreV1().Pods(controller.Namespace).List(ctx,
		metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(controller.Selector)})
	if err != nil {
		return nil, fmt.Errorf("listing the controller's pods: %w", err)
	}
	return deadLeaders(leases.Items, pods.Items, time.Now()), nil
}

func deadLeaders(leases []coordinationv1.Lease, pods []corev1.Pod, now time.Time) finding.List {
	leases = slices.DeleteFunc(leases, func(l coordinationv1.Lease) bool {
		return !runLease.MatchString(l.Name) || l.Spec.RenewTime == nil
	})
	if len(leases) == 0 {
		return nil
	}
	// Leases from before a change of the number of buckets are never deleted, and must be ignored.
	buckets := func(l coordinationv1.Lease) string { return runLease.FindStringSubmatch(l.Name)[1] }
	newest := slices.MaxFunc(leases, func(a, b coordinationv1.Lease) int {
		return a.Spec.RenewTime.Compare(b.Spec.RenewTime.Time)
	})
	var orphans []string
	var gone, hung string
	for _, lease := range leases {
		pod, _, _ := strings.Cut(ptr.Deref(lease.Spec.HolderIdentity, ""), "_")
		duration := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second
		switch {
		case pod == "" || buckets(lease) != buckets(newest):
		case !slices.ContainsFunc(pods, func(p corev1.Pod) bool { return p.Name == pod }):
			gone, orphans = pod, append(orphans, lease.Name)
		case now.Sub(lease.Spec.RenewTime.Time) > 3*duration:
			hung = pod
		}
	}
	place := Member{Kind: "Deployment", Name: Controller}.Place(newest.Namespace)
	switch {
	case orphans != nil:
		return finding.List{
			leaderDead.At(place, fmt.Sprintf("%d of its Leases are held by the pod %s, which is gone", len(orphans), gone),
				fmt.Sprintf("Another pod takes over when they expire. To free them now:\noc -n %s delete lease %s",
					newest.Namespace, strings.Join(orphans, " "))),
		}
	case hung != "":
		return finding.List{leaderDead.At(place, fmt.Sprintf("the pod %s has stopped renewing its Leases", hung),
			fmt.Sprintf("Restart it:\noc -n %s delete pod %s", newest.Namespace, hung))}
	}
	return nil
}
