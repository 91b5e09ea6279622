package restore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func (p *Plan) takesRecords() bool {
	return p.restore.Archive.Summary.Database != nil && postgres.InCluster(p.Namespace, p.config.Effective())
}

func (p *Plan) takesLogs() bool {
	return p.restore.Archive.Summary.Logs > 0 && results.HasLogVolume(p.config.Effective())
}

func (p *Plan) planHistory() {
	a := p.restore.Archive
	if p.takesRecords() {
		p.Records = a.Summary.Database.Records
	}
	if p.takesLogs() {
		p.Logs = a.Summary.Logs
	}
	p.Findings.Add(p.withoutPlace()...)
	leftOut := a.Summary.LeftOut
	if a.Header.Format == 1 {
		leftOut = []string{"the tenants' objects and the history, since an older plugin's takeover wrote it"}
	}
	for _, what := range leftOut {
		p.Findings.Add(notInBackup.At(finding.Place{}, "the backup lacks "+what, ""))
	}
}

func (p *Plan) withoutPlace() (findings finding.List) {
	summary := p.restore.Archive.Summary
	if summary.Database != nil && !p.takesRecords() {
		findings.Add(historySkipped.At(finding.Place{Path: "results.database"},
			fmt.Sprintf("the backup has %d records, but no Results database runs in this cluster", summary.Database.Records),
			"docs/backup.md says how to load them into an external database."))
	}
	if summary.Logs > 0 && !p.takesLogs() {
		findings.Add(historySkipped.At(finding.Place{Path: "results.logs"},
			fmt.Sprintf("the backup has %d log files, but Results has no volume for them here", summary.Logs),
			"Set results.logs.enabled and results.logs.file.claimName with `helm osp apply`, and restore again."))
	}
	return findings
}

// restoreHistory writes the logs before the records that point at them.
func (p *Plan) restoreHistory(ctx context.Context, outcome *Outcome) error {
	r := p.restore
	outcome.Findings.Add(p.withoutPlace()...)
	if p.takesLogs() {
		r.Options.Progress.Step("Restoring the log files")
		volume, err := await(ctx, p, results.ErrNoLogVolume, func() (*results.LogVolume, error) {
			return results.FindLogVolume(ctx, r.Installation.Cluster, p.Namespace)
		})
		if err == nil {
			outcome.Logs, err = volume.Write(ctx, p.logsInScope)
		}
		if err != nil {
			return fmt.Errorf("restoring the log files: %w", err)
		}
	}
	if !p.takesRecords() {
		return nil
	}
	r.Options.Progress.Step("Restoring the Results database")
	database, err := await(ctx, p, postgres.ErrNotReady, func() (*postgres.Database, error) {
		return postgres.Find(ctx, r.Installation.Cluster, p.Namespace)
	})
	if err == nil {
		selection := postgres.Selection{Only: sets.List(p.scope.only), Except: sets.List(p.scope.skipped)}
		outcome.Records, err = database.Merge(ctx, r.Archive.CopyDump, selection)
	}
	return err
}

func (p *Plan) logsInScope(visit results.LogVisitor) error {
	return p.restore.Archive.Logs(func(name string, size int64, content io.Reader) error {
		if namespace, _, _ := strings.Cut(name, "/"); !p.scope.covers(namespace) {
			return nil
		}
		return visit(name, size, content)
	})
}

// await repeats find for as long as it returns notYet.
func await[T any](ctx context.Context, p *Plan, notYet error, find func() (T, error)) (found T, _ error) {
	err := p.restore.editor().Await(ctx, func(context.Context) (_ string, err error) {
		if found, err = find(); errors.Is(err, notYet) {
			return "Results: " + err.Error(), nil
		}
		return "", err
	})
	return found, err
}
