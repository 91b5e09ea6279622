// Package status answers in one pass whether CI works and, if not, why.
package status

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	notPermitted = finding.Define("NotExamined", finding.Warning,
		"`status` could not examine one part, for example because a permission is missing, so it may have "+
			"missed a problem.")
	unreadable = finding.Define("Unreadable", finding.Error,
		"The API server fails to return the runs or the components' objects.")
)

// Status is the result of the command.
type Status struct {
	// Broken is true if CI does not work, for all teams or for one.
	Broken    bool   `json:"broken"`
	Version   string `json:"version"`
	Namespace string `json:"namespace"`
	// The revisions are 0 where there is none, as under Argo CD.
	Revision         int         `json:"revision"`
	LastGoodRevision int         `json:"lastGoodRevision"`
	Components       []Component `json:"components"`
	// Drift names the objects that differ from the release.
	Drift        []string      `json:"drift"`
	PipelineRuns health.Counts `json:"pipelineRuns"`
	TaskRuns     health.Counts `json:"taskRuns"`
	// Queues are those of the scheduler that have runs.
	Queues []health.Queue `json:"queues,omitempty"`
}

// Read looks at everything at once. A part that cannot be read is a finding, and stops no other.
func Read(ctx context.Context, helm *release.Client, in *check.Input) (Status, finding.List) {
	status := Status{
		Namespace: in.Release.Namespace, Revision: in.History.Last().Number, Drift: []string{}, Components: []Component{},
	}
	if webhook := in.Target.Objects.Find("Deployment", health.Webhook); webhook != nil {
		status.Version = webhook.GetLabels()[release.VersionLabel]
	}
	// The order is that of the findings: causes come before their effects.
	parts := []struct {
		what string
		// essential is true where a failure to read means that CI is broken.
		essential bool
		read      func() (finding.List, error)
	}{
		{"the components", true, func() (finding.List, error) { return status.readComponents(ctx, in) }},
		{"the database", false, func() (finding.List, error) { return database(ctx, in) }},
		{"the certificates", false, func() (finding.List, error) { return certificates(ctx, in) }},
		{"the release", false, func() (finding.List, error) { return status.runChecks(ctx, in) }},
		{"the runs", true, func() (finding.List, error) { return status.readRuns(ctx, in) }},
		{"the namespaces", false, func() (finding.List, error) { return namespaces(ctx, in) }},
		{"the history", false, func() (finding.List, error) { return nil, status.findLastGood(helm, in.History) }},
	}
	found := make([]finding.List, len(parts))
	var reading sync.WaitGroup
	for i, part := range parts {
		reading.Go(func() {
			var err error
			switch found[i], err = part.read(); {
			case err == nil || ctx.Err() != nil:
			case part.essential && !cluster.IsDenied(err):
				found[i].Add(unreadable.At(finding.Place{}, fmt.Sprintf("%s: %v", part.what, err),
					"Fix the other errors first, and check that the API server is healthy."))
			default:
				found[i].Add(notPermitted.At(finding.Place{}, fmt.Sprintf("%s: %v", part.what, err),
					"If a permission is missing, ask a cluster administrator to run this command."))
			}
		})
	}
	reading.Wait()
	findings := condense(slices.Concat(found...))
	status.Broken = findings.HasErrors()
	return status, findings
}

// findLastGood finds the newest revision that passed its checks, or that plain Helm completed.
func (status *Status) findLastGood(helm *release.Client, history release.History) error {
	for _, revision := range slices.Backward(history) {
		if !revision.Good() {
			continue
		}
		if revision.Checks != release.Passed && !revision.Deployed() {
			if record, err := helm.Get(revision.Number); err != nil {
				return err
			} else if release.NeverRan(record) {
				continue
			}
		}
		status.LastGoodRevision = revision.Number
		break
	}
	return nil
}

// runChecks runs those checks that are quick, and that nothing else here covers.
func (status *Status) runChecks(ctx context.Context, in *check.Input) (finding.List, error) {
	// The checks modify their input and its objects, which the other goroutines are reading, so give them a copy.
	own := *in
	own.Target = &release.Rendered{CRDs: in.Target.CRDs}
	for _, object := range in.Target.Objects {
		own.Target.Objects = append(own.Target.Objects, object.DeepCopy())
	}
	results, err := check.Run(ctx,
		check.Select("crds", "webhooks", "interceptors", "queue", "listeners", "operator", "drift", "catalog",
			"platform-drift", "agent"), &own, check.Options{})
	findings := report.Report{Checks: results}.All()
	for i, f := range findings {
		if f.Code != check.ClusterDrift.Code {
			continue
		}
		status.Drift = append(status.Drift, f.Place.Object)
		// An edit may be harmless. If it is not, another finding reports the damage.
		if f.Cause == check.Edited {
			findings[i].Severity = finding.Warning
		}
	}
	return findings, err
}

func (status *Status) readRuns(ctx context.Context, in *check.Input) (finding.List, error) {
	runs, err := loadRuns(ctx, in.Cluster, &status.PipelineRuns, &status.TaskRuns)
	diagnosis := health.Diagnosis{
		Namespace: in.Release.Namespace, Annotated: ptr.Deref(in.Config.Effective().Results.Archive.AnnotateRuns, true),
		Lookup: in.Cluster.Lookup,
	}
	findings := diagnosis.Findings(ctx, runs)
	if err == nil && *in.Config.Effective().Scheduler.Enabled {
		queues := health.QueueDiagnosis{Namespace: in.Release.Namespace, Workload: health.WorkloadReader(in.Cluster)}
		var stalled finding.List
		status.Queues, stalled, err = queues.Examine(ctx, runs)
		findings.Add(stalled...)
	}
	return findings, err
}

// mostPerCode keeps the status to one screen.
const mostPerCode = 3

// condense drops what repeats an earlier error about the same object, and sums up what is beyond the first few of a
// code.
func condense(findings finding.List) (kept finding.List) {
	type sort struct {
		code     finding.Code
		severity finding.Severity
	}
	failed, counts, last := map[string]bool{}, map[sort]int{}, map[sort]int{}
	for _, f := range findings {
		if f.Place.Object != "" && failed[f.Place.Object] &&
			(f.Code == check.ClusterDrift.Code || f.Code == health.ComponentDown.Code) {
			continue
		}
		failed[f.Place.Object] = failed[f.Place.Object] || f.Severity == finding.Error
		key := sort{f.Code, f.Severity}
		if counts[key]++; counts[key] <= mostPerCode {
			last[key], kept = len(kept), append(kept, f)
		}
	}
	for key, count := range counts {
		if count > mostPerCode {
			kept[last[key]].Cause += fmt.Sprintf(
				". The same applies to %d more objects, which `helm osp tenants list` or `helm osp "+
					"check` shows", count-mostPerCode)
		}
	}
	return kept
}
