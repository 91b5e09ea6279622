package agent

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/openshift-pipelines/helm-osp/internal/scc"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

// The queue holds namespace names. This empty name stands for the ClusterRoleBinding that all namespaces share.
const interceptors = ""

// settle is a delay that lets the cache catch up with the agent's own writes, which it would otherwise repeat. It
// also batches many new namespaces into one write of the shared binding.
const settle = time.Second

const lookAgain = 10 * time.Minute

type queue = workqueue.TypedRateLimitingInterface[string]

type tenants struct {
	client    client.Client
	view      *tenant.View
	informers tenant.Informers
	events    events
}

func newTenantsController(
	c client.Client, view *tenant.View, informers tenant.Informers, events events,
) (controller.TypedController[string], error) {
	t := &tenants{c, view, informers, events}
	control, err := controller.NewTypedUnmanaged("tenants", controller.TypedOptions[string]{
		Reconciler: t, MaxConcurrentReconciles: tenant.Workers, Logger: events.log,
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[string](settle, 5*time.Minute),
		// A new controller with this name is created each time the agent becomes the leader.
		SkipNameValidation: new(true),
	})
	if err != nil {
		return nil, err
	}
	return control, control.Watch(source.TypedFunc[string](t.start))
}

// start queues nothing until all caches have synced, because a partial cache would lead to creating objects that
// exist.
func (t *tenants) start(ctx context.Context, q queue) error {
	var synced []cache.InformerSynced
	for _, informer := range t.informers.All {
		go informer.RunWithContext(ctx)
		synced = append(synced, informer.HasSynced)
	}
	go func() {
		if cache.WaitForCacheSync(ctx.Done(), synced...) {
			t.follow(q)
		}
	}()
	return nil
}

func (t *tenants) follow(q queue) {
	on := func(informer cache.SharedIndexInformer, handle func(before, after metav1.Object, initial bool)) {
		if informer == nil {
			return
		}
		// This fails only once the informer has stopped, which means that the agent is stopping.
		_, _ = informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
			AddFunc:    func(object any, initial bool) { handle(nil, metaOf(object), initial) },
			UpdateFunc: func(before, after any) { handle(metaOf(before), metaOf(after), false) },
			DeleteFunc: func(object any) {
				if missed, isTombstone := object.(cache.DeletedFinalStateUnknown); isTombstone {
					object = missed.Obj
				}
				handle(metaOf(object), nil, false)
			},
		})
	}
	on(t.informers.Namespaces, func(before, after metav1.Object, _ bool) {
		if before == nil || after == nil {
			q.AddAfter(interceptors, settle)
		}
		switch {
		case before == nil:
			q.Add(after.GetName())
		case after != nil && (before.GetUID() != after.GetUID() ||
			before.GetAnnotations()[scc.Annotation] != after.GetAnnotations()[scc.Annotation]):
			q.AddAfter(after.GetName(), settle)
		}
	})
	for _, informer := range t.informers.Objects {
		on(informer, func(before, after metav1.Object, initial bool) {
			if before == nil {
				before = after
			}
			if !initial {
				q.AddAfter(before.GetNamespace(), settle)
			}
		})
	}
	on(t.informers.Interceptors, func(_, _ metav1.Object, _ bool) { q.AddAfter(interceptors, settle) })
	on(t.informers.SCCs, func(_, _ metav1.Object, initial bool) {
		if initial {
			return
		}
		for _, namespace := range t.view.Tenants() {
			q.AddAfter(namespace.Name, settle)
		}
	})
}

func metaOf(object any) metav1.Object {
	accessor, _ := meta.Accessor(object) // This cannot fail, because the informer has already done the same.
	return accessor
}

// Reconcile sets up one namespace. A failure is tried again later, and holds up no other.
func (t *tenants) Reconcile(ctx context.Context, namespace string) (reconcile.Result, error) {
	var plan tenant.Plan
	var err error
	if namespace == interceptors {
		plan = t.view.PlanInterceptors()
	} else if plan, err = t.view.Plan(ctx, namespace); err != nil {
		return reconcile.Result{}, err
	}
	outcome := tenant.Apply(ctx, t.client, plan)
	for _, change := range outcome.Done {
		tenantWrites.WithLabelValues(string(change.Action)).Inc()
	}
	if len(outcome.Done) > 0 {
		t.events.log.Info("tenant objects written", "namespace", namespace, "count", len(outcome.Done))
	}
	t.events.report(namespace, append(plan.Findings, outcome.Failures...)...)
	switch {
	case len(outcome.Failures) > 0:
		return reconcile.Result{}, errors.New("a write was refused")
	case len(outcome.Stale) > 0:
		return reconcile.Result{RequeueAfter: settle}, nil
	case plan.Findings.HasErrors():
		// The cause may be an object that the agent does not watch, so check again later. That also repeats the
		// Event, which expires after an hour.
		return reconcile.Result{RequeueAfter: lookAgain}, nil
	}
	return reconcile.Result{}, nil
}
