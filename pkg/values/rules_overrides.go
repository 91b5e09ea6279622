package values

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// olderKeys maps a key that the chart writes to an older key that the component prefers if both are set.
var olderKeys = map[string]string{"defaultRetention": "maxRetention"}

// checkOverrides warns about values that an override or another setting supersedes, and about overrides and extra
// objects that have no effect.
func (v *validation) checkOverrides() {
	for _, field := range fields() {
		if field.Target != "" && v.user.Get(field.Path...) != nil {
			v.checkBinding(field)
		}
	}
	all := component.Workloads()
	for _, key := range slices.Sorted(maps.Keys(v.effective.PipelinesAsCode.ExtraControllers)) {
		all = append(all, component.ExtraController(key))
	}
	for _, w := range all {
		v.checkWorkloadOverrides(w)
	}
	for value, override := range map[string]string{
		"results.api.route.host":        "Route/tekton-results-api.spec.host",
		"results.api.route.path":        "Route/tekton-results-api.spec.path",
		"results.api.route.termination": "Route/tekton-results-api.spec.tls.termination",
		"pipelinesAsCode.route.host":    "Route/pipelines-as-code-controller.spec.host",
	} {
		v.compare(dotted(value), dotted("overrides."+override))
	}
	for key, patch := range v.effective.Overrides {
		if len(patch) == 0 {
			v.report(IneffectiveValue, []string{"overrides", key}, "this override is empty",
				"Remove it. If it held a null, Argo CD's valuesObject has dropped that: use `values: |` instead.")
		}
	}
	for key := range v.effective.ExtraObjects {
		v.checkExtraConfigMap(key)
	}
}

func (v *validation) reportBeaten(value, winner []string) {
	v.report(IneffectiveValue, value, v.user.PathText(winner...)+" wins over this value", "Remove one of the two.")
}

// checkBinding looks at the other places from which the key, variable or flag of a field can be set.
func (v *validation) checkBinding(field Field) {
	kind, name, _ := strings.Cut(field.Target, "/")
	workloads := component.Workloads()
	var rivals [][]string
	if kind == "ConfigMap" {
		rivals = append(rivals, []string{"overrides", field.Target, "data", field.Key})
		if older := olderKeys[field.Key]; older != "" && !v.user.Get("overrides", field.Target, "data", older).IsNull() {
			rivals = append(rivals, []string{"overrides", field.Target, "data", older})
		}
	} else if i := slices.IndexFunc(workloads, func(w component.Workload) bool { return w.Name == name }); i >= 0 {
		block := dotted(workloads[i].Section, "workload")
		if kind == "env" {
			rivals = append(rivals, v.named(slices.Concat(block, []string{"env"}), field.Key))
			for _, pod := range podOverrides(name) {
				container := v.named(append(pod, "containers"), workloads[i].Container)
				rivals = append(rivals, v.named(append(container, "env"), field.Key))
			}
		} else if _, found := component.Flag(v.user.Get(block...).Get("extraArgs").Texts(), field.Key); found {
			rivals = append(rivals, append(block, "extraArgs"))
		}
	}
	for _, rival := range rivals {
		other, own := v.user.Get(rival...), v.user.Get(field.Path...)
		if agrees := own.IsScalar() && other != nil && own.Text == other.Text+other.TextAt("value"); other != nil && !agrees {
			v.reportBeaten(field.Path, rival)
		}
	}
}

// named returns the path of the item of a list that has this name, or a path that leads nowhere.
func (v *validation) named(list []string, name string) []string {
	index := -1
	if node := v.user.Get(list...); node != nil {
		index = slices.IndexFunc(node.Items, func(item *document.Node) bool { return item.TextAt("name") == name })
	}
	return slices.Concat(list, []string{strconv.Itoa(index)})
}

func podOverrides(name string) (paths [][]string) {
	for _, kind := range []string{"Deployment", "StatefulSet"} {
		paths = append(paths, []string{"overrides", kind + "/" + name, "spec", "template", "spec"})
	}
	return paths
}

func (v *validation) checkWorkloadOverrides(w component.Workload) {
	compare := func(key string, section []string, rest string) {
		v.compare(dotted(w.Section+".workload."+key), slices.Concat(section, dotted(rest)))
	}
	for _, pod := range podOverrides(w.Name) {
		for key, field := range map[string]string{
			"replicas": "spec.replicas", "labels": "metadata.labels", "annotations": "metadata.annotations",
			"podLabels": "spec.template.metadata.labels", "podAnnotations": "spec.template.metadata.annotations",
		} {
			compare(key, pod[:2], field)
		}
		for _, key := range []string{
			"nodeSelector", "tolerations", "affinity", "topologySpreadConstraints", "priorityClassName",
			"runtimeClassName", "volumes", "initContainers",
		} {
			compare(key, pod, key)
		}
		compare("sidecars", pod, "containers")
		container := v.named(append(pod, "containers"), w.Container)
		for _, key := range []string{"image", "resources", "env", "volumeMounts"} {
			compare(key, container, key)
		}
		compare("extraArgs", container, "args")
	}
	for _, key := range []string{"minReplicas", "maxReplicas", "metrics", "behavior"} {
		compare("autoscaling."+key, []string{"overrides", "HorizontalPodAutoscaler/" + w.Name, "spec"}, key)
	}
	compare("podDisruptionBudget.maxUnavailable", []string{"overrides", "PodDisruptionBudget/" + w.Name},
		"spec.maxUnavailable")
}

// compare follows a value and the override of its field as the chart's patch does.
func (v *validation) compare(value, override []string) {
	own, patch := v.user.Get(value...), v.user.Get(override...)
	switch {
	case own == nil || patch == nil:
	case own.Kind == document.Map && patch.Kind == document.Map:
		for _, key := range own.Keys {
			v.compare(slices.Concat(value, []string{key}), slices.Concat(override, []string{key}))
		}
	case own.TextAt("0", "name") != "" && patch.TextAt("0", "name") != "":
		for i, item := range own.Items {
			v.compare(slices.Concat(value, []string{strconv.Itoa(i)}), v.named(override, item.TextAt("name")))
		}
	case !reflect.DeepEqual(own.Plain(), patch.Plain()):
		v.reportBeaten(value, override)
	}
}

// checkExtraConfigMap warns about an extra ConfigMap that has the keys of a component's ConfigMap and almost the same
// name.
func (v *validation) checkExtraConfigMap(key string) {
	name, isConfigMap := strings.CutPrefix(key, "ConfigMap/")
	data := v.user.Get("extraObjects", key, "data")
	for _, field := range fields() {
		meant, bound := strings.CutPrefix(field.Target, "ConfigMap/")
		if !isConfigMap || !bound || meant == name || data.Get(field.Key) == nil && data.Get(olderKeys[field.Key]) == nil {
			continue
		}
		if _, likely := document.Closest(name, []string{meant}); likely && !v.mentions(name) {
			v.report(IneffectiveValue, []string{"extraObjects", key},
				fmt.Sprintf("nothing reads this ConfigMap: the component reads %s", meant),
				fmt.Sprintf("Set %s instead, if it should take effect.", field))
			return
		}
	}
}

// mentions reports whether any value is this text, as when a volume or a variable names an object.
func (v *validation) mentions(text string) (found bool) {
	v.user.Walk(func(path []string, node *document.Node) {
		ownName := len(path) == 4 && path[0] == "extraObjects" && path[2] == "metadata"
		found = found || node.Text == text && !ownName
	})
	return found
}
