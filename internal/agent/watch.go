package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const (
	// inventoryName is the ConfigMap in which the chart lists the objects of the Helm release. It is separate from
	// the settings, since a change to those restarts the agent.
	inventoryName, inventoryKey = Name + "-inventory", "members.json"
	surveyEvery                 = 10 * time.Second
)

// watcher keeps the conditions of the OpenShiftPipelineConfig and the metrics up to date.
type watcher struct {
	cluster *cluster.Client
	options Options
	tenants *tenant.View
	events  events
	runs    []*health.Runs

	deployments, statefulSets, services cache.Store
	// members is kept in memory after an uninstall has deleted its ConfigMap.
	members atomic.Pointer[[]health.Member]
	// surveyed has the findings of the last survey.
	surveyed atomic.Pointer[finding.List]
	// told has when each finding was last sent as an Event.
	told map[string]time.Time
}

func newWatcher(c *cluster.Client, options Options, tenants *tenant.View, events events) *watcher {
	return &watcher{cluster: c, options: options, tenants: tenants, events: events, runs: health.NewRuns(c)}
}

// run publishes at once when a workload or a Service changes. That also covers an uninstall, since Helm deletes the
// Services before the agent's RBAC.
func (w *watcher) run(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer problems.Reset()

	changed := make(chan struct{}, 1)
	wake := func(any) { signal(changed) }
	kube, namespace := w.cluster.Kube, w.options.Namespace
	deployments := appsinformers.NewDeploymentInformer(kube, namespace, 0, nil)
	statefulSets := appsinformers.NewStatefulSetInformer(kube, namespace, 0, nil)
	services := coreinformers.NewServiceInformer(kube, namespace, 0, nil)
	inventory := coreinformers.NewFilteredConfigMapInformer(kube, namespace, 0, nil,
		func(options *metav1.ListOptions) { options.FieldSelector = "metadata.name=" + inventoryName })
	w.deployments, w.statefulSets, w.services = deployments.GetStore(), statefulSets.GetStore(), services.GetStore()
	if err := follow(ctx, map[cache.SharedIndexInformer]func(any){
		deployments: wake, statefulSets: wake, services: wake,
		inventory: func(object any) { w.readInventory(object.(*corev1.ConfigMap)); wake(nil) },
	}); err != nil {
		return err
	}
	running.Go(func() {
		for done := false; !done; done = cluster.Sleep(ctx, surveyEvery) != nil {
			w.surveyed.Store(new(w.survey(ctx)))
			wake(nil)
		}
	})
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
			if err := w.publish(ctx); err != nil && ctx.Err() == nil {
				w.events.log.Error(err, "the conditions are not up to date")
			}
		}
	}
}

func signal(channel chan<- struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}

// follow runs informers until ctx ends, and returns when each handler has seen what exists.
// A handler gets each object that appears, changes or goes.
func follow(ctx context.Context, handlers map[cache.SharedIndexInformer]func(object any)) error {
	var synced []cache.InformerSynced
	for informer, handle := range handlers {
		trimErr := informer.SetTransform(func(object any) (any, error) {
			object.(metav1.Object).SetManagedFields(nil)
			return object, nil
		})
		registration, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc:    handle,
			UpdateFunc: func(_, object any) { handle(object) },
			DeleteFunc: func(object any) {
				if missed, isTombstone := object.(cache.DeletedFinalStateUnknown); isTombstone {
					object = missed.Obj
				}
				handle(object)
			},
		})
		if err = errors.Join(trimErr, err); err != nil {
			return err
		}
		go informer.RunWithContext(ctx)
		synced = append(synced, registration.HasSynced)
	}
	cache.WaitForCacheSync(ctx.Done(), synced...)
	return ctx.Err()
}

func (w *watcher) readInventory(inventory *corev1.ConfigMap) {
	var members []health.Member
	if err := json.Unmarshal([]byte(inventory.Data[inventoryKey]), &members); err != nil {
		w.events.log.Error(err, "the ConfigMap "+inventoryName+" is damaged: `helm osp apply` restores it")
		return
	}
	w.members.Store(&members)
}

func (w *watcher) workloads() (live []health.Workload) {
	for _, object := range slices.Concat(w.deployments.List(), w.statefulSets.List()) {
		live = append(live, health.WorkloadOf(object))
	}
	return live
}

func (w *watcher) publish(ctx context.Context) error {
	members, surveyed, namespace := w.members.Load(), w.surveyed.Load(), w.options.Namespace
	if surveyed == nil {
		return nil
	}
	findings := finding.List{health.Member{Kind: "ConfigMap", Name: inventoryName}.Missing(namespace)}
	if members != nil {
		findings = health.Workloads(namespace, *members, w.workloads(), *w.options.Values.Tenants.Injection.Enabled)
		for _, member := range *members {
			if _, exists, _ := w.services.GetByKey(namespace + "/" + member.Name); member.Kind == "Service" && !exists {
				findings.Add(member.Missing(namespace))
			}
		}
	}
	findings.Add(*surveyed...)
	err := source.SetConditions(ctx, w.cluster, conditionsOf(findings))
	for _, kind := range watched {
		problems.WithLabelValues(string(kind.Code)).Set(float64(len(ofKinds(findings, kind))))
	}
	return errors.Join(err, w.announce(ctx, findings))
}

// announce sends an Event for each new problem of a component, and repeats it before the last one expires.
func (w *watcher) announce(ctx context.Context, findings finding.List) (err error) {
	told := map[string]time.Time{}
	for _, f := range ofKinds(findings, announced...) {
		key := fmt.Sprint(f.Code, f.Place)
		if told[key] = w.told[key]; time.Since(told[key]) < 50*time.Minute {
			continue
		}
		if f.Code != source.TektonConfigIgnored.Code {
			w.events.report(w.options.Namespace, f)
		} else if err = source.RecordIgnored(ctx, w.cluster); err != nil {
			continue
		}
		told[key] = time.Now()
	}
	w.told = told
	return err
}
