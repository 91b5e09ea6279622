package agent

import (
	"context"
	"sync"

	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

// lead does the leader's work until ctx ends. A part that fails is restarted without blocking the others.
func lead(ctx context.Context, connection *rest.Config, options Options, events events) error {
	c, err := cluster.Connect(ctx, connection)
	if err != nil {
		return err
	}
	client, err := tenant.NewClient(connection)
	if err != nil {
		return err
	}
	view, informers, err := tenant.Watch(client, tenant.SettingsOf(options.Values))
	if err != nil {
		return err
	}
	control, err := newTenantsController(client, view, informers, events)
	if err != nil {
		return err
	}
	watcher := newWatcher(c, options, view, events)
	parts := []func(context.Context) error{watcher.run, returnMemory}
	for _, runs := range watcher.runs {
		parts = append(parts, runs.Watch)
	}
	if policy, on := prune.PolicyOf(options.Values); on {
		runs, err := prune.New(connection)
		if err != nil {
			return err
		}
		parts = append(parts, (&pruner{
			policy: policy, runs: runs, view: view, namespaces: informers.Namespaces.HasSynced,
			leases: c.Kube.CoordinationV1().Leases(options.Namespace), events: events,
		}).run)
	}
	if *options.Values.Agent.Repair.Enabled {
		parts = append(parts, newRepairer(c, options, events).run)
	}

	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for _, part := range parts {
		running.Go(func() { keepAt(ctx, options.Log, part) })
	}
	return control.Start(ctx)
}
