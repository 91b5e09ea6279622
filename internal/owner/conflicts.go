package owner

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	splitOwnership = finding.Define("CRDOwnershipSplit", finding.Error,
		"More than one installer owns Tekton's CRDs, so an update by one of them leaves the cluster half updated.")
	halfUpdated = finding.Define("HalfUpdated", finding.Error,
		"A component's CRDs and its controller are from different versions.")
	packageInTwoCatalogs = finding.Define("PackageInTwoCatalogs", finding.Warning,
		"Two OLM catalogs offer the package that owns a CRD.")
	// Terminating is shared with the checks before a change.
	Terminating = finding.Define("CRDTerminating", finding.Error,
		"A CRD is being deleted, and every object of its kind with it.")
	conversionNowhere = finding.Define("ConversionWebhookMissing", finding.Error,
		"A CRD's conversion webhook names a Service that does not exist.")
	conversionDown = finding.Define("ConversionWebhookDown", finding.Warning,
		"No ready pod serves a CRD's conversion webhook, so its objects can be read only in their stored version.")
)

// TerminatingCRD is the finding for a CRD that is being deleted.
func TerminatingCRD(name string) finding.Finding {
	return Terminating.At(place(name), "it is being deleted, and its objects with it",
		"This cannot be undone. Save the objects that are left (`oc get "+name+
			" -A -o yaml`), wait until it is gone, and apply again.")
}

func place(crd string) finding.Place { return finding.Place{Object: "CustomResourceDefinition/" + crd} }

// Conflicts reports what is wrong with the surveyed CRDs.
func Conflicts(ctx context.Context, c *cluster.Client, crds []CRD) (finding.List, error) {
	findings := append(split(crds), twoCatalogs(ctx, c, crds)...)
	for _, crd := range crds {
		if crd.live.DeletionTimestamp != nil {
			findings.Add(TerminatingCRD(crd.Name))
		}
	}
	for _, find := range []func(context.Context, *cluster.Client, []CRD) (finding.List, error){workloads, conversions} {
		found, err := find(ctx, c, crds)
		if err != nil {
			return nil, err
		}
		findings.Add(found...)
	}
	return findings, nil
}

// split reports CRDs that belong to different installers. It looks only at the components' CRDs, because the
// operator's own CRDs are expected to have another owner than the ones that it creates.
func split(crds []CRD) finding.List {
	owned := map[string][]string{}
	for _, crd := range crds {
		for _, o := range crd.Owners {
			if o.Kind == Operator {
				o.Name = ""
			}
			if component.Reconciler(crd.live.Spec.Group) != "" && o.Kind != None {
				owned[o.String()] = append(owned[o.String()], crd.Name)
			}
		}
	}
	if len(owned) < 2 {
		return nil
	}
	var shares []string
	for _, o := range slices.Sorted(maps.Keys(owned)) {
		shares = append(shares, fmt.Sprintf("%s owns %d, such as %s", o, len(owned[o]), owned[o][0]))
	}
	return finding.List{splitOwnership.At(finding.Place{}, strings.Join(shares, "; "),
		"Keep one installer. Stop the other without letting it delete a CRD, and remove its labels, annotations and "+
			"owner references. For the operator, `helm osp migrate --apply` does that.")}
}

// retiredCRDs stay on a cluster that ran an older Pipelines, and no current version updates them.
var retiredCRDs = []string{
	"clustertasks.tekton.dev", "conditions.tekton.dev", "pipelineresources.tekton.dev", "runs.tekton.dev",
}

// workloads compares the CRDs with the controllers that run, and looks for a second set of those.
func workloads(ctx context.Context, c *cluster.Client, crds []CRD) (findings finding.List, err error) {
	all, err := tektonWorkloads(ctx, c)
	if err != nil {
		return nil, err
	}
	namespace, err := release.Locate(ctx, c)
	if err != nil {
		return nil, err
	}
	for _, w := range all {
		i := slices.IndexFunc(crds, func(crd CRD) bool {
			return component.Reconciler(crd.live.Spec.Group) == w.Name && !slices.Contains(retiredCRDs, crd.Name) &&
				disagree(crd.live, &w)
		})
		// If the chart is installed, `apply` cannot update a controller elsewhere.
		if i < 0 || namespace != "" && w.Namespace != namespace {
			continue
		}
		if namespace == "" {
			if genuine, err := w.isGenuine(ctx, c, controllerRight); err != nil {
				return nil, err
			} else if !genuine {
				continue
			}
		}
		findings.Add(halfUpdated.At(place(crds[i].Name),
			fmt.Sprintf("it is from %s, but %s is from %s", crds[i].live.Labels[componentVersionLabel], w,
				w.Labels[componentVersionLabel]),
			"Finish the update with the installer that owns them. For this chart, run `helm osp apply`."))
	}
	left, err := leftBehind(ctx, c, namespace, all)
	return append(findings, left...), err
}

// disagree reports whether the versions of a CRD and its controller conflict. Newer CRDs from the same chart are
// fine, because that is what a pinned version gives.
func disagree(crd, controller metav1.Object) bool {
	const chart = "helm.sh/chart"
	theirs, err := version.ParseGeneric(crd.GetLabels()[componentVersionLabel])
	running, otherErr := version.ParseGeneric(controller.GetLabels()[componentVersionLabel])
	if err != nil || otherErr != nil || theirs.EqualTo(running) {
		return false
	}
	return theirs.LessThan(running) || crd.GetLabels()[chart] == "" ||
		crd.GetLabels()[chart] != controller.GetLabels()[chart]
}

func conversions(ctx context.Context, c *cluster.Client, crds []CRD) (findings finding.List, err error) {
	seen := map[string]bool{}
	for _, crd := range crds {
		conversion := crd.live.Spec.Conversion
		if conversion == nil || conversion.Webhook == nil || conversion.Webhook.ClientConfig == nil ||
			conversion.Webhook.ClientConfig.Service == nil {
			continue
		}
		service := conversion.Webhook.ClientConfig.Service
		name := service.Namespace + "/" + service.Name
		if seen[name] {
			continue
		}
		seen[name] = true
		_, err := c.Kube.CoreV1().Services(service.Namespace).Get(ctx, service.Name, metav1.GetOptions{})
		if cluster.IsAbsent(err) {
			findings.Add(conversionNowhere.At(place(crd.Name),
				"its conversion webhook is the Service "+name+", which does not exist",
				"Run `helm osp apply`, which brings the Service back and points the CRDs at it."))
			continue
		}
		serves := false
		if err == nil {
			serves, err = c.Serves(ctx, service.Namespace, service.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("looking for the conversion webhook of %s: %w", crd.Name, err)
		}
		if !serves {
			findings.Add(conversionDown.At(place(crd.Name),
				"no ready pod serves its conversion webhook, the Service "+name, "`helm osp check` says why."))
		}
	}
	return findings, nil
}
