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
	config, findings := r.charts.Validator.FromMap("the takeover's values", agreed)
	if config == nil {
		return nil, finding.Refuse(findings...)
	}
	plan, err := r.installation.PlanApply(ctx, r.charts, config)
	if installed {
		r.installed = plan
	}
	return plan, err
}

func (r *run) current(ctx context.Context) (*release.Release, error) {
	current, err := r.installation.Helm.Current(ctx)
	if current == nil && err == nil {
		err = fmt.Errorf("the release %s is gone: `helm osp apply` installs it again", r.installation.Helm.Ref)
	}
	return current, err
}

func storeConfig(ctx context.Context, r *run) error {
	if !r.journal.CreatesConfig {
		if err := r.installation.RecordIgnored(ctx, r.installation.Cluster); err != nil {
			return err
		}
	}
	// Only a render gives the CRD its labels, and its protection against deletion.
	rendered, err := release.Render(r.charts.Main, r.installation.Namespace, nil)
	if err != nil {
		return err
	}
	crd := rendered.Objects.Find(crdKind.Kind, source.Resource.GroupResource().String())
	if err := r.installation.Cluster.CreateCRD(ctx, r.installation.Helm.WithOwnership(crd),
		release.FieldManager); err != nil {
		return err
	}
	return r.installation.Store(ctx, r.installation.Cluster, r.journal.Values)
}

// hasVersionedSelector reports whether a workload is one of Results' whose selector must change, since
// it holds a version. They have no state, and are the only ones that a takeover replaces.
func hasVersionedSelector(object drift.Object) bool {
	return check.ImmutableChange(object) == "spec.selector" &&
		strings.HasPrefix(object.Live.GetName(), "tekton-results-") && object.Live.GetName() != component.Postgres
}

// adoptObjects gives each object the chart's content before Helm runs, because Helm's own adoption would leave stale
// fields.
func adoptObjects(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	objects := filter(target.Input.Objects, func(o drift.Object) bool {
		return o.Wanted != nil && !isOperatorCRD(o.Wanted)
	})
	if err := recordAdoption(ctx, r, objects); err != nil {
		return err
	}
	if err := target.BypassDeadWebhooks(ctx, r.options.Progress); err != nil {
		return err
	}
	if err := trustServiceCA(ctx, r); err != nil {
		return err
	}
	var adopted [waves][]drift.Object
	var replaced []Ref
	for _, object := range objects {
		if hasVersionedSelector(object) {
			replaced = append(replaced, cluster.KeyOf(object.Live))
		} else if object.Live != nil {
			wave := waveOf(cluster.KeyOf(object.Live))
			adopted[wave] = append(adopted[wave], object)
		}
	}
	for wave, objects := range adopted {
		if wave == waveOf(schedulerWebhook) {
			if err := awaitSchedulerWebhook(ctx, r); err != nil {
				return err
			}
		}
		err := withProgress(ctx, r.options.Progress, objects, func(ctx context.Context, o drift.Object) error {
			return adoptObject(ctx, r, target, o)
		})
		if err != nil {
			return err
		}
	}
	if err := r.editor.DeleteAndAwait(ctx, replaced); err != nil || !r.journal.isDone(installStep) {
		return err
	}
	// An operator has come back since the install, which may have left objects for Helm to create again.
	r.installed = nil
	return installRelease(ctx, r)
}

// recordAdoption records the objects that exist as they are, and the others as created.
func recordAdoption(ctx context.Context, r *run, objects []drift.Object) error {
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

func adoptObject(ctx context.Context, r *run, target *change.Plan, object drift.Object) error {
	manifest := object.Wanted
	if !slices.Contains(target.Input.Target.CRDs, manifest) {
		manifest = r.installation.Helm.WithOwnership(manifest)
	}
	err := r.editor.Rewrite(ctx, manifest, fields.Helm,
		func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			return r.procedure.adopt(live, manifest)
		})
	if err != nil {
		return err
	}
	return keepServing(ctx, r, manifest)
}

// isOperatorCRD recognizes the one CRD that the chart and the operator have in common: that of the TektonResult, by
// which the console finds Results. Helm leaves it alone where it exists.
func isOperatorCRD(object *unstructured.Unstructured) bool {
	return object.GetName() == owner.ResultsCRD
}

func installRelease(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	if err := labelKeptVolume(ctx, r, target); err != nil {
		return err
	}
	target.Input.TakeOwnership = true
	// The Event is for a configuration that was there before the takeover, and is sent by its first step.
	installation := *target.Installation
	installation.TektonConfig, target.Installation = nil, &installation
	_, err = target.Write(ctx, r.options)
	r.installation.Object, r.installed = installation.Object, target
	return err
}
