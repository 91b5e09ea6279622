package takeover

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Plan is what a takeover would do.
type Plan struct {
	Namespace string `json:"namespace"`
	// Running is the operator's release, and Version the one that the chart will run.
	Running string `json:"running"`
	Version string `json:"version"`
	// Stopped run the operator, and Retired are what it ran and the chart does not.
	Stopped []Ref `json:"stopped"`
	Retired []Ref `json:"retired"`
	// Adopted change in place. Of the workloads among them, Restarted get new pods.
	Adopted   []Ref         `json:"adopted"`
	Restarted []Ref         `json:"restarted"`
	Replaced  []Ref         `json:"replaced"`
	Images    []ImageChange `json:"images"`
	// Components are those whose version changes.
	Components []ComponentChange `json:"components"`
	Catalog    CatalogChange     `json:"catalog"`
	// LeftInPlace counts, by kind, what is released and stays without an owner.
	LeftInPlace map[string]int `json:"leftInPlace"`
	Retention   string         `json:"retention"`
	// NoLonger is what will not happen any more.
	NoLonger []string `json:"noLonger"`

	// Conversion has the configuration. Its trace is empty where an OpenShiftPipelineConfig wins.
	Conversion *migrate.Result `json:"-"`
	claims     []claim
}

// Plan only reads. It returns a finding.Refusal where an error leaves no plan to show.
func (t *Takeover) Plan(ctx context.Context) (*Plan, finding.List, error) {
	if t.Site.TektonConfig == nil {
		return nil, nil, finding.Refuse(nothingToDo.At(finding.Place{},
			"the cluster has no TektonConfig, so there is nothing to take over",
			"`helm osp apply` installs the chart, and `migrate -f` converts a file."))
	}
	if err := t.mayRun(ctx); err != nil {
		return nil, nil, err
	}
	operator, err := t.findOperator(ctx)
	if err != nil {
		return nil, nil, err
	}
	p := &Plan{Namespace: t.Site.Namespace, Running: cluster.Text(t.Site.TektonConfig, "status", "version"), Stopped: cluster.KeysOf(operator.running())}
	findings, err := t.refusals(ctx, p, operator)
	if err != nil {
		return nil, nil, err
	}
	var converted finding.List
	p.Conversion, converted, err = t.convert(ctx)
	if findings.Add(converted...); err != nil || p.Conversion == nil || findings.HasErrors() {
		return nil, nil, cmp.Or(err, finding.Refuse(findings...))
	}

	target, err := t.Site.PlanApply(ctx, t.Charts, p.Conversion.Config)
	if err == nil && t.KeepImages {
		var invalid finding.List
		if p.Conversion.Config, invalid = p.Conversion.Config.With(keeping(imageChanges(target, operator))); p.Conversion.Config == nil {
			return nil, nil, finding.Refuse(append(findings, invalid...)...)
		}
		target, err = t.Site.PlanApply(ctx, t.Charts, p.Conversion.Config)
	}
	if refusal, refused := errors.AsType[finding.Refusal](err); refused {
		err = finding.Refuse(append(findings, refusal.Findings...)...)
	}
	if err != nil {
		return nil, nil, err
	}
	p.Images = imageChanges(target, operator)
	p.Components = componentChanges(target.Subject.Objects, p.Images)
	if p.claims, err = t.findClaims(ctx); err != nil {
		return nil, nil, err
	}
	if p.Retired, err = t.retired(ctx, target, p.claims); err != nil {
		return nil, nil, err
	}
	p.describe(target)
	unsafe, err := t.precheck(ctx, target)
	return p, slices.Concat(findings, unsafe, goingBack(p.Components), handEdits(target), t.agentFindings(p.Conversion.Config)), err
}

func (t *Takeover) convert(ctx context.Context) (*migrate.Result, finding.List, error) {
	if t.Site.Object == nil {
		result, findings, err := t.Site.Convert(ctx, t.Site.Cluster, migrate.Options{Sets: t.Sets, Validator: t.Charts.Validator})
		// The plan says these in its own words.
		return result, slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Code == "SettingNeedsAgent" || f.Code == "RetentionInEffect" }), err
	}
	config, findings, err := t.Site.Config(ctx, t.Site.Cluster, t.Charts.Validator, t.Sets)
	if config == nil {
		return nil, findings, err
	}
	return &migrate.Result{Config: config, Namespace: t.Site.Namespace}, findings, nil
}

