package takeover

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Apply begins a takeover, or goes on with one. show is given the plan of a new one, before the question.
func (t *Takeover) Apply(
	ctx context.Context, backup string, show func(*Plan, finding.List),
) (outcome Outcome, err error) {
	seen, err := t.open(ctx)
	var plan *Plan
	var corrected *values.Config
	switch {
	case err != nil:
	case seen == nil:
		plan, err = t.agree(ctx, backup, show)
	case seen.Phase == Undoing || seen.Phase == CleaningUp:
		err = t.unfinished(seen)
	default:
		corrected, outcome.Findings, err = t.correct(ctx, seen)
	}
	// The image comes first, so that a registry which refuses it leaves the operator running.
	if err == nil && (seen == nil || seen.Phase == Applying) {
		err = t.UploadAgent(ctx)
	}
	if err != nil {
		return outcome, err
	}
	outcome.Began = true
	found, err := t.locked(ctx, "--apply", seen, func(ctx context.Context, r *run) (err error) {
		if plan != nil {
			err = t.begin(ctx, r, plan, backup)
		} else {
			err = r.resume(ctx, corrected)
		}
		if err == nil {
			err = r.steps(ctx, r.procedure.apply)
		}
		if err == nil {
			err = drain(ctx, r, interceptors)
		}
		if err == nil {
			err = r.journal.enter(ctx, Applied)
		}
		if err == nil {
			outcome.Checks, err = r.verify(ctx)
		}
		return err
	})
	outcome.Findings.Add(found...)
	outcome.Summary = "The cluster is taken over. `helm osp migrate --undo` gives it back, " +
		"and `--cleanup` removes what is left of the earlier install.\n"
	return outcome, err
}

// agree returns the plan of a new takeover, once it has passed its checks and the user has said yes.
func (t *Takeover) agree(ctx context.Context, backup string, show func(*Plan, finding.List)) (*Plan, error) {
	plan, findings, err := t.Plan(ctx)
	if err == nil {
		err = t.refuseFor(findings)
	}
	if err == nil && backup != "" {
		err = backupFile(backup).Check()
	}
	if err != nil {
		return nil, err
	}
	show(plan, findings)
	return plan, t.Confirm(plan.from.procedure().questions.apply)
}

// refuseFor returns a refusal if the findings stop --apply. A plan only warns of a missing agent.
func (t *Takeover) refuseFor(findings finding.List) error {
	for i := range findings {
		if findings[i].Code == agentMissing.Code {
			findings[i].Severity = finding.Error
		}
	}
	if findings.Fails(t.Options.Strict) {
		return finding.Refuse(findings...)
	}
	return nil
}

func (t *Takeover) begin(ctx context.Context, r *run, plan *Plan, backup string) error {
	if backup == "" {
		backup = "openshift-pipelines-backup-" + time.Now().UTC().Format("20060102-150405.000") + ".tar.gz"
	}
	backup, err := filepath.Abs(backup)
	if err == nil {
		err = backupFile(backup).Write(func(file io.Writer) error { return t.writeBackup(ctx, plan, file) })
	}
	if err != nil {
		return fmt.Errorf("writing the backup: %w", err)
	}
	r.options.Progress.Step("Wrote the backup %s. It holds the signing keys: keep it safe.", backup)
	host, _ := os.Hostname()
	r.procedure = plan.from.procedure()
	r.journal = newJournal(r.installation.Cluster, r.installation.Namespace, head{
		Format: r.procedure.format, Manifests: plan.manifests, Phase: Applying,
		Started: time.Now().UTC().Truncate(time.Second), Backup: host + ":" + backup,
		Values: plan.Conversion.Config.Map(), CreatesConfig: r.installation.Object == nil,
	})
	if err := r.journal.save(ctx); err != nil {
		return err
	}
	return backupFile(backup).Keep()
}

// verify checks the release as it is, which may have changed since the takeover was first applied.
func (r *run) verify(ctx context.Context) ([]report.Check, error) {
	target, err := r.target(ctx)
	if err != nil {
		return nil, err
	}
	current, err := r.current(ctx)
	if err != nil {
		return nil, err
	}
	return target.Verify(ctx, current.Version, r.options)
}
