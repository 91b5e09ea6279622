package check

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Input is what the checks look at. NewInput makes one.
type Input struct {
	Cluster *cluster.Client
	Release release.Ref
	History release.History
	// Config and Target are what is to be installed or, after the change, what should be running.
	Config *values.Config
	Target *release.Rendered
	// Objects pairs the target with the cluster, as it was when the checks began.
	Objects []drift.Object
	// Declared are the values of the OpenShiftPipelineConfig, or of the files given to `check`. It is nil for none.
	Declared map[string]any
	// TakeOwnership allows the change to adopt objects that no installer would delete.
	TakeOwnership bool
	// Handover is set by a takeover, and nil for any other change.
	Handover *Handover
	// Catalog is nil if the user may not read or install it, and in a hook.
	Catalog *Catalog

	// These are set for one run of the checks.
	options  Options
	deadline time.Time
}

// Handover is what a takeover does before Helm runs, which the checks must therefore not report as an obstacle. A
// takeover also stops whatever other Tekton runs.
type Handover struct {
	// From are the kinds of installer from which it takes the objects.
	From []owner.Kind
	// Replaces reports whether it deletes an object, for Helm to create it anew.
	Replaces func(drift.Object) bool
	// Copied are the objects that it copies into the release's namespace.
	Copied []cluster.Key
	// Database is the format of the Results volume, if it knows that to be another than the chart's.
	Database string
}

// NewInput returns the input for a release whose objects are, or are to become, target. config has the values
// that target was rendered from.
func NewInput(
	c *cluster.Client, ref release.Ref, history release.History, config *values.Config, target *release.Rendered,
) *Input {
	return &Input{Cluster: c, Release: ref, History: history, Config: config, Target: target}
}

// ReadObjects adds to Objects: it pairs wanted and previously applied objects with the live ones. The checks in Pre
// need them.
func (in *Input) ReadObjects(ctx context.Context, wanted, applied release.Objects) error {
	objects, err := drift.Read(ctx, in.Cluster, wanted, applied)
	in.Objects = slices.Concat(in.Objects, objects)
	return err
}

// ForTakeover returns a copy of the input for a takeover, which may adopt objects.
func (in *Input) ForTakeover(handover Handover) *Input {
	copied := *in
	copied.TakeOwnership, copied.Handover = true, &handover
	return &copied
}

func (in *Input) values() values.Values { return in.Config.Effective() }

// wanted returns the target's objects of some kinds, with their live state.
func (in *Input) wanted(kinds ...string) []drift.Object {
	return slices.DeleteFunc(slices.Clone(in.Objects), func(o drift.Object) bool {
		return o.Wanted == nil || !slices.Contains(kinds, o.Wanted.GetKind())
	})
}

// now reads an object of the target afresh. It is nil if it is not there.
func (in *Input) now(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return in.Cluster.Get(ctx, object.GroupVersionKind(), object.GetNamespace(), object.GetName())
}

// Starting returns how much longer the last install or upgrade may need to start. It is 0 once that was five minutes
// ago.
func (in *Input) Starting(ctx context.Context) time.Duration {
	const patience = 5 * time.Minute
	began := in.History.Last().Created
	if wanted := in.Target.Objects.Find("Deployment", pipelinesWebhook); began.IsZero() && wanted != nil {
		// Under Argo CD there is no revision. The checks report a failure to read.
		if live, _ := in.now(ctx, wanted); live != nil {
			began = live.GetCreationTimestamp().Time
		}
	}
	return min(max(time.Until(began.Add(patience)), 0), patience)
}
