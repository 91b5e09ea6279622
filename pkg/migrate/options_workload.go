package migrate

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

func (c *converter) convertWorkload(kind, name string, s setting, of *component.Component) {
	var reachable []string
	for _, w := range c.workloadsOf(of) {
		switch {
		case c.kindOf(w) != kind:
		case w.Name != name:
			reachable = append(reachable, w.Name)
		case kind == "Deployment":
			c.convertWorkloadFields(shapeAs[appsv1.Deployment](c, s), w)
			return
		default:
			c.convertWorkloadFields(shapeAs[appsv1.StatefulSet](c, s), w)
			return
		}
	}
	slices.Sort(reachable)
	c.unreached(s, kind, name, reachable)
}

func (c *converter) convertWorkloadFields(s setting, w component.Workload) {
	block := blockOf(w)
	pod := map[string]func(setting){
		"volumes":        func(s setting) { c.addByName(s, block.with("volumes")) },
		"initContainers": func(s setting) { c.addContainers(s, s.items(), block.with("initContainers")) },
		"containers":     func(s setting) { c.convertContainers(s, w) },
	}
	for _, key := range []string{
		"affinity", "priorityClassName", "nodeSelector", "tolerations", "topologySpreadConstraints", "runtimeClassName",
	} {
		pod[key] = c.copyTo(block.with(key))
	}
	override := target{"overrides", "StatefulSet/" + w.Name, "spec"}
	spec := map[string]func(setting){
		"replicas": func(s setting) { c.convertReplicas(s, w) },
		"template": func(s setting) {
			c.take(s, map[string]func(setting){
				"metadata": c.metadataTo(block.with("podLabels"), block.with("podAnnotations")),
				"spec":     func(s setting) { c.take(s, pod) },
			})
		},
		"serviceName":          c.copyTo(override.with("serviceName")),
		"podManagementPolicy":  c.copyTo(override.with("podManagementPolicy")),
		"volumeClaimTemplates": func(s setting) { c.convertClaims(s, w) },
	}
	for _, key := range []string{"strategy", "updateStrategy"} {
		if c.writtenFor(release124) && s.Get("spec", key, "type") != nil {
			spec[key] = c.copyTo(target{"overrides", c.kindOf(w) + "/" + w.Name, "spec", key})
		}
	}
	c.take(s, map[string]func(setting){
		"metadata": c.metadataTo(block.with("labels"), block.with("annotations")),
		"spec":     func(s setting) { c.take(s, spec) },
	})
}

func (c *converter) convertReplicas(s setting, w component.Workload) {
	before, _ := c.written(blockOf(w).with("replicas")).(int64)
	if c.kindOf(w) == "StatefulSet" && w.Name != component.Postgres && s.Scalar != max(before, 1) && s.Scalar != int64(0) {
		c.report(s, changedSetting, "this differs from performance.replicas, by which the operator counts the "+
			"buckets, so under the operator either a bucket has no replica or a replica has no bucket",
			"Nothing to do: the chart makes a bucket for each replica.")
	}
	c.set(s, blockOf(w).with("replicas"), s.Plain())
}

// convertClaims writes the whole list, which an override replaces. Kubernetes lets no claim template change.
func (c *converter) convertClaims(s setting, w component.Workload) {
	var claims []any
	hasDatabase := slices.ContainsFunc(s.Items, func(claim *document.Node) bool {
		return claim.TextAt("metadata", "name") == "postgredb"
	})
	if w.Name == component.Postgres && !hasDatabase {
		claims = append(claims, map[string]any{
			"metadata": map[string]any{"name": "postgredb"},
			"spec": map[string]any{
				"accessModes": []any{"ReadWriteOnce"}, "resources": map[string]any{"requests": map[string]any{"storage": "1Gi"}},
			},
		})
	}
	c.set(s, target{"overrides", "StatefulSet/" + w.Name, "spec", "volumeClaimTemplates"},
		append(claims, s.Plain().([]any)...))
}

func (c *converter) convertContainers(s setting, w component.Workload) {
	block := blockOf(w)
	var sidecars []setting
	for _, container := range s.items() {
		if container.TextAt("name") != w.Container {
			sidecars = append(sidecars, container)
			continue
		}
		c.take(container, map[string]func(setting){
			"resources":    c.copyTo(block.with("resources")),
			"args":         c.copyTo(block.with("extraArgs")),
			"env":          func(s setting) { c.addVariables(s, block) },
			"volumeMounts": func(s setting) { c.addByName(s, block.with("volumeMounts")) },
		})
	}
	c.addContainers(s, sidecars, block.with("sidecars"))
}

func (c *converter) addContainers(list setting, containers []setting, to target) {
	list.Node = &document.Node{Kind: document.List}
	for _, container := range containers {
		if container.Get("image") == nil {
			c.refuse(container, invalidSetting, "the workload has no container "+container.get("name").Quoted()+
				", so the operator adds one, and that needs an image",
				"Correct the name, or add the image.")
		}
		list.Items = append(list.Items, container.Node)
	}
	c.addByName(list, to)
}

// convertAutoscaler tunes the one that the operator ships, or carries another as
// its workload's own where the chart would render the same.
func (c *converter) convertAutoscaler(name string, s setting, of *component.Component) {
	s = shapeAs[autoscalingv2.HorizontalPodAutoscaler](c, s)
	key, scaled := "HorizontalPodAutoscaler/"+name, s.get("spec", "scaleTargetRef")
	workloads := c.workloadsOf(of)
	i := slices.IndexFunc(workloads, func(w component.Workload) bool {
		return w.Name == name && c.kindOf(w) == "Deployment"
	})
	scalesItsNamesake := scaled.TextAt("kind") == "Deployment" && scaled.TextAt("name") == name
	shipped := i >= 0 && c.effective(blockOf(workloads[i]).with("autoscaling", "enabled")) == true
	if !shipped && (i < 0 || !scalesItsNamesake) {
		c.addObject(s, key)
		return
	}
	to := blockOf(workloads[i]).with("autoscaling")
	if !shipped {
		// Fields that such an autoscaler omits get Kubernetes' defaults, not the chart's.
		c.set(s, to.with("enabled"), true)
		c.set(setting{}, to.with("metrics"), []any{map[string]any{
			"type": "Resource", "resource": map[string]any{
				"name": "cpu", "target": map[string]any{"type": "Utilization", "averageUtilization": int64(80)},
			},
		}})
	}
	spec := map[string]func(setting){"scaleTargetRef": func(s setting) {
		if scalesItsNamesake || s.Get("kind") == nil || s.Get("name") == nil {
			c.pass(s, "the autoscaler scales its workload")
		} else {
			c.set(s, target{"overrides", key, "spec", "scaleTargetRef"}, s.Plain())
		}
	}}
	for _, field := range []string{"minReplicas", "maxReplicas", "metrics", "behavior"} {
		spec[field] = c.copyTo(to.with(field))
	}
	c.take(s, map[string]func(setting){"metadata": c.metadataOverride(key), "spec": func(s setting) { c.take(s, spec) }})
}
