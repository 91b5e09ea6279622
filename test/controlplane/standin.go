package controlplane

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
)

// The stand-in ignores its errors: each object is looked at again after this long.
const standInResync = time.Second

var (
	routes       = schema.GroupVersionResource{Group: "route.openshift.io", Version: "v1", Resource: "routes"}
	standInWrite = metav1.UpdateOptions{FieldManager: "standin"}
)

// HoldPods makes the stand-in report the pods that match as not ready. Nil releases them.
func (c *Cluster) HoldPods(match func(*corev1.Pod) bool) { c.held.Store(&match) }

// startStandIn plays the parts of kubelet, a volume provisioner and the router.
func (c *Cluster) startStandIn(context.Context) error {
	if !c.options.Workloads {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	c.cleanups = append(c.cleanups, cancel)

	core := informers.NewSharedInformerFactory(c.Client, standInResync).Core().V1()
	if err := Reconcile(ctx, core.Pods().Informer(), c.reportPod); err != nil {
		return err
	}
	if err := Reconcile(ctx, core.PersistentVolumeClaims().Informer(), c.bindClaim); err != nil {
		return err
	}
	if c.options.NoOpenShift {
		return nil
	}
	return c.AdmitRoutes(ctx)
}

// Reconcile runs an informer until ctx ends, and hands a copy of each object to
// reconcile when it appears, changes or is resynchronised.
func Reconcile[T interface{ DeepCopy() T }](
	ctx context.Context, informer cache.SharedIndexInformer, reconcile func(context.Context, T),
) error {
	handle := func(object any) { reconcile(ctx, object.(T).DeepCopy()) }
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    handle,
		UpdateFunc: func(_, object any) { handle(object) },
	})
	if err != nil {
		return err
	}
	go informer.RunWithContext(ctx)
	return nil
}

// reportPod leaves alone pods that are meant to end, since their outcome cannot be made up.
func (c *Cluster) reportPod(ctx context.Context, pod *corev1.Pod) {
	if pod.Spec.RestartPolicy != corev1.RestartPolicyAlways {
		return
	}
	ready := corev1.ConditionTrue
	if held := c.held.Load(); held != nil && *held != nil && (*held)(pod) {
		ready = corev1.ConditionFalse
	}
	if len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Status == ready {
		return
	}
	pod.Status.Phase = corev1.PodRunning
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: ready, LastTransitionTime: metav1.Now()}}
	_, _ = c.Client.CoreV1().Pods(pod.Namespace).UpdateStatus(ctx, pod, standInWrite)
}

func (c *Cluster) bindClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim) {
	if claim.Status.Phase != corev1.ClaimBound {
		claim.Status.Phase = corev1.ClaimBound
		_, _ = c.Client.CoreV1().PersistentVolumeClaims(claim.Namespace).UpdateStatus(ctx, claim, standInWrite)
	}
}

// AdmitRoutes gives every Route a host and an Admitted condition, until ctx ends.
func (a *Access) AdmitRoutes(ctx context.Context) error {
	informer := dynamicinformer.NewDynamicSharedInformerFactory(a.Dynamic, standInResync).ForResource(routes).Informer()
	return Reconcile(ctx, informer, func(ctx context.Context, route *unstructured.Unstructured) {
		client := a.Dynamic.Resource(routes).Namespace(route.GetNamespace())
		host, _, _ := unstructured.NestedString(route.Object, "spec", "host")
		switch {
		case host == "":
			_ = unstructured.SetNestedField(route.Object, route.GetName()+"-"+route.GetNamespace()+".apps.example.test",
				"spec", "host")
			_, _ = client.Update(ctx, route, standInWrite)
		case route.Object["status"] == nil:
			route.Object["status"] = map[string]any{"ingress": []any{map[string]any{
				"host": host, "routerName": "default",
				"conditions": []any{map[string]any{"type": "Admitted", "status": "True"}},
			}}}
			_, _ = client.UpdateStatus(ctx, route, standInWrite)
		}
	})
}
