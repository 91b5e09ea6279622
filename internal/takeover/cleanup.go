package takeover

import (
	"context"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Cleanup removes what is left of the earlier install. There is no way back afterwards.
func (t *Takeover) Cleanup(ctx context.Context) (outcome Outcome, err error) {
	seen, err := t.open(ctx)
	switch {
	case err != nil:
	case seen == nil:
		err = noTakeover("to clean up after")
	case seen.Phase == Applying || seen.Phase == Undoing:
		err = t.unfinished(seen)
	default:
		err = t.proveReleased(ctx, seen)
	}
	if err != nil {
		return outcome, err
	}
	procedure := t.installerOf(seen).procedure()
	if err := t.Confirm(procedure.questions.cleanup + " After that, --undo is no longer possible."); err != nil {
		return outcome, err
	}
	outcome.Began = true
	_, err = t.locked(ctx, "--cleanup", seen, func(ctx context.Context, r *run) error {
		// The user may have taken a while to answer, so check again.
		if err := t.proveReleased(ctx, r.journal); err != nil {
			return err
		}
		if err := r.journal.enter(ctx, CleaningUp); err != nil {
			return err
		}
		if err := r.steps(ctx, procedure.cleanup); err != nil {
			return err
		}
		return r.journal.discard(ctx)
	})
	outcome.Summary = procedure.summaries.cleanup
	return outcome, err
}

// proveReleased refuses unless the earlier install is stopped and owns nothing, and the release is deployed.
func (t *Takeover) proveReleased(ctx context.Context, j *journal) error {
	if err := t.installerOf(j).mayCleanUp(ctx, j); err != nil {
		return err
	}
	history, err := t.Installation.Helm.History(ctx)
	// The last step creates a revision, and repairs one that it left unfinished when it was killed.
	if err == nil && !history.Last().Deployed() && !j.isDone(remainsStep) {
		return finding.Refuse(notReleased.At(finding.Place{Object: "release " + t.Installation.Helm.String()},
			"its last revision is not deployed", "Run `helm osp apply` first."))
	}
	return err
}

const applyAgain = "Run `helm osp migrate --apply` again."
