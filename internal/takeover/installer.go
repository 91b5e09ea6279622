package takeover

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
)

// installer is one way in which Tekton comes to run on a cluster: an operator, or plain manifests.
// Its methods only read. The steps of its procedure write.
type installer interface {
	// survey finds what runs, and anything that rules out a takeover regardless of the values.
	survey(context.Context) (*install, finding.List, error)
	// convert reads the install's settings as values.
	convert(context.Context, *install, migrate.Options) (*migrate.Result, finding.List, error)
	// complete adds to the plan what becomes of the objects that the release does not adopt.
	complete(context.Context, *Plan, *install, *change.Plan) (finding.List, error)
	// handOver tells the checks what the steps do ahead of Helm.
	handOver(context.Context, *check.Input, *manifestsRecord) error
	// mayUndo and mayCleanUp return a finding.Refusal if that would not be safe now.
	mayUndo(context.Context, *journal) error
	mayCleanUp(context.Context, *journal) error
	procedure() procedure
}

// install is what an installer has put on the cluster.
type install struct {
	// running is the operator's version, or else that of Pipelines.
	running string
	// versions has the version of each component that runs, by its name.
	versions map[string]string
	// flags are the keys of the ConfigMaps of Pipelines that a newer one may no longer read.
	flags map[string]string
	// database is the format of the Results volume, if the chart cannot open that.
	database string
	// applied are the objects that a person or a GitOps tool has applied, and whose removal would do harm.
	applied release.Objects

	// operator is empty where there is none.
	operator objectList
	// objects and record are set for plain manifests.
	objects release.Objects
	record  *manifestsRecord
}

// procedure is how a cluster is taken from an installer, and given back.
type procedure struct {
	name string
	// format is that of the journal.
	format int
	// adopt returns what a live object becomes under the chart's manifest.
	adopt func(live, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error)
	// manager is the field manager under which objects are given back.
	manager              string
	apply, undo, cleanup []step
	// stop are those steps of apply that every run repeats, since the installer may have come back.
	stop                 []step
	questions, summaries wording
}

type wording struct{ apply, undo, cleanup string }

// The names of the steps that others refer to.
const (
	adoptStep = "adopt"
	// installStep is the step after which the release, and no longer the journal, has the values.
	installStep = "install"
	retireStep  = "retire"
	catalogStep = "catalog"
	// After lastUndoStep the journal's pages are no longer needed.
	lastUndoStep = "undo-await-operator"
	remainsStep  = "cleanup-remains"
)

// detect returns the installer of the cluster's Tekton.
func (t *Takeover) detect(ctx context.Context) (installer, error) {
	if t.Installation.TektonConfig != nil {
		return operatorInstaller{t}, nil
	}
	namespace, err := namespaceOfManifests(ctx, t.Installation.Cluster)
	if err == nil && namespace != t.Installation.Namespace {
		err = finding.Refuse(nothingToDo.At(finding.Place{},
			"the cluster has no TektonConfig, and no Tekton but the chart's, so there is nothing to take over",
			"`helm osp apply` installs the chart, and `migrate -f` converts a file."))
	}
	return manifestsInstaller{t}, err
}

// installerOf returns the installer that a journal is about.
func (t *Takeover) installerOf(j *journal) installer {
	if j.Manifests != nil {
		return manifestsInstaller{t}
	}
	return operatorInstaller{t}
}
