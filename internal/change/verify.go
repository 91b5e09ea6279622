package change

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Verify waits for the release, runs the checks after, and writes the status.
func (p *Plan) Verify(ctx context.Context, revision int, options Options) (results []report.Check, err error) {
	running := applied{revision, p.Version()}
	if options.NoWait {
		if p.Object != nil && p.lastApplied().revision == revision && p.Object.Status.ObservedGeneration == p.Object.Generation {
			return nil, nil
		}
		return nil, p.report(ctx, running, metav1.ConditionUnknown, "NotChecked", "The change was applied with --wait=false.")
	}
	if p.Subject.History, err = p.Helm.History(ctx); err != nil {
		return nil, err
	}
	// A password that the chart generates differs between the plan and the release.
	if current, err := p.Helm.Get(revision); err != nil {
		return nil, err
	} else if p.Subject.Target, err = release.Stored(current); err != nil {
		return nil, err
	}
	options.Progress.Step("Checking the release, for up to %s", options.Checks.Wait.Round(time.Second))
	results, err = check.Run(ctx, check.Post, p.Subject, options.Checks)
	options.Progress.Status("")
	if err != nil {
		return nil, err
	}
	for _, f := range (report.Report{Checks: results}).All() {
		if f.Severity == finding.Error {
			return results, p.report(ctx, running, metav1.ConditionFalse, string(f.Code), f.Place.String()+": "+f.Cause)
		}
	}
	return results, p.report(ctx, running, metav1.ConditionTrue, "ChecksPassed", "Every check passed.")
}

// applied is a revision of the Helm release, and the release of the product that it runs.
type applied struct {
	revision int
	version  string
}

// lastApplied returns what the status says.
func (p *Plan) lastApplied() applied {
	if p.Object == nil {
		return applied{}
	}
	return applied{p.Object.Status.Revision, p.Object.Status.Version}
}

func (p *Plan) report(ctx context.Context, running applied, ready metav1.ConditionStatus, reason, message string) error {
	if p.Object == nil {
		return nil
	}
	status := values.Status{Namespace: p.Namespace, Revision: running.revision, Version: running.version, SupportedVersions: release.Versions(p.chart)}
	return p.Report(ctx, p.Cluster, status, metav1.Condition{Type: "Ready", Status: ready, Reason: reason, Message: fmt.Sprintf("%.2000s", message)})
}
