package manifest

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func (r *rules) scheduling(path *field.Path, pod corev1.PodSpec) {
	r.labels(path.Child("nodeSelector"), pod.NodeSelector)
	for i, toleration := range pod.Tolerations {
		r.toleration(path.Child("tolerations").Index(i), toleration)
	}
	spreads := map[string]bool{}
	for i, spread := range pod.TopologySpreadConstraints {
		path := path.Child("topologySpreadConstraints").Index(i)
		r.ensure(path.Child("maxSkew"), spread.MaxSkew, spread.MaxSkew > 0, "must be greater than 0")
		r.require(path.Child("topologyKey"), spread.TopologyKey != "")
		r.unique(path.Child("topologyKey"), spread.TopologyKey+", "+string(spread.WhenUnsatisfiable), spreads)
		r.require(path.Child("whenUnsatisfiable"), spread.WhenUnsatisfiable != "")
		oneOf(r, path.Child("whenUnsatisfiable"), spread.WhenUnsatisfiable, corev1.DoNotSchedule, corev1.ScheduleAnyway)
		r.selector(path.Child("labelSelector"), spread.LabelSelector)
	}
	if pod.Affinity == nil {
		return
	}
	path = path.Child("affinity")
	if node := pod.Affinity.NodeAffinity; node != nil {
		r.nodeAffinity(path.Child("nodeAffinity"), node)
	}
	if near := pod.Affinity.PodAffinity; near != nil {
		r.podAffinity(path.Child("podAffinity"), *near)
	}
	if apart := pod.Affinity.PodAntiAffinity; apart != nil {
		r.podAffinity(path.Child("podAntiAffinity"), corev1.PodAffinity(*apart))
	}
}

func (r *rules) toleration(path *field.Path, toleration corev1.Toleration) {
	r.form(path.Child("key"), toleration.Key, content.IsLabelKey)
	oneOf(r, path.Child("effect"), toleration.Effect,
		corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute)
	r.ensure(path.Child("effect"), string(toleration.Effect),
		toleration.TolerationSeconds == nil || toleration.Effect == corev1.TaintEffectNoExecute,
		"must be NoExecute when tolerationSeconds is set")
	switch toleration.Operator {
	case corev1.TolerationOpExists:
		r.ensure(path.Child("value"), toleration.Value, toleration.Value == "", "must be empty when the operator is Exists")
	case corev1.TolerationOpEqual, "":
		r.ensure(path.Child("operator"), string(toleration.Operator), toleration.Key != "",
			"must be Exists when there is no key")
		r.form(path.Child("value"), toleration.Value, content.IsLabelValue)
	case corev1.TolerationOpLt, corev1.TolerationOpGt: // Newer servers have these.
	default:
		oneOf(r, path.Child("operator"), toleration.Operator, corev1.TolerationOpEqual, corev1.TolerationOpExists)
	}
}

const (
	requiredTerms  = "requiredDuringSchedulingIgnoredDuringExecution"
	preferredTerms = "preferredDuringSchedulingIgnoredDuringExecution"
)

func (r *rules) weight(path *field.Path, weight int32) {
	r.explain(path.Child("weight"), weight, validation.IsInRange(int(weight), 1, 100))
}

func (r *rules) nodeAffinity(path *field.Path, affinity *corev1.NodeAffinity) {
	if required := affinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		path := path.Child(requiredTerms, "nodeSelectorTerms")
		r.require(path, len(required.NodeSelectorTerms) > 0)
		for i, term := range required.NodeSelectorTerms {
			r.nodeTerm(path.Index(i), term)
		}
	}
	for i, term := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
		path := path.Child(preferredTerms).Index(i)
		r.weight(path, term.Weight)
		r.nodeTerm(path.Child("preference"), term.Preference)
	}
}

func (r *rules) nodeTerm(path *field.Path, term corev1.NodeSelectorTerm) {
	for i, match := range term.MatchExpressions {
		path := path.Child("matchExpressions").Index(i)
		r.explain(path.Child("key"), match.Key, content.IsLabelKey(match.Key))
		operator, count := string(match.Operator), len(match.Values)
		switch path := path.Child("operator"); match.Operator {
		case corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn:
			r.ensure(path, operator, count > 0, "needs values")
		case corev1.NodeSelectorOpExists, corev1.NodeSelectorOpDoesNotExist:
			r.ensure(path, operator, count == 0, "takes no values")
		case corev1.NodeSelectorOpGt, corev1.NodeSelectorOpLt:
			r.ensure(path, operator, count == 1, "takes one value")
		default:
			r.add(field.NotSupported(path, operator, []string{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}))
		}
	}
}

func (r *rules) podAffinity(path *field.Path, affinity corev1.PodAffinity) {
	check := func(path *field.Path, term corev1.PodAffinityTerm) {
		r.require(path.Child("topologyKey"), term.TopologyKey != "")
		r.form(path.Child("topologyKey"), term.TopologyKey, content.IsLabelKey)
		r.selector(path.Child("labelSelector"), term.LabelSelector)
		r.selector(path.Child("namespaceSelector"), term.NamespaceSelector)
	}
	for i, term := range affinity.RequiredDuringSchedulingIgnoredDuringExecution {
		check(path.Child(requiredTerms).Index(i), term)
	}
	for i, term := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
		path := path.Child(preferredTerms).Index(i)
		r.weight(path, term.Weight)
		check(path.Child("podAffinityTerm"), term.PodAffinityTerm)
	}
}
