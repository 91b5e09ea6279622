package restore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// writer streams objects from the archive into the cluster or, for a plan, only compares them.
type writer struct {
	plan   *Plan
	scope  *scope
	client *cluster.Client
	dryRun bool

	mutex    sync.Mutex
	counts   map[string]map[Action]int
	total    int
	findings finding.List
}

func (p *Plan) newWriter(dryRun bool) *writer {
	return &writer{
		plan: p, scope: p.scope, client: p.restore.Installation.Cluster, dryRun: dryRun, counts: map[string]map[Action]int{},
	}
}

func (w *writer) report(outcome *Outcome) {
	w.plan.restore.Options.Progress.Status("")
	slices.SortFunc(w.findings, func(a, b finding.Finding) int { return strings.Compare(a.Place.Object, b.Place.Object) })
	outcome.Objects = w.counts
	outcome.Findings.Add(w.findings...)
}

// tenants goes from what is named to what names it, so that no listener starts before its Pipeline exists.
func (w *writer) tenants(ctx context.Context) error {
	stages := [][]string{
		{"Namespace"},
		{"Secret", "ConfigMap", "PersistentVolumeClaim", "ServiceAccount", "Role", "ClusterRole"},
		nil, // Every other kind.
		{"EventListener", "Repository", "Route"},
	}
	listed := slices.Concat(stages...)
	for _, kinds := range stages {
		wanted := ofKind(kinds...)
		if kinds == nil {
			wanted = func(kind string) bool { return !slices.Contains(listed, kind) }
		}
		if err := w.each(ctx, archive.Tenants, wanted, w.scope.admit, w.put); err != nil {
			return err
		}
	}
	return nil
}

type putFunc func(context.Context, *unstructured.Unstructured) (Action, error)

// each puts the admitted objects of a section, several at a time.
func (w *writer) each(
	ctx context.Context, section archive.Section, wanted func(kind string) bool,
	admit func(*unstructured.Unstructured) bool, put putFunc,
) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(cluster.Parallel)
	err := w.plan.restore.Archive.Objects(section, wanted, func(saved *unstructured.Unstructured) error {
		if admit(saved) {
			group.Go(func() error {
				action, err := put(ctx, saved)
				return w.note(saved, action, err)
			})
		}
		return context.Cause(running)
	})
	return cmp.Or(group.Wait(), err)
}

