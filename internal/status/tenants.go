package status

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var notSetUp = finding.Define("TenantNotSetUp", finding.Warning,
	"A user namespace lacks the default ServiceAccount for runs, or another object that every user namespace "+
		"should have.")

// Tenant is one user namespace.
type Tenant struct {
	Namespace string `json:"namespace"`
	// SCC is "" where the ServiceAccount pipeline is bound to none.
	SCC       string       `json:"scc"`
	Retention string       `json:"retention"`
	Faults    finding.List `json:"faults"`
}

// Tenants describes every user namespace, or only some. namespace is the install namespace.
func Tenants(
	ctx context.Context, c *cluster.Client, namespace string, v values.Values, only []string,
) ([]Tenant, error) {
	settings := tenant.SettingsOf(v)
	settings.Only = only
	view, err := loadView(ctx, c, settings)
	if err != nil {
		return nil, err
	}
	runs, err := loadRuns(ctx, c, new(health.Counts), new(health.Counts))
	if err != nil {
		return nil, err
	}
	stuck := map[string]finding.List{}
	for _, f := range (health.Diagnosis{Namespace: namespace, Lookup: c.Lookup}).Findings(ctx, runs) {
		where := strings.Split(f.Place.Object, "/")[1]
		stuck[where] = append(stuck[where], f)
	}
	tenants := []Tenant{}
	for _, found := range view.Tenants() {
		plan, err := view.Plan(ctx, found.Name)
		if err != nil {
			return nil, err
		}
		t := Tenant{Namespace: found.Name, SCC: view.GrantedSCC(found.Name), Faults: append(finding.List{}, plan.Findings...)}
		if changes := plan.Changes(); len(changes) > 0 {
			t.Faults.Add(notSetUp.At(finding.Place{Object: "Namespace/" + found.Name},
				fmt.Sprintf("it needs %d changes, such as: %s", len(changes), changes[0]),
				"helm osp tenants sync --namespaces "+found.Name))
		}
		var faults finding.List
		t.Retention, faults = retention(v, found)
		t.Faults.Add(append(faults, stuck[found.Name]...)...)
		tenants = append(tenants, t)
	}
	return tenants, nil
}

// retention names everything that deletes the runs of a namespace.
func retention(v values.Values, namespace metav1.Object) (string, finding.List) {
	pruner, findings := pruning(v, namespace)
	return strings.Join(append([]string{pruner}, migrate.OtherDeleters(v)...), "; "), findings
}

func pruning(v values.Values, namespace metav1.Object) (string, finding.List) {
	policy, scheduled := prune.PolicyOf(v)
	switch {
	case !*v.Pruner.Enabled:
		return "not pruned", nil
	case !scheduled:
		return "as set in pruner.event", nil
	}
	policy, findings := policy.For(namespace)
	if !v.HasAgent() && policy.Schedule != "" {
		return strings.Replace(policy.String(), fmt.Sprintf("at %q", policy.Schedule), "when you run prune", 1), findings
	}
	return policy.String(), findings
}

func loadView(ctx context.Context, c *cluster.Client, settings tenant.Settings) (*tenant.View, error) {
	client, err := tenant.NewClient(c.Config)
	if err != nil {
		return nil, err
	}
	return tenant.Load(ctx, client, settings)
}

// loadRuns returns the runs that it has read, even if it also returns an error.
func loadRuns(ctx context.Context, c *cluster.Client, counts ...*health.Counts) ([]*health.Runs, error) {
	var loading errgroup.Group
	runs := health.NewRuns(c)
	for i, some := range runs {
		loading.Go(func() (err error) {
			*counts[i], err = some.Load(ctx)
			return err
		})
	}
	return runs, loading.Wait()
}

// namespaces finds the user namespaces that lack the default ServiceAccount of runs, and a pruner that is behind.
func namespaces(ctx context.Context, in *check.Input) (findings finding.List, _ error) {
	view, err := loadView(ctx, in.Cluster, tenant.Settings{})
	if err != nil {
		return nil, err
	}
	v := in.Config.Effective()
	if policy, on := prune.PolicyOf(v); on && v.HasAgent() {
		if findings, err = health.Pruner(ctx, in.Cluster, in.Release.Namespace, policy, view.Tenants); err != nil {
			return nil, err
		}
	}
	account := in.RunServiceAccount()
	if account == "default" {
		return findings, nil
	}
	has := map[string]bool{in.Release.Namespace: true}
	for found, err := range in.Cluster.Each(ctx, corev1.SchemeGroupVersion.WithResource("serviceaccounts"), "",
		metav1.ListOptions{FieldSelector: "metadata.name=" + account}) {
		if err != nil {
			return findings, err
		}
		has[found.Namespace] = true
	}
	count, first := 0, ""
	for _, t := range view.Tenants() {
		if !has[t.Name] && time.Since(t.CreationTimestamp.Time) > 30*time.Second {
			count, first = count+1, cmp.Or(first, t.Name)
		}
	}
	if remedy := "Create it there, or remove pipelines.defaults.serviceAccount."; count > 0 {
		if account == tenant.ServiceAccountName {
			remedy = "The agent sets up each namespace. To do it once:\nhelm osp tenants sync"
		}
		findings.Add(notSetUp.At(finding.Place{Object: "Namespace/" + first},
			fmt.Sprintf("it lacks the ServiceAccount %s, so a run there would fail (namespaces like it: %d)", account,
				count), remedy))
	}
	return findings, nil
}
