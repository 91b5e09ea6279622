package takeover

import (
	"context"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// mayRun refuses a user whose missing permissions would stop the takeover halfway.
func (t *Takeover) mayRun(ctx context.Context) error {
	refusals, err := check.Permitted(ctx, t.Installation.Cluster,
		[]cluster.Permission{{Verb: "*", Group: "*", Resource: "*"}})
	if err != nil || refusals == nil {
		return err
	}
	return finding.Refuse(check.PermissionMissing.At(finding.Place{},
		"a takeover reads and changes objects of every kind, which you may not", "Run it as a cluster-admin."))
}

// open returns the journal, or nil, to a command that may write here.
func (t *Takeover) open(ctx context.Context) (*journal, error) {
	if refusals := t.Installation.Misplaced(); refusals != nil {
		return nil, finding.Refuse(refusals...)
	}
	if err := t.mayRun(ctx); err != nil {
		return nil, err
	}
	return t.readJournal(ctx)
}

// unfinished refuses a command that does not go with the journal's phase.
func (t *Takeover) unfinished(j *journal) error {
	return finding.Refuse(t.Installation.Unfinished(string(j.Phase)))
}

func noTakeover(purpose string) error {
	return finding.Refuse(nothingToDo.At(finding.Place{},
		"there is no takeover "+purpose+": none has begun, or it was undone or cleaned up", ""))
}
