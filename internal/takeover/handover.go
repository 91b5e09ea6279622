package takeover

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// The steps of --apply that give the objects to Helm. They are the same for every installer.

// target plans the change to the agreed values, from the cluster as it is now. Once the release is
// installed its own values count, since `apply` may have changed them, and one plan serves every step.
func (r *run) target(ctx context.Context) (*change.Plan, error) {
	if r.installed != nil {
		return r.installed, nil
	}
	agreed, installed := r.journal.Values, r.journal.isDone(installStep)
	if installed {
		current, err := r.current(ctx)
		if err != nil {
			return nil, err
		}
		agreed = current.Config
	}
	config, findings := r.Charts.Validator.FromMap("the takeover's values", agreed)
	if config == nil {
		return nil, finding.Refuse(findings...)
	}
	plan, err := r.Site.PlanApply(ctx, r.Charts, config)
	if installed {
		r.installed = plan
	}
	return plan, err
}

func (r *run) current(ctx context.Context) (*release.Release, error) {
	current, err := r.Site.Helm.Current(ctx)
	if current == nil && err == nil {
		err = fmt.Errorf("the release %s is gone: `helm osp apply` installs it again", r.Site.Helm.Ref)
	}
	return current, err
}

func (r *run) storeConfig(ctx context.Context) error {
	if !r.journal.CreatesConfig {
		if err := r.Site.RecordIgnored(ctx, r.Site.Cluster); err != nil {
			return err
		}
	}
	// Only a render gives the CRD its labels, and its protection against deletion.
	rendered, err := release.Render(r.Charts.Main, r.Site.Namespace, nil)
	if err != nil {
		return err
	}
	crd := rendered.Objects.Find(crdKind.Kind, source.Resource.GroupResource().String())
	if err := r.Site.Cluster.CreateCRD(ctx, r.Site.Helm.Mark(crd), release.FieldManager); err != nil {
		return err
	}
	return r.Site.Store(ctx, r.Site.Cluster, r.journal.Values)
}

// hasVersionedSelector reports whether a workload is one of Results' whose selector must change, since
// it holds a version. They have no state, and are the only ones that a takeover replaces.
func hasVersionedSelector(object drift.Object) bool {
	return check.ImmutableChange(object) == "spec.selector" &&
		strings.HasPrefix(object.Live.GetName(), "tekton-results-") && object.Live.GetName() != component.Postgres
}

// adopt gives each object the chart's content ahead of Helm, which would leave stale fields.
func (r *run) adopt(ctx context.Context) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	objects := filter(target.Subject.Objects, func(o drift.Object) bool { return o.Wanted != nil && !isOperatorCRD(o.Wanted) })
	if err := r.recordAdoption(ctx, objects); err != nil {
		return err
	}
	if err := target.BypassDeadWebhooks(ctx, r.Options.Progress); err != nil {
		return err
	}
	if err := r.trustServiceCA(ctx); err != nil {
		return err
	}
	var adopted [waves][]drift.Object
	var replaced []Ref
	for _, object := range objects {
		if hasVersionedSelector(object) {
			replaced = append(replaced, cluster.KeyOf(object.Live))
		} else if object.Live != nil {
			turn := wave(cluster.KeyOf(object.Live))
			adopted[turn] = append(adopted[turn], object)
		}
	}
	for turn, objects := range adopted {
		if turn == wave(schedulerWebhook) {
			if err := r.awaitSchedulerWebhook(ctx); err != nil {
				return err
			}
		}
		err := counting(ctx, r.Options.Progress, objects, func(ctx context.Context, o drift.Object) error { return r.adoptObject(ctx, target, o) })
		if err != nil {
			return err
		}
	}
	if err := r.objects().DeleteAndAwait(ctx, replaced); err != nil || !r.journal.isDone(installStep) {
		return err
	}
	// An operator has come back since the install, which may have left objects for Helm to create again.
	r.installed = nil
	return r.install(ctx)
}

// recordAdoption records the objects that exist as they are, and the others as created.
func (r *run) recordAdoption(ctx context.Context, objects []drift.Object) error {
	var record page
	for _, object := range objects {
		if object.Live == nil {
			record.Created = append(record.Created, cluster.KeyOf(object.Wanted))
		} else {
			record.Before = append(record.Before, object.Live)
		}
	}
	return r.journal.record(ctx, record)
}

func (r *run) adoptObject(ctx context.Context, target *change.Plan, object drift.Object) error {
	manifest := object.Wanted
	if !slices.Contains(target.Subject.Target.CRDs, manifest) {
		manifest = r.Site.Helm.Mark(manifest)
	}
	err := r.objects().Rewrite(ctx, manifest, fields.Helm, func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		return r.procedure().adopt(live, manifest)
	})
	if err != nil {
		return err
	}
	return r.keepInterceptors(ctx, manifest)
}

// isOperatorCRD tells the one CRD that the chart and the operator have in common: that of the
// TektonResult, by which the console finds Results. Helm leaves it alone where it exists.
func isOperatorCRD(object *unstructured.Unstructured) bool {
	return object.GetName() == owner.ResultsCRD
}

func (r *run) install(ctx context.Context) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	if err := r.labelKeptVolume(ctx, target); err != nil {
		return err
	}
	target.Subject.TakeOwnership = true
	// The Event is for a configuration that was there before the takeover, and is sent by its first step.
	site := *target.Site
	site.TektonConfig, target.Site = nil, &site
	_, err = target.Write(ctx, r.Options)
	r.Site.Object, r.installed = site.Object, target
	return err
}
