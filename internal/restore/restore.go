// Package restore brings a backup into a cluster: the keys, the install, the tenants and then the history.
// It keeps no journal. Each step adds only what is missing, so a restore that was killed can be run again.
package restore

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Restore is one restore of one archive.
type Restore struct {
	Archive      *archive.Archive
	Installation *change.Installation
	Charts       release.Charts
	// Sets go onto the configuration that is installed.
	Sets values.Sets
	// Namespaces limits the restore to some tenants. Empty, it stands for all.
	Namespaces []string
	// Overwrite replaces what differs.
	Overwrite bool
	// ReplaceDatabase retires a database that a takeover has kept, for the chart's own.
	ReplaceDatabase bool
	Options         change.Options
	// ChooseAgent is given the configuration to install, and returns it with an agent that this cluster can pull.
	ChooseAgent func(*values.Config) (*values.Config, error)
}

// Plan is what a restore will do. It is made by reading alone.
type Plan struct {
	Outcome
	restore *Restore
	scope   *scope
	// config is what runs once the plan is carried out.
	config *values.Config
	// install is nil if the existing install stays as it is.
	install *change.Plan
	// retires is true if a kept database makes way for the chart's.
	retires bool
}

// Outcome is what a restore has done, or will do.
type Outcome struct {
	Namespace string `json:"namespace"`
	// Installs is the version of OpenShift Pipelines that is installed or changed, or "".
	Installs string `json:"installs,omitempty"`
	// Objects counts by kind and action.
	Objects map[string]map[Action]int `json:"objects"`
	// Records and Logs count what was added. In a plan, they count what the backup holds.
	Records int `json:"records"`
	Logs    int `json:"logs"`

	Findings finding.List   `json:"-"`
	Checks   []report.Check `json:"-"`
}

func (r *Restore) editor() *cluster.Editor {
	return &cluster.Editor{
		Client: r.Installation.Cluster, Timeout: r.Options.Checks.Wait, Status: r.Options.Progress.Status,
	}
}

// Plan compares the archive with the cluster. It returns a finding.Refusal if the restore must not begin.
// The plan is valid with an error too.
func (r *Restore) Plan(ctx context.Context) (p *Plan, err error) {
	p = &Plan{restore: r, Outcome: Outcome{Namespace: r.Installation.Namespace}}
	if p.scope, err = r.newScope(ctx, &p.Findings); err != nil {
		return p, err
	}
	if err := p.planProduct(ctx); err != nil {
		return p, err
	}
	w := p.newWriter(true)
	err = errors.Join(w.product(ctx), w.tenants(ctx), w.runs(ctx))
	w.report(&p.Outcome)
	p.planHistory()
	if err == nil && p.Findings.Fails(r.Options.Strict) {
		err = finding.Refuse(p.Findings...)
	}
	return p, err
}

// Run carries the plan out. The outcome is valid with an error too.
func (p *Plan) Run(ctx context.Context) (outcome Outcome, err error) {
	outcome = Outcome{Namespace: p.Namespace, Installs: p.Installs}
	progress, w := p.restore.Options.Progress, p.newWriter(false)
	defer func() {
		progress.Status("")
		w.report(&outcome)
		if err != nil && !errors.As(err, new(finding.Refusal)) {
			err = fmt.Errorf("%w\nRun the same restore again: it goes on where this one stopped", cluster.Explain(err))
		}
	}()
	if p.install != nil {
		metadata := p.config.Effective().ReleaseNamespace()
		if err := change.LabelNamespace(ctx, p.restore.Installation.Cluster, p.Namespace, metadata); err != nil {
			return outcome, err
		}
	}
	if err := w.product(ctx); err != nil {
		return outcome, err
	}
	if p.install != nil {
		if w.findings.HasErrors() { // Without the old key, the install would generate a new one.
			return outcome, errors.New("nothing was installed, since the keys could not all be restored")
		}
		if err := p.runInstall(ctx, &outcome); err != nil {
			return outcome, err
		}
		if check.Failed(outcome.Checks) {
			return outcome, errors.New("the install is not healthy, so the tenants and the history are not restored yet")
		}
	}
	progress.Step("Restoring the tenants")
	if err := w.tenants(ctx); err != nil {
		return outcome, err
	}
	_, notes := p.restore.Installation.SetUpTenants(ctx, p.config.Effective(), progress)
	// The install has set up the namespaces that existed before it, and may have made the same findings.
	outcome.Findings.Add(slices.DeleteFunc(notes, func(f finding.Finding) bool {
		return slices.Contains(outcome.Findings, f)
	})...)
	if err := p.restoreHistory(ctx, &outcome); err != nil {
		return outcome, err
	}
	// The runs come last, so that Results finds their records and makes no others.
	return outcome, w.runs(ctx)
}

// savedConfig returns the configuration of the backup, with room for its database.
func (r *Restore) savedConfig() (*values.Config, finding.List) {
	source := values.Source{Name: "the backup's " + archive.ValuesEntry, Data: r.Archive.Values}
	config, findings := r.Charts.Validator.Load([]values.Source{source}, r.Sets)
	if config == nil {
		return nil, findings
	}
	return r.withRoomForDump(config), findings
}

// withRoomForDump is for a claim that was grown by hand, of which the values know nothing.
func (r *Restore) withRoomForDump(config *values.Config) *values.Config {
	dump := r.Archive.Summary.Database
	if dump == nil {
		return config
	}
	had, hadErr := resource.ParseQuantity(dump.ClaimSize)
	has, hasErr := resource.ParseQuantity(*config.Effective().Results.Database.Persistence.Size)
	if hadErr != nil || hasErr != nil || had.Cmp(has) <= 0 {
		return config
	}
	grown, _ := config.With(values.Sets{Strings: []string{"results.database.persistence.size=" + had.String()}})
	if grown == nil {
		return config
	}
	return grown
}
