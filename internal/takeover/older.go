package takeover

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/pager"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const affinityFlag = "disable-affinity-assistant"

// goneFlags are the keys that Pipelines no longer reads from some version on. harmless are the values that lose nothing
// by that.
var goneFlags = []struct {
	configMap, key, since string
	harmless              []string
	remedy                string
}{
	{"feature-flags", affinityFlag, "1.0", []string{"", "false"},
		"Nothing to do: the values have the same effect by pipelines.features.coschedule."},
	{"feature-flags", "enable-tekton-oci-bundles", "1.0", []string{"", "false"},
		"Change each reference that has a bundle field to the bundles resolver."},
	{"config-observability", "metrics.backend-destination", "1.10", []string{"", "prometheus"},
		"Set metrics-protocol and metrics-endpoint under overrides, in ConfigMap/config-observability."},
}

// renamedFlags returns the values that do what a flag of an older Pipelines does.
func renamedFlags(found *install) map[string]any {
	byWorkspace := found.flags["coschedule"] == "" || found.flags["coschedule"] == "workspaces"
	if isOlder(found.versions["pipelines"], "1.0") && found.flags[affinityFlag] == "true" && byWorkspace {
		return map[string]any{"pipelines": map[string]any{"features": map[string]any{"coschedule": "disabled"}}}
	}
	return map[string]any{}
}

// breakages names what works now, and will not under the release's Pipelines.
func (t *Takeover) breakages(
	ctx context.Context, found *install, target *change.Plan,
) (findings finding.List, err error) {
	from := found.versions["pipelines"]
	to := cluster.Text(target.Input.Target.Objects.Find(configMapKind.Kind, release.InfoConfigMap), "data", "version")
	for _, gone := range goneFlags {
		if value := found.flags[gone.key]; isOlder(from, gone.since) && !isOlder(to, gone.since) &&
			!slices.Contains(gone.harmless, value) {
			f := featureGone.At(finding.Place{Object: "ConfigMap/" + gone.configMap, Path: "data." + gone.key},
				"Pipelines "+to+" no longer has this flag", gone.remedy)
			if gone.key == affinityFlag {
				f.Severity = finding.Note
			}
			findings.Add(f)
		}
	}
	if !isOlder(from, "1.0") {
		return findings, nil
	}
	callers, names, err := t.clusterTaskCallers(ctx)
	if len(callers) > 0 {
		const shown = 20
		findings.Add(featureGone.At(finding.Place{Object: callers[0].String()},
			fmt.Sprintf("Pipelines %s has no ClusterTasks, so runs that call %s would fail. The callers (%d in all): %s", to,
				strings.Join(names, ", "), len(callers), strings.Join(lines(callers[:min(len(callers), shown)]), ", ")),
			"First make each a Task in a namespace, and call it through the cluster resolver. "+
				"The ClusterTasks themselves are not deleted. "+
				"Look for `kind: ClusterTask` in your repositories' .tekton folders too."))
	}
	return findings, err
}

// clusterTaskCallers returns the Pipelines and TriggerTemplates that call a ClusterTask, and the names that they call.
func (t *Takeover) clusterTaskCallers(ctx context.Context) (callers []Ref, names []string, _ error) {
	for _, resource := range []schema.GroupVersionResource{
		{Group: "tekton.dev", Version: "v1", Resource: "pipelines"},
		{Group: "triggers.tekton.dev", Version: "v1beta1", Resource: "triggertemplates"},
	} {
		pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return t.Installation.Cluster.Dynamic.Resource(resource).List(ctx, options)
		})
		pages.PageBufferSize = 0
		err := pages.EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
			object := item.(*unstructured.Unstructured)
			if object.GetAnnotations()[operatorHash] != "" {
				return nil // The catalog replaces the operator's templates.
			}
			spec, err := document.From(object.Object["spec"])
			called := len(names)
			spec.Walk(func(_ []string, node *document.Node) {
				if node.TextAt("taskRef", "kind") == "ClusterTask" {
					names = append(names, node.TextAt("taskRef", "name"))
				}
			})
			if len(names) > called {
				callers = append(callers, cluster.KeyOf(object))
			}
			return err
		})
		if err != nil && !cluster.IsAbsent(err) {
			return nil, nil, fmt.Errorf("looking for callers of ClusterTasks: %w", err)
		}
	}
	slices.Sort(names)
	return callers, slices.Compact(names), nil
}
