package check

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func workloads(ctx context.Context, in *Input) (findings finding.List, _ error) {
	for _, wanted := range in.Target.Objects.OfKind("Deployment", "StatefulSet") {
		found, err := in.rolledOut(ctx, wanted)
		if findings.Add(found...); err != nil {
			return findings, err
		}
	}
	return findings, nil
}

func (in *Input) rolledOut(ctx context.Context, wanted *unstructured.Unstructured) (finding.List, error) {
	live, err := in.now(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if live == nil {
		return finding.List{workloadNotReady.At(placeOf(wanted), "it does not exist", runApply)}, nil
	}
	// Without a release, the target is only what this plugin's chart would install.
	sameChart := in.History.Installed() || !ofOtherChart(drift.Object{Wanted: wanted, Live: live})
	have, want := live.GetLabels()[owner.VersionLabel], wanted.GetLabels()[owner.VersionLabel]
	if have != want && sameChart {
		return finding.List{workloadNotReady.At(placeOf(wanted), fmt.Sprintf(
			"it has version %q, not %s", have, want), runApply)}, nil
	}
	if (drift.Object{Wanted: wanted, Live: live}).Stopped() {
		return finding.List{
			workloadNotReady.At(placeOf(wanted), "it is scaled to 0, which switches its autoscaler off", runApply),
		}, nil
	}
	trouble, err := Rollout(ctx, in.Cluster, live)
	if trouble == "" || err != nil {
		return nil, err
	}
	return finding.List{workloadNotReady.At(placeOf(wanted), trouble,
		fmt.Sprintf("Remove that cause. For more: oc -n %s logs %s/%s", live.GetNamespace(), live.GetKind(),
			live.GetName()))}, nil
}

// Rollout says why a workload is not rolled out, in the words of its pod or of an Event, or "".
func Rollout(ctx context.Context, c *cluster.Client, workload *unstructured.Unstructured) (string, error) {
	result, err := status.Compute(workload)
	if err != nil || result.Status == status.CurrentStatus {
		return "", err
	}
	selector, _, _ := unstructured.NestedStringMap(workload.Object, "spec", "selector", "matchLabels")
	reason, err := podTrouble(ctx, c, workload.GetNamespace(), labels.Set(selector).String())
	if reason == "" && err == nil {
		// No pod could be made. A Deployment repeats its ReplicaSet's reason, and a StatefulSet has Events.
		for _, condition := range cluster.Items(workload.Object, "status", "conditions") {
			if condition["type"] == "ReplicaFailure" {
				return fmt.Sprintf("%s: %s", result.Message, condition["message"]), nil
			}
		}
		reason, err = lastWarning(ctx, c, workload)
	}
	if reason != "" {
		return result.Message + ": " + reason, err
	}
	return result.Message, err
}

func podTrouble(ctx context.Context, c *cluster.Client, namespace, selector string) (string, error) {
	pods, err := c.Kube.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{LabelSelector: selector})
	if err != nil {
		return "", err
	}
	for _, pod := range pods.Items {
		if pod.DeletionTimestamp != nil || cluster.PodIsReady(&pod) {
			continue
		}
		for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
			if waiting := container.State.Waiting; waiting != nil && waiting.Message != "" {
				return fmt.Sprintf("pod %s: %s: %s", pod.Name, waiting.Reason, waiting.Message), nil
			}
		}
		warning, err := lastWarning(ctx, c, &pod)
		if warning == "" {
			warning = "it is " + string(pod.Status.Phase) + " and not ready"
		}
		return "pod " + pod.Name + ": " + warning, err
	}
	return "", nil
}

func lastWarning(ctx context.Context, c *cluster.Client, object metav1.Object) (string, error) {
	events, err := c.Kube.CoreV1().Events(object.GetNamespace()).
		List(ctx, metav1.ListOptions{FieldSelector: "type=Warning,involvedObject.uid=" + string(object.GetUID())})
	if err != nil || len(events.Items) == 0 {
		return "", err
	}
	last := slices.MaxFunc(events.Items, func(a, b corev1.Event) int {
		return a.LastTimestamp.Compare(b.LastTimestamp.Time)
	})
	return last.Reason + ": " + last.Message, nil
}

func interceptors(ctx context.Context, in *Input) (findings finding.List, _ error) {
	if !in.runs("tekton-triggers-core-interceptors") {
		return nil, skipped("the interceptors are off")
	}
	for _, wanted := range in.Target.Objects.OfKind("ClusterInterceptor") {
		live, err := in.now(ctx, wanted)
		if err != nil {
			return nil, err
		}
		if wanted.GetLabels()["server/type"] == "https" &&
			(live == nil || cluster.Text(live, "spec", "clientConfig", "caBundle") == "") {
			findings.Add(interceptorNotReady.At(placeOf(wanted), "it has no caBundle, and EventListeners crash without it",
				"The interceptors' pod writes it as it starts and once a minute. Wait, or restart that pod."))
		}
	}
	return findings, nil
}

// listeners goes by the Deployments, since an EventListener reports Ready before its pod is.
func listeners(ctx context.Context, in *Input) (findings finding.List, _ error) {
	if !*in.values().Triggers.Enabled {
		return nil, skipped("Triggers is off")
	}
	options := metav1.ListOptions{LabelSelector: "app.kubernetes.io/managed-by=EventListener", Limit: 500}
	for {
		page, err := in.Cluster.Kube.AppsV1().Deployments("").List(ctx, options)
		if err != nil {
			return nil, err
		}
		for _, deployment := range page.Items {
			if *deployment.Spec.Replicas > 0 && deployment.Status.ReadyReplicas == 0 {
				findings.Add(listenerNotReady.At(finding.Place{Object: cluster.Ref("Deployment", &deployment)},
					"no pod is ready, so events sent to this listener are lost",
					fmt.Sprintf("If it lasts: oc -n %s describe pods -l eventlistener=%s", deployment.Namespace,
						deployment.Labels["eventlistener"])))
			}
		}
		if options.Continue = page.Continue; options.Continue == "" {
			return findings, nil
		}
	}
}

// runs reports whether the target has a workload of that name that is not scaled to nothing.
func (in *Input) runs(name string) bool {
	return slices.ContainsFunc(Members(in.Target.Objects), func(m health.Member) bool {
		return m.Name == name && ptr.Deref(m.Replicas, 1) > 0
	})
}

// Members returns the workloads of a manifest.
func Members(objects release.Objects) (members []health.Member) {
	for _, object := range objects.OfKind("Deployment", "StatefulSet") {
		member := health.Member{Kind: object.GetKind(), Name: object.GetName()}
		if replicas, stated, _ := unstructured.NestedInt64(object.Object, "spec", "replicas"); stated {
			member.Replicas = new(int32(replicas)) //nolint:gosec // The API server has accepted it as an int32.
		}
		members = append(members, member)
	}
	return members
}
