package migrate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// convertLiveWorkload carries what a Deployment or StatefulSet has that the chart's lacks.
func (c *converter) convertLiveWorkload(live *install, s setting, chart *document.Node, w component.Workload) {
	block, override := blockOf(w), target{"overrides", chart.TextAt("kind") + "/" + w.Name, "spec"}
	c.convertLiveMetadata(s.get("metadata"), chart.Get("metadata"), block.with("labels"), block.with("annotations"))
	c.convertScale(live, s, w)
	s, chart = s.get("spec"), chart.Get("spec")
	c.carryDifferent(s, chart, override, "strategy", "minReadySeconds", "progressDeadlineSeconds", "revisionHistoryLimit")
	s, chart = s.get("template"), chart.Get("template")
	c.convertLiveMetadata(s.get("metadata"), chart.Get("metadata"), block.with("podLabels"), block.with("podAnnotations"))

	pod, ours, override := s.get("spec"), chart.Get("spec"), override.with("template", "spec")
	for field, s := range pod.fields() {
		switch field {
		case "containers":
			c.convertLiveContainers(s, ours.Get(field), w, override.with(field))
		case "volumes":
			c.addDifferent(s, ours.Get(field), block.with(field))
		case "imagePullSecrets":
			c.convertPullSecrets(s)
		case "serviceAccount":
		case "serviceAccountName":
			c.reportReplaced(field, s, ours.Get(field))
		case "securityContext":
			c.reportIdentity(s)
		case "nodeSelector", "tolerations", "affinity", "topologySpreadConstraints", "priorityClassName",
			"runtimeClassName", "initContainers":
			c.carryDifferent(pod, ours, block, field)
		default:
			c.carryDifferent(pod, ours, override, field)
		}
	}
}

// convertScale carries the replicas or, where there is one, the autoscaler of the workload's name.
func (c *converter) convertScale(live *install, s setting, w component.Workload) {
	to := blockOf(w).with("autoscaling")
	autoscaler := live.get("HorizontalPodAutoscaler", live.namespaceOf(w.Name), w.Name).get("spec")
	if autoscaler.Node == nil {
		if c.effective(to.with("enabled")) == true {
			c.set(setting{}, to.with("enabled"), false)
		}
		if replicas := s.get("spec", "replicas"); replicas.Node != nil && replicas.Plain() != int64(1) {
			c.set(replicas, blockOf(w).with("replicas"), replicas.Plain())
		}
		return
	}
	c.set(autoscaler, to.with("enabled"), true)
	utilization := map[string]any{"type": "Utilization", "averageUtilization": 100}
	standard, _ := document.From(map[string]any{"minReplicas": 1, "maxReplicas": 5, "metrics": []any{
		map[string]any{"type": "Resource", "resource": map[string]any{"name": "cpu", "target": utilization}},
	}})
	c.carryDifferent(autoscaler, standard, to, "minReplicas", "maxReplicas", "metrics", "behavior")
}

// addDifferent carries the items of a list that the chart lacks, or has otherwise.
func (c *converter) addDifferent(live setting, chart *document.Node, to target) {
	for _, item := range live.items() {
		if !slices.ContainsFunc((setting{Node: chart}).items(), func(ours setting) bool {
			return !differs("", item, ours.Node)
		}) {
			items, _ := c.written(to).([]any)
			c.set(item, to, append(items, item.Plain()))
		}
	}
}

func (c *converter) convertLiveContainers(live setting, chart *document.Node, w component.Workload, override target) {
	block, ours := blockOf(w), named(chart, w.Container)
	for _, container := range live.items() {
		if container.TextAt("name") != w.Container {
			c.addItem(container, block.with("sidecars"))
			continue
		}
		for field, s := range container.fields() {
			switch field {
			case "name", "image", "ports": // The takeover's plan has the images.
			case "resources":
				c.carryDifferent(container, ours, block, field)
			case "volumeMounts":
				c.addDifferent(s, ours.Get(field), block.with(field))
			case "env":
				c.convertLiveVariables(s, ours.Get(field), w)
			case "args":
				c.convertArguments(s, ours.Get(field), w)
			case "command":
				c.reportReplaced(field, s, ours.Get(field))
			case "securityContext":
				c.reportIdentity(s)
			default:
				if differs(field, s, ours.Get(field)) {
					c.patchItem(s, override, w.Container, field)
				}
			}
		}
	}
}

