package change

import (
	"context"
	"errors"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var tenantsNeedSync = finding.Define("TenantsNeedSync", finding.Note,
	"Without the agent, `apply` sets up the namespaces that exist, and `tenants sync` must do it for new ones.")

// SetUpTenants does the agent's work once where there is no agent, so that a team's first run finds its
// ServiceAccount. A problem in a user namespace must not fail the install, so all findings are at most warnings.
func (s *Installation) SetUpTenants(
	ctx context.Context, v values.Values, progress Progress,
) (tenants int, findings finding.List) {
	needed := *v.Tenants.ServiceAccount.Enabled || *v.Tenants.CABundles.Enabled || v.Scheduler.TenantClusterQueue() != ""
	if v.HasAgent() || !needed {
		return 0, nil
	}
	tenants, findings, err := s.syncTenants(ctx, v, progress)
	for i := range findings {
		if findings[i].Severity == finding.Error {
			findings[i].Severity = finding.Warning
		}
	}
	cause := "the user namespaces that exist are set up, but no agent runs to set up new ones"
	if err != nil {
		tenants, cause = 0, "the user namespaces are not set up: "+err.Error()
	}
	return tenants, append(findings, tenantsNeedSync.At(finding.Place{Path: "tenants"}, cause,
		"Run `helm osp tenants sync` for each new namespace, or add the agent with `helm osp apply --agent`."))
}

func (s *Installation) syncTenants(ctx context.Context, v values.Values, progress Progress) (int, finding.List, error) {
	needed := cluster.Permission{Verb: "create", Resource: "configmaps"}
	if *v.Tenants.ServiceAccount.Enabled {
		needed.Resource = "serviceaccounts"
	}
	if may, err := s.Cluster.Can(ctx, needed); err != nil {
		return 0, nil, err
	} else if !may {
		return 0, nil, errors.New("you may not " + needed.String() + " in every namespace")
	}
	client, err := tenant.NewClient(s.Cluster.Config)
	if err != nil {
		return 0, nil, err
	}
	survey, err := tenant.NewSurvey(ctx, client, tenant.SettingsOf(v))
	if err != nil {
		return 0, nil, err
	}
	if len(survey.Changes()) > 0 {
		progress.Step("Setting up %d user namespaces", survey.Tenants)
	}
	defer progress.Status("")
	_, failures, err := survey.Apply(ctx, func(done, total int) {
		progress.Status("Setting up namespaces: %d of %d", done, total)
	})
	return survey.Tenants, append(survey.Findings, failures...), err
}
