package owner

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	otherTektonRunning = finding.Define("OtherTektonRunning", finding.Error,
		"Another installation of Tekton is running. Adopting its objects would drop its settings and leave its "+
			"signing key behind.")
	otherTektonLeft = finding.Define("OtherTektonLeft", finding.Warning,
		"Workloads of another installation of Tekton still run beside this one.")

	tektonImage = regexp.MustCompile(`tekton|pipelines`)
	// controllerRight is a permission that the controllers of Pipelines, Chains and Results all need.
	controllerRight = cluster.Permission{Verb: "watch", Group: "tekton.dev", Resource: "taskruns"}
)

const partOfLabel = "app.kubernetes.io/part-of"

// components holds the names and the part-of labels of the chart's workloads. Upstream's manifests have the same.
type components map[string]bool

func (c components) add(name string, labels map[string]string) {
	c[name] = true
	if part := labels[partOfLabel]; part != "" {
		c[part] = true
	}
}

// OtherTekton refuses a change that would adopt the objects of a Tekton that still runs. It says
// nothing if the change adopts nothing, or about a component that the values leave to someone else.
func OtherTekton(
	ctx context.Context, c *cluster.Client, ours release.Ref, objects []drift.Object,
) (finding.List, error) {
	wanted, adopts := components{}, false
	for _, o := range objects {
		if o.Wanted == nil {
			continue
		}
		if kind := o.Wanted.GetKind(); kind == deployment || kind == statefulSet {
			wanted.add(o.Wanted.GetName(), o.Wanted.GetLabels())
		}
		adopts = adopts || o.Live != nil && o.Applied == nil && !release.IsFromOurCharts(o.Live) &&
			unmarked[o.Live.GetName()] == ""
	}
	if !adopts {
		return nil, nil
	}
	all, err := tektonWorkloads(ctx, c)
	if err != nil {
		return nil, err
	}
	others, err := otherInstallersWorkloads(ctx, c, all, wanted)
	if len(others) == 0 {
		return nil, err
	}
	return finding.List{otherTektonRunning.At(finding.Place{Object: others[0].String()},
		"another Tekton runs, and the chart would take neither its settings nor its signing key: "+names(others),
		"Take it over with `helm osp migrate`, which keeps both. To replace it by hand instead:\n"+
			"1. Put the settings of its ConfigMaps into your values, with pruner.enabled=false to keep every run.\n"+
			"2. If it has the Secret signing-secrets, copy that into the namespace "+ours.Namespace+".\n"+
			"3. Remove its workloads alone. Deleting its manifests or CRDs would delete every run.\n"+
			removal(others)+"\n4. Run this again with --take-ownership.")}, nil
}

// leftBehind finds a Tekton that runs the same components as the release in a namespace.
func leftBehind(ctx context.Context, c *cluster.Client, namespace string, all []Workload) (finding.List, error) {
	installed := components{}
	for _, w := range all {
		if w.Namespace == namespace && release.IsFromOurCharts(&w) {
			installed.add(w.Name, w.Labels)
		}
	}
	others, err := otherInstallersWorkloads(ctx, c, all, installed)
	if len(others) == 0 {
		return nil, err
	}
	return finding.List{otherTektonLeft.At(finding.Place{Object: others[0].String()},
		"another Tekton runs beside this one: "+names(others),
		"Remove its workloads alone. Deleting its manifests or CRDs would delete every run.\n"+removal(others))}, nil
}

// tektonWorkloads returns every workload that claims to run one of Tekton's binaries.
func tektonWorkloads(ctx context.Context, c *cluster.Client) ([]Workload, error) {
	return findWorkloads(ctx, c, func(w Workload) bool {
		return release.IsFromOurCharts(&w) || w.hasImage(tektonImage.MatchString) ||
			strings.HasPrefix(w.metricsDomain(), "tekton.dev/")
	}, deployment, statefulSet)
}

// otherInstallersWorkloads returns the workloads that run one of the components, for an installer other than the chart
// and the operator.
func otherInstallersWorkloads(
	ctx context.Context, c *cluster.Client, all []Workload, of components,
) ([]Workload, error) {
	all = slices.DeleteFunc(slices.Clone(all), func(w Workload) bool {
		return !w.Running || !of[w.Name] && !of[w.Labels[partOfLabel]] ||
			release.IsFromOurCharts(&w) || slices.ContainsFunc(w.OwnerReferences, IsOperator)
	})
	// Webhooks and interceptors lack that permission, so one confirmed controller confirms its whole namespace.
	genuine := map[string]bool{}
	for _, w := range all {
		if genuine[w.Namespace] {
			continue
		}
		var err error
		if genuine[w.Namespace], err = w.isGenuine(ctx, c, controllerRight); err != nil {
			return nil, fmt.Errorf("looking for another Tekton: %w", err)
		}
	}
	return slices.DeleteFunc(all, func(w Workload) bool { return !genuine[w.Namespace] }), nil
}

func names(workloads []Workload) string {
	var all []string
	for _, w := range workloads {
		all = append(all, w.String())
	}
	return strings.Join(all, ", ")
}

// removal gives the commands that delete the workloads, one for each namespace.
func removal(workloads []Workload) string {
	arguments := map[string]string{}
	for _, w := range workloads {
		arguments[w.Namespace] += " " + strings.ToLower(w.Kind) + "/" + w.Name
	}
	var commands []string
	for _, namespace := range slices.Sorted(maps.Keys(arguments)) {
		commands = append(commands, "   oc delete -n "+namespace+arguments[namespace])
	}
	return strings.Join(commands, "\n")
}