func (t *Takeover) precheck(ctx context.Context, target *change.Plan) (finding.List, error) {
	subject := *target.Subject
	subject.TakeOwnership = true
	subject.Handover = &check.Handover{From: []owner.Kind{owner.Operator}, Replaces: hasVersionedSelector}
	leaving, err := drift.Read(ctx, t.Site.Cluster, nil, check.Finalizing(t.Site.Namespace))
	if err != nil {
		return nil, err
	}
	subject.Objects = slices.Concat(subject.Objects, leaving)
	results, err := check.Run(ctx, check.Pre, &subject, t.Options.Checks)
	return report.Report{Findings: target.Findings, Checks: results}.All(), err
}

func (p *Plan) describe(target *change.Plan) {
	effective := p.Conversion.Config.Effective()
	p.Version, p.Retention = target.Version(), migrate.RunRetention(effective)
	p.NoLonger = append(effective.NeedsAgent(), "OLM or the operator updates the product: `helm osp apply` does",
		"edits by hand to the product's objects are undone: `helm osp check` finds them",
		"changes to the cluster's proxy and TLS profile are followed: `helm osp check` finds them")
	if *effective.ManualApprovalGate.Enabled {
		p.NoLonger = append(p.NoLonger, "every user may approve: approvers need `edit` in the namespace, "+
			"or a RoleBinding to the ClusterRole manual-approval-gate-approver")
	}
	accounted := map[Ref]bool{}
	for _, object := range target.Subject.Objects {
		if object.Wanted == nil || object.Live == nil {
			continue
		}
		ref := cluster.KeyOf(object.Live)
		accounted[ref] = true
		if check.ImmutableChange(object) != "" {
			p.Replaced = append(p.Replaced, ref)
			continue
		}
		p.Adopted = append(p.Adopted, ref)
		// The operator's hash among the pod's labels goes, so every workload with pods rolls.
		if ref.IsWorkload() && replicas(object.Live) > 0 {
			p.Restarted = append(p.Restarted, ref)
		}
	}
	replaced, added := catalogChanges(target)
	p.Catalog = CatalogChange{Replaced: cluster.KeysOf(replaced), Added: added}
	for _, ref := range slices.Concat(p.Retired, p.Catalog.Replaced) {
		accounted[ref] = true
	}
	p.LeftInPlace = map[string]int{}
	for _, c := range p.claims {
		if !accounted[c.Ref] {
			p.LeftInPlace[c.Kind]++
		}
	}
}

// superseded matches the operator's helpers for which the agent or the chart stands in.
var superseded = regexp.MustCompile(`^(tekton-operators?-proxy-.*|proxy-webhook-certs|tekton-resource-pruner(-.*)?|postgres-upgrade-scripts|` +
	`pipelines-as-code-monitoring|openshift-(chains|pruner|triggers|results-api|results-watcher)-monitor)$`)

// retired returns what must not stay once the chart runs, with the webhook configurations
// first: they fail closed, so each goes before the pod that serves it.
func (t *Takeover) retired(ctx context.Context, target *change.Plan, claims []claim) ([]Ref, error) {
	wanted := func(kind, name string) bool { return target.Subject.Target.Objects.Find(kind, name) != nil }
	configurations, err := t.webhooksOf(ctx, claims)
	if err != nil {
		return nil, err
	}
	webhooks := filter(cluster.KeysOf(configurations), func(ref Ref) bool { return !wanted(ref.Kind, ref.Name) })
	var others []Ref
	for _, c := range claims {
		// A controller that the chart does not adopt would run beside the chart's, or unattended.
		// A policy would go on closing pods, with nobody to keep it right.
		runs := (c.IsWorkload() || c.Kind == "HorizontalPodAutoscaler" || c.Kind == "NetworkPolicy") && c.Name != "tkn-cli-serve"
		if cmp.Or(c.Namespace, t.Site.Namespace) == t.Site.Namespace && !wanted(c.Kind, c.Name) && !c.IsWebhookConfiguration() && (runs || superseded.MatchString(c.Name)) {
			others = append(others, c.Ref)
		}
	}
	return append(cluster.SortKeys(webhooks), cluster.SortKeys(others)...), nil
}

func (t *Takeover) agentFindings(config *values.Config) finding.List {
	lost := config.Effective().NeedsAgent()
	if lost == nil || t.WithoutAgent {
		return nil
	}
	return finding.List{agentMissing.At(finding.Place{Path: "agent.image"}, "without it, this stops: "+strings.Join(lost, "; "),
		"Add --agent or --set agent.image=IMAGE, or accept that with --without-agent.")}
}
