package takeover

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// releaseSteps make the cluster safe from the operator. Every run repeats them, since it may have come back.
var releaseSteps = []step{
	{"stop-operator", "Stopping the operator", (*run).stopOperator},
	{"remove-webhooks", "Removing the operator's own webhooks", func(r *run, ctx context.Context) error { return r.remove(ctx, operatorWebhooks) }},
	{"release", "Releasing every object from the operator", (*run).releaseAll},
}

var applySteps = slices.Concat(
	[]step{{"config", "Storing the OpenShiftPipelineConfig", (*run).storeConfig}},
	releaseSteps,
	[]step{
		{"adopt", "Adopting the objects", (*run).adopt},
		{"install", "Installing the Helm release", (*run).install},
		{"retire", "Removing the operator's proxy webhook and pruner", (*run).retire},
	})

// Apply begins a takeover, or goes on with one. show is given the plan of a new one, before the question.
func (t *Takeover) Apply(ctx context.Context, backup string, strict bool, show func(*Plan, finding.List)) (outcome Outcome, err error) {
	seen, err := t.readJournal(ctx)
	var plan *Plan
	switch {
	case err != nil:
		return outcome, err
	case seen == nil:
		var findings finding.List
		if plan, findings, err = t.Plan(ctx); err != nil {
			return outcome, err
		}
		for i := range findings {
			if findings[i].Code == agentMissing.Code {
				findings[i].Severity = finding.Error
			}
		}
		if findings.Fails(strict) {
			return Outcome{Findings: findings}, nil
		}
		show(plan, findings)
		if err := t.Confirm("Stop the operator and take the cluster over?"); err != nil {
			return outcome, err
		}
	case seen.Phase == Undoing || seen.Phase == CleaningUp:
		return outcome, seen.unfinished()
	}
	outcome.Findings, err = t.locked(ctx, "--apply", seen, func(ctx context.Context, r *run) (err error) {
		if plan != nil {
			err = r.begin(ctx, plan, backup)
		} else {
			err = r.resume(ctx)
		}
		if err == nil {
			err = r.steps(ctx, applySteps)
		}
		if err == nil {
			err = r.journal.enter(ctx, Applied)
		}
		if err == nil {
			outcome.Checks, err = r.verify(ctx)
		}
		return err
	})
	outcome.Summary = "The cluster is taken over. `helm osp migrate --undo` gives it back, and `--cleanup` removes what is left of the operator.\n"
	return outcome, err
}

func (r *run) begin(ctx context.Context, plan *Plan, backup string) error {
	if backup == "" {
		backup = "openshift-pipelines-backup-" + time.Now().UTC().Format("20060102-150405.000") + ".tar.gz"
	}
	backup, err := filepath.Abs(backup)
	if err == nil {
		err = r.writeBackup(ctx, plan, backup)
	}
	if err != nil {
		return err
	}
	r.Progress.Step("Wrote the backup %s. It holds the signing keys: keep it safe.", backup)
	host, _ := os.Hostname()
	r.journal = newJournal(r.Cluster, r.Namespace, head{
		Format: journalFormat, Phase: Applying, Started: time.Now().UTC().Truncate(time.Second), Backup: host + ":" + backup,
		Values: plan.Conversion.Config.Map(), CreatesConfig: r.Object == nil,
	})
	return r.journal.save(ctx)
}

// resume lays --set over the agreed values, so that a value which stopped the takeover can be corrected.
func (r *run) resume(ctx context.Context) error {
	r.Progress.Step("Going on with the takeover of %s, whose backup is %s", r.journal.Started.Format(time.RFC3339), r.journal.Backup)
	again := releaseSteps
	if r.journal.Phase == Applying {
		config, findings := values.FromMap("the takeover's values", r.journal.Values, r.Sets)
		if config == nil {
			return errors.New(findings.String())
		}
		if !source.SameValues(config.Map(), r.journal.Values) {
			r.journal.Values, again = config.Map(), applySteps
		}
	}
	r.journal.Done = slices.DeleteFunc(r.journal.Done, func(name string) bool {
		return slices.ContainsFunc(again, func(s step) bool { return s.name == name })
	})
	return r.journal.save(ctx)
}

// verify checks the release as it is, which may have changed since the takeover was first applied.
func (r *run) verify(ctx context.Context) ([]report.Check, error) {
	current, err := r.Helm.Current(ctx)
	if err != nil {
		return nil, err
	}
	if current == nil {
		return nil, fmt.Errorf("the release %s is gone: `helm osp apply` installs it again", r.Helm.Ref)
	}
	r.journal.Values = current.Config
	target, err := r.target(ctx)
	if err != nil {
		return nil, err
	}
	return target.Verify(ctx, current.Version, r.Options)
}
