package takeover

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Plan is what a takeover would do.
type Plan struct {
	// Installer is "operator", or "manifests" for a Tekton that runs without one.
	Installer string `json:"installer"`
	Namespace string `json:"namespace"`
	// Running is the operator's version, or that of Pipelines where there is no operator. Version is the version that
	// the chart will run.
	Running string `json:"running"`
	Version string `json:"version"`
	// Stopped run the operator, and Retired are what it ran and the chart does not.
	Stopped []Ref `json:"stopped"`
	Retired []Ref `json:"retired"`
	// Moved are stopped, and run in the release's namespace from then on. Copied go there with them.
	Moved  []Ref `json:"moved,omitempty"`
	Copied []Ref `json:"copied,omitempty"`
	// Releases are those of another chart, which Helm no longer knows afterwards.
	Releases []release.Ref `json:"releases,omitempty"`
	// Untouched are workloads that go on running, and that the chart does not manage.
	Untouched []Ref `json:"untouched,omitempty"`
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
	from       installer
	claims     []claim
	manifests  *manifestsRecord
}

// Plan only reads. It returns a finding.Refusal where an error leaves no plan to show.
func (t *Takeover) Plan(ctx context.Context) (*Plan, finding.List, error) {
	from, err := t.detect(ctx)
	if err == nil {
		err = t.mayRun(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	found, findings, err := from.survey(ctx)
	if err != nil {
		return nil, nil, err
	}
	p := &Plan{
		Installer: from.procedure().name, Namespace: t.Installation.Namespace, Running: found.running, from: from,
		manifests: found.record,
	}
	target, more, err := t.planRelease(ctx, p, found, findings.HasErrors())
	if refusal, refused := errors.AsType[finding.Refusal](err); refused {
		err = finding.Refuse(slices.Concat(findings, more, refusal.Findings)...)
	}
	if err != nil {
		return nil, nil, err
	}
	findings.Add(more...)
	p.Images = imageChanges(target, found)
	p.Components = componentChanges(found.versions, target, p.Images)
	for _, find := range []func() (finding.List, error){
		func() (finding.List, error) { return from.complete(ctx, p, found, target) },
		func() (finding.List, error) { return t.heldByGit(ctx, found, target) },
		func() (finding.List, error) { return t.breakages(ctx, found, target) },
		func() (finding.List, error) { return t.precheck(ctx, from, found.record, target, found.database) },
	} {
		if more, err = find(); err != nil {
			return nil, nil, err
		}
		findings.Add(more...)
	}
	p.describe(target)
	return p, slices.Concat(findings, goingBack(p.Components), t.agentFindings(p.Conversion.Config)), nil
}

// planRelease converts the settings, and plans the release that has them. ruledOut stops it after the conversion.
func (t *Takeover) planRelease(
	ctx context.Context, p *Plan, found *install, ruledOut bool,
) (*change.Plan, finding.List, error) {
	version, findings, err := t.version(ctx, found)
	if err != nil || findings.HasErrors() {
		return nil, findings, cmp.Or(err, finding.Refuse())
	}
	var converted finding.List
	p.Conversion, converted, err = t.convert(ctx, p.from, found, version)
	if findings.Add(converted...); err != nil || p.Conversion == nil || ruledOut || findings.HasErrors() {
		return nil, findings, cmp.Or(err, finding.Refuse())
	}
	target, err := t.Installation.PlanApply(ctx, t.Charts, p.Conversion.Config)
	if err == nil && t.KeepImages {
		var invalid finding.List
		p.Conversion.Config, invalid = p.Conversion.Config.With(keeping(imageChanges(target, found)))
		if p.Conversion.Config == nil {
			return nil, findings, finding.Refuse(invalid...)
		}
		target, err = t.Installation.PlanApply(ctx, t.Charts, p.Conversion.Config)
	}
	return target, findings, err
}

func (t *Takeover) convert(
	ctx context.Context, from installer, found *install, version string,
) (*migrate.Result, finding.List, error) {
	if t.Installation.Object != nil {
		config, findings, err := t.Installation.Config(ctx, t.Installation.Cluster, t.Charts.Validator, t.Sets)
		if config == nil {
			return nil, findings, err
		}
		return &migrate.Result{Config: config, Namespace: t.Installation.Namespace}, findings, nil
	}
	options := migrate.Options{Base: renamedFlags(found), Sets: t.Sets, Validator: t.Charts.Validator}
	options.Base["version"] = version
	result, findings, err := from.convert(ctx, found, options)
	// The plan says these in its own words.
	return result, slices.DeleteFunc(findings, func(f finding.Finding) bool {
		return f.Code == "SettingNeedsAgent" || f.Code == "RetentionInEffect" || f.Place.Path == "status.version"
	}), err
}

// precheck runs the checks before a change. database is the format of the Results volume, if the chart cannot open
// that.
func (t *Takeover) precheck(
	ctx context.Context, from installer, record *manifestsRecord, target *change.Plan, database string,
) (finding.List, error) {
	input := target.Input.ForTakeover(check.Handover{Replaces: hasVersionedSelector, Database: database})
	if err := from.handOver(ctx, input, record); err != nil {
		return nil, err
	}
	results, err := check.Run(ctx, check.Pre, input, t.Options.Checks)
	return report.Report{Findings: target.Findings, Checks: results}.All(), err
}

func (p *Plan) describe(target *change.Plan) {
	effective := p.Conversion.Config.Effective()
	p.Version, p.Retention = target.Version(), migrate.RunRetention(effective)
	p.NoLonger = append(effective.NeedsAgent(), p.NoLonger...)
	if *effective.ManualApprovalGate.Enabled {
		p.NoLonger = append(p.NoLonger, "every user may approve: approvers need `edit` in the namespace, "+
			"or a RoleBinding to the ClusterRole manual-approval-gate-approver")
	}
	accounted := map[Ref]bool{}
	for _, object := range target.Input.Objects {
		if object.Wanted == nil || object.Live == nil || isOperatorCRD(object.Live) {
			continue
		}
		ref := cluster.KeyOf(object.Live)
		accounted[ref] = true
		if check.ImmutableChange(object) != "" {
			p.Replaced = append(p.Replaced, ref)
			continue
		}
		p.Adopted = append(p.Adopted, ref)
		// The pods get the chart's labels, so every workload with pods rolls.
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

func (t *Takeover) agentFindings(config *values.Config) finding.List {
	lost := config.Effective().NeedsAgent()
	if lost == nil || t.WithoutAgent {
		return nil
	}
	return finding.List{agentMissing.At(finding.Place{Path: "agent.image"},
		"without it, this stops: "+strings.Join(lost, "; "),
		"Add --agent or --set agent.image=IMAGE, or accept that with --without-agent.")}
}
