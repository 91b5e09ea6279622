package change

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var catalogLeftOut = finding.Define("CatalogLeftOut", finding.Note,
	"Part or all of the catalog is not installed, because you lack a permission, a namespace is missing, or the "+
		"operator's older Tasks are kept.")

// CatalogPlan is the change to the catalog's release.
type CatalogPlan struct {
	// Catalog has the objects that the release is to hold, and those that leave it. It omits the objects that must be
	// left alone.
	*check.Catalog
	Helm    *release.Client
	Changes []drift.Change
	// NewRevision is true if Helm has work to do.
	NewRevision bool

	chart *release.Chart
}

func (p *Plan) planCatalog(ctx context.Context, chart *release.Chart) error {
	c, findings, err := p.decideCatalog(ctx, chart)
	// A ServiceAccount that was set up only for the main release must keep working.
	if cluster.IsDenied(err) {
		p.leaveOutCatalog(err.Error())
		return nil
	} else if err != nil {
		return err
	}
	p.Catalog, p.Input.Catalog = c, c.Catalog
	p.Findings.Add(slices.DeleteFunc(findings, func(f finding.Finding) bool { return slices.Contains(p.Findings, f) })...)
	return nil
}

func (p *Plan) leaveOutCatalog(reason string) {
	p.Catalog, p.Input.Catalog = nil, nil
	if *p.Input.Config.Effective().Catalog.Enabled {
		p.Findings.Add(catalogLeftOut.At(finding.Place{Path: "catalog"}, "the catalog is left out, since "+reason,
			"Grant the permissions in examples/review/rbac.yaml, or set catalog.enabled=false."))
	}
}

func (p *Plan) decideCatalog(ctx context.Context, chart *release.Chart) (*CatalogPlan, finding.List, error) {
	config, helm := p.Input.Config, p.Helm.Catalog()
	history, err := helm.History(ctx)
	if err != nil {
		return nil, nil, err
	}
	rendered, err := helm.Render(ctx, chart, config.Map())
	if err != nil {
		return nil, nil, refusal(config, err)
	}
	var findings finding.List
	if p.rollback.Number == 0 {
		if findings = manifest.Check(config, chart, rendered); findings.HasErrors() {
			return nil, nil, finding.Refuse(findings...)
		}
	}
	applied, current, err := inEffect(helm, history)
	if err != nil {
		return nil, nil, err
	}
	objects, err := drift.Read(ctx, p.Cluster, rendered.Objects, applied)
	if err != nil {
		return nil, nil, err
	}
	absent, err := p.absentNamespaces(ctx, rendered.Objects)
	if err != nil {
		return nil, nil, err
	}
	c := &CatalogPlan{
		Catalog: &check.Catalog{Release: helm.Ref, History: history, Values: config.Map()}, Helm: helm, chart: chart,
	}
	var leftAlone finding.List
	c.Objects, leftAlone = selectCatalog(objects, catalogRules{release: helm.Ref, version: p.Version(), absent: absent})
	for _, object := range c.Objects {
		if object.Wanted != nil {
			c.Target = append(c.Target, object.Wanted)
		}
	}
	trimInventory(c.Target)
	c.Changes = drift.Changes(c.Objects)
	// An object that is in the cluster and in no manifest has been adopted by an apply that was interrupted.
	unlisted := slices.ContainsFunc(c.Objects, func(o drift.Object) bool { return o.Applied == nil })
	c.NewRevision = len(c.Changes) > 0 || unlisted || history.Installed() && outdated(history, current, chart, config)
	return c, append(findings, leftAlone...), nil
}

// absentNamespaces returns those that the objects need and that the change does not make.
func (p *Plan) absentNamespaces(ctx context.Context, objects release.Objects) (absent []string, _ error) {
	seen := []string{"", p.Namespace}
	for _, object := range objects {
		if name := object.GetNamespace(); !slices.Contains(seen, name) {
			seen = append(seen, name)
			if live, err := p.Cluster.Lookup(ctx, namespaces, "", name); err != nil {
				return nil, err
			} else if live == nil {
				absent = append(absent, name)
			}
		}
	}
	return absent, nil
}

// mayInstallCatalog leaves the catalog out of the plan if it is new and the user may not install it.
func (p *Plan) mayInstallCatalog(ctx context.Context) error {
	if p.Catalog == nil || p.Catalog.History.Installed() || !p.Catalog.NewRevision {
		return nil
	}
	needed, err := check.ToWrite(p.Cluster, p.Catalog.Changes)
	if err != nil {
		return err
	}
	missing, err := p.Cluster.Missing(ctx, needed)
	if len(missing) > 0 {
		p.leaveOutCatalog("you may not " + strings.Join(cluster.Summarize(missing), "; "))
	}
	return err
}

