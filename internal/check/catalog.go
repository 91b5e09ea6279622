package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Catalog is the second release, as the checks see it.
type Catalog struct {
	Release release.Ref
	History release.History
	// Values and Target are what is to be installed or, after the change, what should be there.
	Values map[string]any
	Target release.Objects
	// Objects pairs the target with the cluster, before a change.
	Objects []drift.Object
}

func catalog(ctx context.Context, in *Input) (findings finding.List, _ error) {
	c := in.Catalog
	switch {
	case c == nil:
		return nil, skipped("you may not read or install it")
	case len(c.Target) == 0 && !*in.values().Catalog.Enabled:
		return nil, skipped("catalog.enabled is off")
	}
	objects, err := drift.Read(ctx, in.Cluster, c.Target, nil)
	if cluster.IsDenied(err) {
		return nil, skipped("you may not read its objects")
	} else if err != nil {
		return nil, err
	}
	place := finding.Place{Object: "release " + c.Release.String()}
	if !c.History.Installed() {
		// Argo CD makes no release, but it does make the ConfigMap that lists the catalog.
		if !slices.ContainsFunc(objects, func(o drift.Object) bool {
			return o.Live != nil && o.Live.GetName() == c.Release.Name
		}) {
			return finding.List{catalogAbsent.At(place, "it is not installed, so Pipelines that call git-clone or buildah fail",
					"Run `helm osp apply`, or install the chart "+release.CatalogName+" with the same values.")},
				skipped("it is not installed")
		}
		return differences(drift.Changes(objects), false), nil
	}
	findings = unfinished(c.Release, c.History)
	sections := []string{"catalog", "images", "version"}
	if !source.SameValues(only(c.Values, sections), only(in.Config.Map(), sections)) {
		findings.Add(configDrift.At(place, "its values are not those of the release "+in.Release.Name,
			"Upgrade it with the same values, or run `helm osp apply`."))
	}
	objects = slices.DeleteFunc(objects, func(o drift.Object) bool {
		replaced := o.Live != nil && release.RefOf(o.Live) != c.Release
		if replaced {
			findings.Add(OwnObjectKept(o))
		}
		return replaced
	})
	return append(findings, differences(drift.Changes(objects), true)...), nil
}

func only(values map[string]any, sections []string) map[string]any {
	part := map[string]any{}
	for _, section := range sections {
		part[section] = values[section]
	}
	return part
}

// OwnObjectKept is the note for an object of the catalog whose name somebody else has taken.
func OwnObjectKept(o drift.Object) finding.Finding {
	return catalogObjectKept.At(placeOf(o.Live), "it is not the catalog's, so it stays as it is",
		"To get the catalog's instead, delete it and run `helm osp apply`.")
}

// AwaitTekton waits until Tekton admits objects. Its webhook fails closed from the moment that its pod writes the
// rules, which is before that pod serves. With validated, it first gives the new webhook the time to take over, so
// that the catalog is validated by the version of Tekton that it is for.
func AwaitTekton(ctx context.Context, in *Input, validated bool, options Options) error {
	in.deadline, in.options = time.Now().Add(options.Wait), options
	if validated && in.runs(pipelinesWebhook) && !slices.Contains(options.Skip, "webhooks") {
		// If it does not take over, the checks after the change say why.
		if _, err := (Check{settles: true, run: pipelinesWebhookServes}).settle(ctx, in); ctx.Err() != nil {
			return err
		}
	}
	var refusal error
	err := cluster.Poll(ctx, time.Second/2, max(time.Until(in.deadline), 5*time.Second),
		func(ctx context.Context) (_ bool, err error) {
			refusal, err = webhookProbes[0].good.send(ctx, in.Cluster, in.Release.Namespace)
			if !cluster.IsTransient(refusal) && !cluster.IsAbsent(refusal) {
				return true, err // Any other answer is about the probe, and shows that the webhooks are there.
			}
			in.waiting(webhookFailing.At(finding.Place{Object: "Deployment/" + pipelinesWebhook}, refusal.Error(), ""))
			return false, nil
		})
	switch {
	case errors.Is(err, cluster.ErrTimeout):
		return fmt.Errorf("the cluster does not admit Tasks: %w", refusal)
	case cluster.IsDenied(err):
		return nil
	}
	return err
}

func pipelinesWebhookServes(ctx context.Context, in *Input) (finding.List, error) {
	findings, err := in.rolledOut(ctx, in.Target.Objects.Find("Deployment", pipelinesWebhook))
	if findings != nil || err != nil {
		return findings, err
	}
	return in.probeWebhook(ctx, webhookProbes[0])
}
