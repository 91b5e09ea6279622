package controlplane

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Describe tells why the pods of a namespace are not ready or have failed, for the message of a failed test.
func (a *Access) Describe(namespace string) string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	pods, err := a.Client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err.Error()
	}
	var text strings.Builder
	for _, pod := range pods.Items {
		for _, container := range pod.Status.ContainerStatuses {
			if ended := container.State.Terminated; !container.Ready && (ended == nil || ended.ExitCode != 0) {
				log, _ := a.Client.CoreV1().Pods(namespace).
					GetLogs(pod.Name, &corev1.PodLogOptions{Container: container.Name, TailLines: new(int64(15))}).DoRaw(ctx)
				fmt.Fprintf(&text, "--- %s/%s: %.300s\n%.3000s\n", pod.Name, container.Name, container.State.String(), log)
			}
		}
	}
	if events, err := a.Client.CoreV1().Events(namespace).
		List(ctx, metav1.ListOptions{FieldSelector: "type=Warning", Limit: 40}); err == nil {
		for _, event := range events.Items {
			fmt.Fprintf(&text, "%s: %s: %.300s\n", event.InvolvedObject.Name, event.Reason, event.Message)
		}
	}
	return text.String()
}

// AdmitPods sends a pod with Tekton's label through admission, by dry run, again
// and again until stop is closed. It returns the first refusal.
func (a *Access) AdmitPods(ctx context.Context, namespace, image string, stop <-chan struct{}) error {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name: "probe", Labels: map[string]string{"app.kubernetes.io/managed-by": "tekton-pipelines"},
		},
		Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "step", Image: image}}},
	}
	for {
		_, err := a.Client.CoreV1().Pods(namespace).Create(ctx, pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err != nil {
			return err
		}
		select {
		case <-stop:
			return nil
		case <-time.After(250 * time.Millisecond):
		}
	}
}