// reportReplaced names a field that depends on the chart's image or RBAC, and so cannot be carried over.
func (c *converter) reportReplaced(field string, live setting, chart *document.Node) {
	if differs(field, live, chart) {
		c.leaveOut(live, changedSetting, "the chart has a "+field+" of its own",
			"If yours must stay, add it under overrides.")
	}
}

func (c *converter) reportIdentity(securityContext setting) {
	for _, field := range []string{"runAsUser", "runAsGroup", "fsGroup"} {
		// 65532 is upstream's.
		if s := securityContext.get(field); s.Node != nil && s.Plain() != int64(65532) {
			c.leaveOut(s, changedSetting, "the chart leaves users and groups to the SCC",
				"If yours must stay, add it under overrides.")
		}
	}
}

func (c *converter) convertLiveVariables(live setting, chart *document.Node, w component.Workload) {
	for _, variable := range live.items() {
		name, value := variable.TextAt("name"), variable.get("value")
		ours := named(chart, name)
		switch {
		case name == "KUBERNETES_MIN_VERSION", name == "SSL_CERT_DIR" && value.TextAt() == "/etc/ssl/certs":
			// The chart sets these itself, so that the component starts on any OKD and also trusts the cluster's CAs.
		case value.unset() && variable.Get("valueFrom") == nil && ours.Get("value").IsBlank() && ours.Get("valueFrom") == nil:
		case bindings()["env/"+w.Name][name].Path != nil && !value.unset():
			// A variable wins over the file of Results, even where it only repeats the chart's default.
			if differs("", variable, ours) || c.written(bindings()["env/"+w.Name][name].Path) != nil {
				c.convertVariable(value, name, w)
			}
		case differs("", variable, ours):
			c.addItem(variable, blockOf(w).with("env"))
		}
	}
}

// convertVariable carries a variable to the field that is bound to it.
func (c *converter) convertVariable(s setting, name string, w component.Workload) {
	field := bindings()["env/"+w.Name][name]
	c.carry(s, field, field.Path)
}

// tuningFlags has the field of `tuning` for each of Knative's flags.
var tuningFlags = map[string]string{
	"threads-per-controller": "threads", "kube-api-qps": "kubeAPIQPS", "kube-api-burst": "kubeAPIBurst",
}

func (c *converter) convertArguments(live setting, chart *document.Node, w component.Workload) {
	ours := flagsOf(chart.Texts())
	for _, f := range flagsOf(live.Texts()) {
		s := live.withText(f.value)
		s.path += "[" + f.name + "]"
		bound := bindings()["flag/"+w.Name][f.name]
		tuning, tuned := fieldsByPath()[w.Section+".tuning."+tuningFlags[f.name]]
		switch {
		case slices.Contains(ours, f) || strings.HasSuffix(strings.TrimSuffix(f.name, "-win"), "-image"):
		case bound.Path != nil:
			c.carry(s, bound, bound.Path)
		case tuned && w.Name != "tekton-results-watcher":
			c.carry(s, tuning, tuning.Path)
		default:
			to := blockOf(w).with("extraArgs")
			arguments, _ := c.written(to).([]any)
			c.set(s, to, append(arguments, "-"+f.name+"="+f.value))
		}
	}
}

type flag struct{ name, value string }

// flagsOf reads -name=value, -name value and a bare -name, with one dash or two.
func flagsOf(arguments []string) (flags []flag) {
	for i := 0; i < len(arguments); i++ {
		name, value, joined := strings.Cut(strings.TrimLeft(arguments[i], "-"), "=")
		if !joined {
			value = "true"
			if i+1 < len(arguments) && isValue(arguments[i+1]) {
				i++
				value = arguments[i]
			}
		}
		flags = append(flags, flag{name, value})
	}
	return flags
}

// isValue reports whether an argument is a value rather than a flag. A negative number or duration is a value.
func isValue(argument string) bool {
	rest, dashed := strings.CutPrefix(argument, "-")
	_, err := strconv.Atoi(rest[:min(1, len(rest))])
	return !dashed || err == nil
}