// note counts an object. A refusal of one object is a finding, and any other error ends the restore.
func (w *writer) note(saved *unstructured.Unstructured, action Action, err error) error {
	var status apierrors.APIStatus
	if err != nil && (apierrors.IsUnauthorized(err) || !errors.As(err, &status) && !meta.IsNoMatchError(err)) {
		return cluster.Failed("restoring", cluster.KeyOf(saved), err)
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	place := finding.Place{Object: cluster.KeyOf(saved).String()}
	switch {
	case err != nil:
		release.RedactSecret(saved)
		action = Failed
		w.findings.Add(objectFailed.At(place, err.Error(), "Remove the cause, and run the same restore again."))
	case action == Differs && saved.GetKind() == "Secret" && saved.GetName() == change.SigningSecret:
		w.findings.Add(objectDiffers.At(place, "the cluster signs with another key than the backup's, and keeps it",
			"To sign with the backup's key, add --overwrite. The present key is then kept in a Secret beside it."))
	case action == Differs && slices.Contains(backup.RunKinds, saved.GetKind()):
		w.findings.Add(objectDiffers.At(place, "another run has this name, and stays",
			"To restore the backup's, delete that run first."))
	case action == Differs:
		w.findings.Add(objectDiffers.At(place, "it differs from the backup's, and stays", "To replace it, add --overwrite."))
	case action == "":
		return nil
	}
	if w.counts[saved.GetKind()] == nil {
		w.counts[saved.GetKind()] = map[Action]int{}
	}
	w.counts[saved.GetKind()][action]++
	if w.total++; w.total%100 == 0 {
		w.plan.restore.Options.Progress.Status("%d objects", w.total)
	}
	return nil
}

func (w *writer) resource(object *unstructured.Unstructured) (dynamic.ResourceInterface, error) {
	return w.client.Resource(object.GroupVersionKind(), object.GetNamespace())
}

// get returns nil if the cluster has no such object.
func (w *writer) get(ctx context.Context, saved *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	namespace := saved.GetNamespace()
	if saved.GetKind() == "Namespace" {
		namespace = saved.GetName()
	}
	if w.dryRun && namespace != "" && !w.scope.existing.Has(namespace) {
		return nil, nil
	}
	return w.client.Get(ctx, saved.GroupVersionKind(), saved.GetNamespace(), saved.GetName())
}

// ensure creates an object unless it exists, and returns the one in the cluster. On an empty cluster that takes one
// request. In a dry run, an object that would be created is returned as nil.
func (w *writer) ensure(
	ctx context.Context, saved *unstructured.Unstructured,
) (live *unstructured.Unstructured, created bool, err error) {
	if w.dryRun {
		live, err = w.get(ctx, saved)
		return live, live == nil, err
	}
	return w.create(ctx, saved)
}

// create returns the object that the API server has made or, if it has one of that name already, that one.
func (w *writer) create(
	ctx context.Context, saved *unstructured.Unstructured, dryRun ...string,
) (live *unstructured.Unstructured, created bool, err error) {
	resource, err := w.resource(saved)
	if err != nil {
		return nil, false, err
	}
	object := cluster.AsNew(saved)
	if err := w.dropAbsentClass(ctx, object); err != nil {
		return nil, false, err
	}
	err = w.plan.restore.editor().Retry(ctx, func() error {
		var refusal error
		live, refusal = resource.Create(ctx, object, metav1.CreateOptions{FieldManager: cluster.FieldManager, DryRun: dryRun})
		if created = refusal == nil; created {
			return nil
		}
		// Admission comes first, so a quota or a webhook may refuse what exists already.
		if live, _ = w.get(ctx, saved); live != nil {
			return nil
		}
		return refusal
	})
	return live, created, err
}

// dropAbsentClass gives a claim the default StorageClass of a cluster that lacks the saved one.
func (w *writer) dropAbsentClass(ctx context.Context, claim *unstructured.Unstructured) error {
	class := cluster.Text(claim, "spec", "storageClassName")
	if claim.GetKind() != "PersistentVolumeClaim" || class == "" {
		return nil
	}
	_, err := w.client.Kube.StorageV1().StorageClasses().Get(ctx, class, metav1.GetOptions{})
	if cluster.IsAbsent(err) {
		unstructured.RemoveNestedField(claim.Object, "spec", "storageClassName")
		return nil
	}
	return err
}

func (w *writer) put(ctx context.Context, saved *unstructured.Unstructured) (Action, error) {
	live, created, err := w.ensure(ctx, saved)
	if created || err != nil {
		return Create, err
	}
	return w.reconcile(ctx, saved, live)
}

func (w *writer) reconcile(ctx context.Context, saved, live *unstructured.Unstructured) (action Action, _ error) {
	resource, err := w.resource(saved)
	if err != nil {
		return "", err
	}
	err = w.plan.restore.editor().Retry(ctx, func() (err error) {
		if live == nil {
			if live, err = resource.Get(ctx, saved.GetName(), metav1.GetOptions{}); err != nil {
				return err
			}
		}
		current, wanted := live, (*unstructured.Unstructured)(nil)
		live = nil // Another attempt reads it again.
		action, wanted = decide(saved, current, w.plan.restore.Overwrite)
		if (action == Differs || action == Replace) && onlyDefaultsDiffer(ctx, resource, saved, current) {
			action = Same
		}
		if !w.dryRun && (action == Extend || action == Replace) {
			_, err = resource.Update(ctx, wanted, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
		}
		return err
	})
	return action, err
}

// onlyDefaultsDiffer asks the cluster what it would store, since a newer release fills in other defaults.
func onlyDefaultsDiffer(
	ctx context.Context, resource dynamic.ResourceInterface, saved, live *unstructured.Unstructured,
) bool {
	stored, err := resource.Update(ctx, replace(live, saved), metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
	return err == nil && holds(live, backup.Portable(stored))
}
