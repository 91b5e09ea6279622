package change

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var configCRD = source.Resource.GroupResource().String()

// hasCRD reports whether the cluster can hold an OpenShiftPipelineConfig once the plan is carried out.
func (p *Plan) hasCRD() bool {
	return p.Object != nil || p.Input.Target.Objects.Find("CustomResourceDefinition", configCRD) != nil
}

// Write changes the main release and returns its revision. The caller holds the lock.
//
// The configuration is stored first where it can be, so that an apply that is cut
// short can be finished by `apply` with or without its file.
func (p *Plan) Write(ctx context.Context, options Options) (int, error) {
	config := p.Input.Config
	if err := p.RecordIgnored(ctx, p.Cluster); err != nil {
		return 0, err
	}
	if err := LabelNamespace(ctx, p.Cluster, p.Namespace, config.Effective().ReleaseNamespace()); err != nil {
		return 0, err
	}
	if options.PushAgent != nil {
		if err := options.PushAgent(ctx); err != nil {
			return 0, err
		}
	}
	if err := p.growVolume(ctx, options); err != nil {
		return 0, err
	}
	if err := p.revert(ctx, p.leftovers); err != nil {
		return 0, err
	}
	stored := p.Object
	// The old CRD would drop or refuse the settings that come with the new one.
	newSchema := slices.ContainsFunc(p.Changes, func(c drift.Change) bool { return c.Of.Known().GetName() == configCRD })
	if stored != nil && !newSchema && p.rollback.Number == 0 {
		if err := p.Store(ctx, p.Cluster, config.Map()); err != nil {
			return 0, err
		}
	}
	revision := p.Input.History.Last().Number
	if p.NewRevision {
		ahead, err := p.startGatesFirst(ctx, options)
		if err == nil {
			revision, err = p.deploy(ctx, options)
		}
		if err != nil {
			return 0, p.giveUp(context.WithoutCancel(ctx), err, stored, ahead)
		}
	}
	if p.hasCRD() {
		if err := p.storeUnderNewCRD(ctx); err != nil {
			return 0, unfinishedError{err}
		}
	}
	return revision, EnsureSigningKey(ctx, p.Cluster, p.Namespace, config.Effective(), options.Progress.Step)
}

// WriteRelease makes the revision that the plan needs, if any, and leaves the configuration as it is. The caller holds
// the lock.
func (p *Plan) WriteRelease(ctx context.Context, options Options) error {
	if !p.NewRevision {
		return nil
	}
	// No checks run for this revision, so it must not be labelled as waiting for them.
	options.NoWait = true
	_, err := p.deploy(ctx, options)
	return err
}

// giveUp records a failure. If Helm has made no revision, it first takes back what was written ahead of one.
func (p *Plan) giveUp(ctx context.Context, cause error, stored *source.Object, ahead []drift.Change) error {
	failure, reason := error(unfinishedError{cause}), applyFailed
	if p.rollback.Number > 0 {
		reason = rollbackFailed
	}
	if errors.Is(cause, cluster.ErrLockLost) {
		return cause // Another command may hold the lock by now.
	}
	if history, err := p.Helm.History(ctx); err == nil && history.Last().Number == p.Input.History.Last().Number {
		if err = p.revert(ctx, ahead); err == nil && stored != nil {
			err = p.Store(ctx, p.Cluster, stored.Spec)
		}
		if err == nil {
			failure = fmt.Errorf("%w\nThe release is as it was. Remove the cause and run the command again", cause)
		}
	}
	// The status only repeats the error, so a failure to write it must not hide that error.
	_ = p.report(ctx, p.lastApplied(), metav1.ConditionFalse, reason, cause.Error())
	return failure
}

// storeUnderNewCRD stores the configuration, and verifies that all of it was stored. The API server takes a moment to
// use a new schema, and until then drops or refuses what the old one lacks.
func (p *Plan) storeUnderNewCRD(ctx context.Context) error {
	spec := p.Input.Config.Map()
	var refusal error
	err := cluster.Poll(ctx, time.Second/4, 10*time.Second, func(ctx context.Context) (bool, error) {
		if refusal = p.Store(ctx, p.Cluster, spec); apierrors.IsInvalid(refusal) {
			return false, nil
		}
		return refusal == nil && source.SameValues(p.Object.Spec, spec), refusal
	})
	if errors.Is(err, cluster.ErrTimeout) {
		return refusal // If there was no refusal, the CRD belongs to another installer, or drops only null values.
	}
	if err != nil {
		return fmt.Errorf("storing the %s: %w", values.Kind, err)
	}
	return nil
}

func (p *Plan) deploy(ctx context.Context, options Options) (revision int, err error) {
	progress := options.Progress
	if err := p.restartStopped(ctx); err != nil {
		return 0, err
	}
	if err := p.BypassDeadWebhooks(ctx, progress); err != nil {
		return 0, err
	}
	if err := p.createStaticCRDs(ctx); err != nil {
		return 0, err
	}
	how := release.DeployOptions{TakeOwnership: p.Input.TakeOwnership, WillCheck: !options.NoWait, Edit: p.edit()}
	var deployed *release.Release
	if p.rollback.Number > 0 {
		progress.Step("Rolling %s back: %d objects change", p.Helm.Ref, len(p.Changes))
		deployed, err = p.Helm.Rollback(ctx, p.rollback.Number, how)
	} else {
		progress.Step("Applying OpenShift Pipelines %s to %s: %d objects change", p.Version(), p.Namespace, len(p.Changes))
		deployed, err = p.Helm.Deploy(ctx, p.chart, p.Input.Config.Map(), how)
	}
	if err != nil {
		return 0, err
	}
	return deployed.Version, nil
}

// restartStopped gives a pod to each workload that was scaled to 0 under its autoscaler, which then takes over.
func (p *Plan) restartStopped(ctx context.Context) error {
	for _, object := range p.Input.Objects {
		if !object.Stopped() {
			continue
		}
		resource, err := p.Cluster.Resource(object.Live.GroupVersionKind(), object.Live.GetNamespace())
		if err == nil {
			_, err = resource.Patch(ctx, object.Live.GetName(), types.MergePatchType, []byte(`{"spec":{"replicas":1}}`),
				metav1.PatchOptions{FieldManager: cluster.FieldManager})
		}
		if err != nil {
			return fmt.Errorf("starting %s: %w", object, err)
		}
	}
	return nil
}

// createStaticCRDs brings back a CRD of crds/, which Helm creates only at the first install.
func (p *Plan) createStaticCRDs(ctx context.Context) error {
	for _, change := range p.Changes {
		if p.Input.History.Installed() && slices.Contains(p.Input.Target.CRDs, change.Of.Wanted) {
			if err := p.Cluster.CreateCRD(ctx, change.Of.Wanted, release.FieldManager); err != nil {
				return err
			}
		}
	}
	return nil
}
