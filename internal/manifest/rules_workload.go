package manifest

import (
	"slices"
	"strings"

	"github.com/robfig/cron/v3"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

func (r *rules) deployment(spec appsv1.DeploymentSpec) {
	r.notNegative(specPath.Child("replicas"), spec.Replicas)
	r.notNegative(specPath.Child("revisionHistoryLimit"), spec.RevisionHistoryLimit)
	r.notNegative(specPath.Child("minReadySeconds"), &spec.MinReadySeconds)
	r.replicated(spec.Selector, spec.Template)
	path := specPath.Child("strategy")
	oneOf(r, path.Child("type"), spec.Strategy.Type,
		appsv1.RollingUpdateDeploymentStrategyType, appsv1.RecreateDeploymentStrategyType)
	if rolling := spec.Strategy.RollingUpdate; rolling != nil {
		path := path.Child("rollingUpdate")
		if spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType {
			r.add(field.Forbidden(path, "does not go with the type Recreate"))
		}
		unavailable := r.share(path.Child("maxUnavailable"), rolling.MaxUnavailable, true)
		surge := r.share(path.Child("maxSurge"), rolling.MaxSurge, false)
		r.ensure(path.Child("maxUnavailable"), 0, unavailable != 0 || surge != 0, "must not be 0 when maxSurge is 0")
	}
}

// share checks a number or a percentage of pods, and returns it, or -1 if it is absent or malformed.
func (r *rules) share(path *field.Path, share *intstr.IntOrString, ofAll bool) int {
	if share == nil {
		return -1
	}
	number, err := intstr.GetScaledValueFromIntOrPercent(share, 100, false)
	r.ensure(path, share.String(), err == nil && number >= 0, "must be a count or a percentage, such as 1 or 25%")
	r.ensure(path, share.String(), !ofAll || share.Type == intstr.Int || number <= 100, "must not be more than 100%")
	if err != nil {
		return -1
	}
	return number
}

func (r *rules) statefulSet(spec appsv1.StatefulSetSpec) {
	r.notNegative(specPath.Child("replicas"), spec.Replicas)
	r.form(specPath.Child("serviceName"), spec.ServiceName, validation.IsDNS1123Label)
	oneOf(r, specPath.Child("podManagementPolicy"), spec.PodManagementPolicy,
		appsv1.OrderedReadyPodManagement, appsv1.ParallelPodManagement)
	for i, claim := range spec.VolumeClaimTemplates {
		r.claim(specPath.Child("volumeClaimTemplates").Index(i).Child("spec"), claim.Spec)
		// A claim stands in for any volume of its name.
		spec.Template.Spec.Volumes = append(slices.DeleteFunc(spec.Template.Spec.Volumes,
			func(volume corev1.Volume) bool { return volume.Name == claim.Name }), corev1.Volume{Name: claim.Name})
	}
	r.replicated(spec.Selector, spec.Template)
}

func (r *rules) replicated(selector *metav1.LabelSelector, template corev1.PodTemplateSpec) {
	path := specPath.Child("template")
	r.require(specPath.Child("selector"), selector != nil)
	r.selector(specPath.Child("selector"), selector)
	if parsed, err := metav1.LabelSelectorAsSelector(selector); err == nil && selector != nil &&
		!parsed.Matches(labels.Set(template.Labels)) {
		r.add(field.Forbidden(path.Child("metadata", "labels"), "the selector does not match these labels"))
	}
	oneOf(r, path.Child("spec", "restartPolicy"), template.Spec.RestartPolicy, corev1.RestartPolicyAlways)
	r.template(path, template)
}

func (r *rules) template(path *field.Path, template corev1.PodTemplateSpec) {
	r.labelsAndAnnotations(path.Child("metadata"), &template)
	r.pod(path.Child("spec"), template.Spec)
}

func (r *rules) job(path *field.Path, spec batchv1.JobSpec) {
	r.notNegative(path.Child("backoffLimit"), spec.BackoffLimit)
	policy, given := path.Child("template", "spec", "restartPolicy"), spec.Template.Spec.RestartPolicy
	r.require(policy, given != "")
	oneOf(r, policy, given, corev1.RestartPolicyNever, corev1.RestartPolicyOnFailure)
	r.template(path.Child("template"), spec.Template)
}

func (r *rules) cronJob(spec batchv1.CronJobSpec) {
	// The parser panics on some time zones, which Kubernetes wants in a field of their own.
	if path := specPath.Child("schedule"); strings.Contains(spec.Schedule, "TZ") {
		r.add(field.Invalid(path, spec.Schedule, "must leave the time zone to timeZone"))
	} else if _, err := cron.ParseStandard(spec.Schedule); err != nil {
		r.add(field.Invalid(path, spec.Schedule, err.Error()))
	}
	oneOf(r, specPath.Child("concurrencyPolicy"), spec.ConcurrencyPolicy,
		batchv1.AllowConcurrent, batchv1.ForbidConcurrent, batchv1.ReplaceConcurrent)
	r.job(specPath.Child("jobTemplate", "spec"), spec.JobTemplate.Spec)
}

func (r *rules) disruptionBudget(spec policyv1.PodDisruptionBudgetSpec) {
	r.selector(specPath.Child("selector"), spec.Selector)
	r.share(specPath.Child("minAvailable"), spec.MinAvailable, true)
	r.share(specPath.Child("maxUnavailable"), spec.MaxUnavailable, true)
	if spec.MinAvailable != nil && spec.MaxUnavailable != nil {
		r.add(field.Forbidden(specPath.Child("minAvailable"), "does not go with maxUnavailable, which null removes"))
	}
}

func (r *rules) autoscaler(spec autoscalingv2.HorizontalPodAutoscalerSpec) {
	r.require(specPath.Child("scaleTargetRef", "kind"), spec.ScaleTargetRef.Kind != "")
	r.require(specPath.Child("scaleTargetRef", "name"), spec.ScaleTargetRef.Name != "")
	r.ensure(specPath.Child("maxReplicas"), spec.MaxReplicas, spec.MaxReplicas >= max(1, ptr.Deref(spec.MinReplicas, 1)),
		"must be at least 1, and at least minReplicas")
	for i, metric := range spec.Metrics {
		r.metric(specPath.Child("metrics").Index(i), metric)
	}
	if behavior := spec.Behavior; behavior != nil {
		r.scaling(specPath.Child("behavior", "scaleUp"), behavior.ScaleUp)
		r.scaling(specPath.Child("behavior", "scaleDown"), behavior.ScaleDown)
	}
}

func (r *rules) metric(path *field.Path, metric autoscalingv2.MetricSpec) {
	sources := map[autoscalingv2.MetricSourceType]bool{
		autoscalingv2.ResourceMetricSourceType:          metric.Resource != nil,
		autoscalingv2.ContainerResourceMetricSourceType: metric.ContainerResource != nil,
		autoscalingv2.PodsMetricSourceType:              metric.Pods != nil,
		autoscalingv2.ObjectMetricSourceType:            metric.Object != nil,
		autoscalingv2.ExternalMetricSourceType:          metric.External != nil,
	}
	if present, known := sources[metric.Type]; known {
		r.ensure(path.Child("type"), string(metric.Type), present, "needs the section of that name")
	} else {
		r.add(field.NotSupported(path.Child("type"), string(metric.Type), sortedKeys(sources)))
	}
	if metric.Resource == nil {
		return
	}
	path, target := path.Child("resource", "target"), metric.Resource.Target
	oneOf(r, path.Child("type"), target.Type,
		autoscalingv2.UtilizationMetricType, autoscalingv2.ValueMetricType, autoscalingv2.AverageValueMetricType)
	if (target.AverageUtilization == nil) == (target.AverageValue == nil) {
		r.add(field.Required(path, "either averageUtilization or averageValue"))
	} else if percent := target.AverageUtilization; percent != nil {
		r.ensure(path.Child("averageUtilization"), *percent, *percent > 0, "must be greater than 0")
	}
}

func (r *rules) scaling(path *field.Path, scaling *autoscalingv2.HPAScalingRules) {
	if scaling == nil {
		return
	}
	if window := scaling.StabilizationWindowSeconds; window != nil {
		r.explain(path.Child("stabilizationWindowSeconds"), *window, validation.IsInRange(int(*window), 0, 3600))
	}
	oneOf(r, path.Child("selectPolicy"), ptr.Deref(scaling.SelectPolicy, ""),
		autoscalingv2.MaxChangePolicySelect, autoscalingv2.MinChangePolicySelect, autoscalingv2.DisabledPolicySelect)
	for i, policy := range scaling.Policies {
		path := path.Child("policies").Index(i)
		oneOf(r, path.Child("type"), policy.Type, autoscalingv2.PodsScalingPolicy, autoscalingv2.PercentScalingPolicy)
		r.ensure(path.Child("value"), policy.Value, policy.Value > 0, "must be greater than 0")
		r.explain(path.Child("periodSeconds"), policy.PeriodSeconds, validation.IsInRange(int(policy.PeriodSeconds), 1, 1800))
	}
}
