package takeover

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
)

// A ResolutionRequest that waits while no resolver runs fails its run: it times out after a minute, and a
// resolver that starts hands it to the wrong type (tektoncd/pipeline#10484). Only the Pipelines controller
// makes such requests, so that is paused while the resolvers move. Run pods go on, and new runs wait.

const (
	resolvers  = "tekton-pipelines-remote-resolvers"
	controller = "tekton-pipelines-controller"
	// pauseLimit bounds each wait during the pause. After it, runs that fail are better than no runs at all.
	pauseLimit = 2 * time.Minute
)

func named(name string) func(Ref) bool { return func(ref Ref) bool { return ref.Name == name } }

// pauseForResolvers pauses the controller if the resolvers are about to move.
func pauseForResolvers(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	old, err := r.editor.GetAll(ctx, filter(r.journal.Manifests.moved(target.Input), named(resolvers)))
	if err != nil || len(objectList(old).running()) == 0 {
		return err
	}
	leases, err := leasesOf(ctx, r.editor, old)
	if err == nil {
		err = r.journal.record(ctx, page{Operator: filter(leases, isRenewed)})
	}
	if err != nil {
		return err
	}
	return r.pause().begin(ctx)
}

// pause stops the Pipelines controller for a while, and starts it again.
type pause struct {
	editor    *cluster.Editor
	journal   *journal
	namespace string
	options   change.Options
}

func (r *run) pause() pause { return pause{r.editor, r.journal, r.installation.Namespace, r.options} }

func (p pause) controllers(ctx context.Context) (objectList, error) {
	return p.editor.GetAll(ctx, []Ref{
		cluster.NewKey(deploymentKind, p.namespace, controller), cluster.NewKey(statefulSetKind, p.namespace, controller),
	})
}

// scale writes as Helm, whose fields both an adoption and an undo replace.
func (p pause) scale(ctx context.Context, workload *unstructured.Unstructured, count int64) error {
	return p.editor.Rewrite(ctx, workload, fields.Helm,
		func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			return live, unstructured.SetNestedField(live.Object, count, "spec", "replicas")
		})
}

// begin returns once the controller has ended and its requests are answered. It is of no use to a command that waits
// for no pod.
func (p pause) begin(ctx context.Context) error {
	if p.options.NoWait {
		return nil
	}
	workloads, err := p.controllers(ctx)
	if err == nil {
		err = p.journal.record(ctx, page{Before: workloads})
	}
	for _, workload := range workloads.running() {
		if err == nil {
			err = p.scale(ctx, workload, 0)
		}
	}
	if err == nil {
		err = p.awaitBriefly(ctx, func(ctx context.Context) (string, error) {
			return firstRunningPod(ctx, p.editor, workloads)
		})
	}
	if err != nil {
		return err
	}
	return p.awaitAnswers(ctx)
}

func (p pause) awaitAnswers(ctx context.Context) error {
	requests := schema.GroupVersionResource{
		Group: "resolution.tekton.dev", Version: "v1beta1", Resource: "resolutionrequests",
	}
	var recent []Ref
	for request, err := range p.editor.Client.Each(ctx, requests, "", metav1.ListOptions{}) {
		if err != nil {
			return err
		}
		if time.Since(request.CreationTimestamp.Time) < pauseLimit {
			recent = append(recent, cluster.KeyTo(schema.GroupKind{Group: requests.Group, Kind: "ResolutionRequest"}, request))
		}
	}
	// A request that no resolver handles is never answered, so do not wait long.
	deadline := time.Now().Add(pauseLimit / 4)
	return p.awaitBriefly(ctx, func(ctx context.Context) (string, error) {
		objects, err := p.editor.GetAll(ctx, recent)
		recent = cluster.KeysOf(filter(objects, func(request *unstructured.Unstructured) bool {
			failed := slices.ContainsFunc(cluster.Items(request.Object, "status", "conditions"),
				func(c map[string]any) bool { return c["status"] == "False" })
			return !failed && cluster.Text(request, "status", "data") == ""
		}))
		if len(recent) == 0 || time.Now().After(deadline) {
			return "", err
		}
		return recent[0].String() + " to be answered", err
	})
}

// awaitBriefly gives up without an error, so that the pause ends. The checks afterwards name the cause.
func (p pause) awaitBriefly(ctx context.Context, pending func(context.Context) (string, error)) error {
	editor := *p.editor
	editor.Timeout = min(editor.Timeout, pauseLimit)
	err := editor.Await(ctx, pending)
	if errors.Is(err, cluster.ErrTimeout) {
		p.options.Progress.Step("Going on, although it has %v", err)
		return nil
	}
	return err
}

// startResolvers gives the resolvers their objects ahead of Helm, and ends the pause.
func startResolvers(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	var successor *unstructured.Unstructured
	if moved := filter(r.journal.Manifests.moved(target.Input), named(resolvers)); len(moved) > 0 && !r.options.NoWait {
		successor = target.Input.Target.Objects.Find(moved[0].Kind, resolvers)
		// Helm's order has a pod's ConfigMaps and RBAC before the pod.
		needed := filter(target.Input.Objects, func(o drift.Object) bool {
			return o.Wanted != nil &&
				(strings.Contains(o.Wanted.GetName(), "resolver") || o.Live == nil && o.Wanted.GetKind() == configMapKind.Kind)
		})
		if err := recordAdoption(ctx, r, needed); err != nil {
			return err
		}
		for _, object := range needed {
			if object.Live != nil {
				err = adoptObject(ctx, r, target, object)
			} else {
				_, err = r.editor.Ensure(ctx, r.installation.Helm.WithOwnership(object.Wanted), fields.Helm)
			}
			if err != nil {
				return err
			}
		}
	}
	return r.pause().end(ctx, successor)
}

// end first waits until the resolvers, if there are any, run and hold as many Leases as they held before.
func (p pause) end(ctx context.Context, resolver *unstructured.Unstructured) error {
	workloads, err := p.controllers(ctx)
	paused := filter(workloads, func(w *unstructured.Unstructured) bool {
		before := p.journal.before[cluster.KeyOf(w)]
		return replicas(w) == 0 && before != nil && replicas(before) > 0
	})
	if len(paused) > 0 && resolver != nil && !p.options.NoWait {
		err = p.awaitBriefly(ctx, func(ctx context.Context) (string, error) { return p.notResolving(ctx, resolver) })
		if err == nil {
			err = cluster.Sleep(ctx, cluster.AdmissionDelay) // Each resolver lists the requests as it gets its Lease.
		}
	}
	for _, workload := range paused {
		if err == nil {
			err = p.scale(ctx, workload, replicas(p.journal.before[cluster.KeyOf(workload)]))
		}
	}
	return err
}

func (p pause) notResolving(ctx context.Context, resolver *unstructured.Unstructured) (string, error) {
	ref := cluster.KeyOf(resolver)
	live, err := p.editor.Get(ctx, ref)
	if live == nil || replicas(live) == 0 {
		return "", err
	}
	if trouble, err := check.Rollout(ctx, p.editor.Client, live); trouble != "" || err != nil {
		return ref.String() + ": " + trouble, err
	}
	leases, err := leasesOf(ctx, p.editor, objectList{live})
	held := 0
	for _, lease := range leases {
		runs, err := holderRuns(ctx, p.editor, lease)
		if err != nil {
			return "", err
		} else if runs {
			held++
		}
	}
	if held < len(p.journal.installerObjects().ofKind(leaseKind)) {
		return ref.String() + " to take its Leases", err
	}
	return "", err
}