// WriteCatalog brings the catalog's release to the plan, as soon as Tekton admits objects.
// It comes after Write, and the caller holds the lock.
func (p *Plan) WriteCatalog(ctx context.Context, options Options) error {
	if p.Catalog == nil || !p.Catalog.NewRevision {
		return nil
	}
	if err := p.writeCatalog(ctx, options); err != nil {
		p.catalogFailure = fmt.Errorf("installing the catalog: %w", err)
	}
	return p.catalogFailure
}

func (p *Plan) writeCatalog(ctx context.Context, options Options) error {
	c, deadline := p.Catalog, time.Now().Add(options.Checks.Wait)
	patience := func() time.Duration { return max(time.Until(deadline), 10*time.Second) }
	// Tekton's webhooks are not asked about a deletion.
	if slices.ContainsFunc(c.Changes, func(c drift.Change) bool { return c.Of.Wanted != nil && isTektons(c.Of.Wanted) }) {
		options.Progress.Step("Waiting until Tekton admits objects")
		if err := p.awaitTekton(ctx, options); err != nil {
			return err
		}
	}
	options.Progress.Status("")
	options.Progress.Step("Applying the catalog: %d objects change", len(c.Changes))
	selected := map[string]*unstructured.Unstructured{}
	for _, object := range c.Objects {
		if object.Wanted == nil {
			continue
		}
		selected[catalogKey(object.Wanted)] = object.Wanted
		if object.Live != nil && release.RefOf(object.Live) != c.Release {
			err := cluster.Poll(ctx, time.Second, patience(), func(ctx context.Context) (bool, error) {
				return p.adopt(ctx, object)
			})
			if err != nil {
				return fmt.Errorf("replacing the operator's %s: %w", object, err)
			}
		}
	}
	_, err := c.Helm.Deploy(ctx, c.chart, c.Values, release.DeployOptions{
		Blind: true, Patience: patience(),
		Edit: func(object *unstructured.Unstructured) *unstructured.Unstructured {
			if planned := selected[catalogKey(object)]; planned == nil || catalogKey(object) == inventoryKey {
				return planned
			}
			return object
		},
	})
	if err == nil {
		c.History, err = c.Helm.History(ctx)
	}
	return err
}

// catalogKey has no namespace, which a manifest may also give to a cluster-wide object.
// No two objects of the catalog have the same kind and name.
func catalogKey(object *unstructured.Unstructured) string {
	return object.GetKind() + "/" + object.GetName()
}

func isTektons(object *unstructured.Unstructured) bool {
	return object.GroupVersionKind().Group == "tekton.dev"
}

func (p *Plan) awaitTekton(ctx context.Context, options Options) error {
	for _, crd := range p.Input.Target.Objects.OfKind("CustomResourceDefinition") {
		if len(p.Catalog.Target.OfKind(cluster.Text(crd, "spec", "names", "kind"))) > 0 {
			if err := p.Cluster.AwaitKind(ctx, crd); err != nil {
				return err
			}
		}
	}
	return check.AwaitTekton(ctx, p.Input, !options.NoWait, options.Checks)
}

// adopt gives one of the operator's objects the catalog's content, in place, so that no run finds it missing.
// Helm's own adoption would leave every field that the manifest lacks.
func (p *Plan) adopt(ctx context.Context, o drift.Object) (done bool, _ error) {
	resource, err := p.Cluster.Resource(o.Wanted.GroupVersionKind(), o.Wanted.GetNamespace())
	if err != nil {
		return false, err
	}
	live, err := resource.Get(ctx, o.Wanted.GetName(), metav1.GetOptions{})
	switch {
	case cluster.IsAbsent(err):
		return true, nil
	case err != nil:
		return false, err
	case !leftByOperator(live):
		return true, nil // It is ours by now, or else somebody's own, which Helm refuses to touch.
	case check.ImmutableChange(drift.Object{Wanted: o.Wanted, Live: live}) != "":
		return true, resource.Delete(ctx, live.GetName(), *metav1.NewRVDeletionPrecondition(live.GetResourceVersion()))
	}
	adopted, err := fields.Adopt(live, p.Catalog.Helm.WithOwnership(o.Wanted))
	if err == nil {
		_, err = resource.Update(ctx, adopted, metav1.UpdateOptions{FieldManager: release.FieldManager})
	}
	return true, err
}
