package status

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func database(ctx context.Context, in *check.Input) (finding.List, error) {
	c, namespace := in.Cluster, in.Release.Namespace
	if in.Target.Objects.Find("Deployment", results.APIName) == nil {
		return nil, nil
	}
	pods, err := c.Kube.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{
		LabelSelector: fmt.Sprintf("app.kubernetes.io/name in (%s,%s)", results.APIName, component.Postgres),
	})
	if err != nil {
		return nil, fmt.Errorf("listing the pods of Results: %w", err)
	}
	findings, err := health.Database(ctx, results.Forwarded(c, namespace), namespace)
	explained := findings != nil
	for _, pod := range pods.Items {
		switch {
		case pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil:
		case pod.Labels["app.kubernetes.io/name"] == component.Postgres:
			volume, volumeErr := volumeOf(ctx, c, &pod)
			findings, err = append(volume.Findings(), findings...), errors.Join(err, volumeErr)
		case !explained:
			found := health.APILog(namespace, troubledLog(ctx, c, &pod))
			findings, explained = append(findings, found...), found != nil
		}
	}
	return findings, err
}

// troubledLog returns the end of the log of a pod that is not ready. It only adds detail, so it is "" after a failure
// to read.
func troubledLog(ctx context.Context, c *cluster.Client, pod *corev1.Pod) string {
	if cluster.PodIsReady(pod) {
		return ""
	}
	options := &corev1.PodLogOptions{Container: pod.Spec.Containers[0].Name, TailLines: new(int64(30))}
	log, _ := c.Kube.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, options).DoRaw(ctx)
	return string(log)
}

// volumeOf asks the pod's kubelet, which measures each volume about once a minute.
func volumeOf(ctx context.Context, c *cluster.Client, pod *corev1.Pod) (health.Volume, error) {
	volume := health.Volume{Namespace: pod.Namespace, Claim: "postgredb-" + pod.Name}
	claim, err := c.Kube.CoreV1().PersistentVolumeClaims(pod.Namespace).Get(ctx, volume.Claim, metav1.GetOptions{})
	if err != nil {
		return volume, fmt.Errorf("reading its PersistentVolumeClaim: %w", err)
	}
	volume.Requested, volume.Log = claim.Spec.Resources.Requests.Storage().Value(), troubledLog(ctx, c, pod)
	var summary struct {
		Pods []struct {
			Volume []struct {
				CapacityBytes, AvailableBytes int64
				PVCRef                        struct{ Namespace, Name string }
			}
		}
	}
	text, err := c.Kube.CoreV1().RESTClient().Get().Resource("nodes").Name(pod.Spec.NodeName).
		SubResource("proxy", "stats", "summary").DoRaw(ctx)
	if err == nil {
		err = json.Unmarshal(text, &summary)
	}
	if err != nil {
		return volume, fmt.Errorf("asking the kubelet how full its volume is: %w", err)
	}
	for _, pod := range summary.Pods {
		for _, measured := range pod.Volume {
			if measured.PVCRef.Namespace == volume.Namespace && measured.PVCRef.Name == volume.Claim {
				volume.Capacity, volume.Free = measured.CapacityBytes, measured.AvailableBytes
			}
		}
	}
	return volume, nil
}
