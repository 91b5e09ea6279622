package restore

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// planProduct decides whether to install OpenShift Pipelines, and with which configuration. An existing install is
// left alone, so that bringing one team back never upgrades or reconfigures everybody's CI.
func (p *Plan) planProduct(ctx context.Context) error {
	r := p.restore
	history, err := r.Installation.Helm.History(ctx)
	if err != nil {
		return err
	}
	webhook, err := r.editor().Get(ctx, cluster.Key{
		Group: "apps", Kind: "Deployment", Namespace: p.Namespace, Name: "tekton-pipelines-webhook",
	})
	if err != nil {
		return err
	}
	saved, findings := r.savedConfig()
	everSucceeded := slices.ContainsFunc(history, release.Revision.Succeeded)
	// Without a Helm release, what runs is the operator's or Argo CD's.
	if history.Installed() && !everSucceeded || !history.Installed() && webhook == nil {
		return p.planInstall(ctx, saved, findings)
	}

	live, liveFindings, err := r.Installation.Config(ctx, r.Installation.Cluster, r.Charts.Validator, values.Sets{})
	if err != nil {
		return err
	} else if live == nil {
		return finding.Refuse(liveFindings...)
	}
	p.config = live
	kept := postgres.IsKept(p.Namespace, live.Effective())
	switch r.decideProduct(history, kept, saved != nil && sameSettings(p.Namespace, saved, live)) {
	case retireKept:
		return p.planRetirement(ctx, live)
	case applyLive:
		return p.planInstall(ctx, live, nil)
	case applySaved:
		return p.planInstall(ctx, saved, findings)
	case warnOfDifference:
		p.Findings.Add(objectDiffers.At(finding.Place{Object: values.Kind + "/" + values.ResourceName},
			"the cluster's configuration differs from the backup's, and stays", "To apply the backup's, add --overwrite."))
	}
	return nil
}

// productStep is what a restore does to an existing install.
type productStep string

const (
	leaveAlone       productStep = "leave it alone"
	warnOfDifference productStep = "leave it alone, and warn that its configuration differs"
	retireKept       productStep = "retire the database that a takeover kept"
	applyLive        productStep = "apply the cluster's configuration"
	applySaved       productStep = "apply the backup's configuration"
)

// decideProduct is told whether the install has a database that a takeover kept, and whether it has the same settings
// as the backup.
func (r *Restore) decideProduct(history release.History, kept, same bool) productStep {
	someTenants := len(r.Namespaces) > 0
	switch {
	case r.ReplaceDatabase && kept:
		return retireKept
	case !history.Installed(), someTenants && slices.ContainsFunc(history, release.Revision.Good):
		return leaveAlone
	case (r.ReplaceDatabase || same) && !history.Last().Good():
		return applyLive // An earlier restore was cut short.
	case r.ReplaceDatabase, same, someTenants:
		return leaveAlone
	case r.Overwrite:
		return applySaved
	}
	return warnOfDifference
}

// sameSettings ignores what a restore itself changes: an agent in the cluster's own registry, and a kept database.
func sameSettings(namespace string, saved, live *values.Config) bool {
	settings := func(config *values.Config) map[string]any {
		if postgres.IsKept(namespace, config.Effective()) {
			config = postgres.WithOwnDatabase(config)
		}
		set := config.Map()
		if image, _, _ := unstructured.NestedString(set, "agent", "image"); agentimage.IsInternal(image) {
			unstructured.RemoveNestedField(set, "agent", "image")
		}
		return set
	}
	return source.SameValues(settings(saved), settings(live))
}

// planInstall leaves out the checks that can pass only once the restore has done its first step.
func (p *Plan) planInstall(
	ctx context.Context, config *values.Config, found finding.List, later ...string,
) (err error) {
	r := p.restore
	if p.Findings.Add(found...); config == nil {
		return finding.Refuse(found...)
	}
	if p.config, err = r.ChooseAgent(config); err != nil {
		return err
	}
	if p.install, err = p.planApply(ctx); err != nil {
		return err
	}
	options := r.Options
	options.Checks.Skip = slices.Concat(options.Checks.Skip, later, []string{"references"})
	checks, err := p.install.Precheck(ctx, options)
	for _, check := range checks {
		p.Findings.Add(check.Findings...)
	}
	hasKey := r.hasSigningKey()
	for _, f := range p.install.Findings {
		if !hasKey || f.Code != change.NewSigningKey.Code {
			p.Findings.Add(f)
		}
	}
	p.Installs = p.install.Version()
	return err
}

func (p *Plan) planApply(ctx context.Context) (*change.Plan, error) {
	plan, err := p.restore.Installation.PlanApply(ctx, p.restore.Charts, p.config)
	if err == nil {
		// The Service and the ConfigMap of a kept database have the names of the chart's.
		plan.Input.TakeOwnership = p.retires
	}
	return plan, err
}

// runInstall plans again, since the chart reads the Secrets that have just been restored.
func (p *Plan) runInstall(ctx context.Context, outcome *Outcome) error {
	if p.retires {
		if err := p.retireDatabase(ctx); err != nil {
			return err
		}
	}
	plan, err := p.planApply(ctx)
	if err != nil {
		return err
	}
	installed, err := plan.Run(ctx, p.restore.Options)
	outcome.Checks = installed.Checks
	outcome.Findings.Add(installed.Findings...)
	p.restore.Installation.Cluster.Refresh()
	return err
}
