package agent

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	// notices are the findings that each have a condition of the same name, which is true while they apply.
	notices = []finding.Kind{check.OperatorRunning, check.PlatformDrifted, source.TektonConfigIgnored}
	// watched are counted in the metrics, and announced are sent as Events too.
	watched   = slices.Concat(health.Watched, notices)
	announced = slices.Concat(health.OfProduct, notices)
)

func ofKinds(findings finding.List, kinds ...finding.Kind) finding.List {
	return slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool {
		return !slices.ContainsFunc(kinds, func(kind finding.Kind) bool { return kind.Code == f.Code })
	})
}

// conditionsOf turns findings into conditions. One team's stuck run does not make Ready false.
func conditionsOf(findings finding.List) []metav1.Condition {
	first := func(kinds ...finding.Kind) (found finding.Finding, message string) {
		matches := ofKinds(findings, kinds...)
		if len(matches) == 0 {
			return found, ""
		}
		return matches[0], fmt.Sprintf("%s: %s. `helm osp status` has the details.", matches[0].Place, matches[0].Cause)
	}
	ready := metav1.Condition{
		Type: source.Ready, Status: metav1.ConditionTrue, Reason: source.Working, Message: "All components are working.",
	}
	if f, message := first(append(slices.Clone(health.OfProduct), check.OperatorRunning)...); message != "" {
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, string(f.Code), message
	}
	conditions := []metav1.Condition{ready}
	for _, kind := range notices {
		condition := metav1.Condition{Type: string(kind.Code), Status: metav1.ConditionFalse, Reason: "AsExpected"}
		if _, message := first(kind); message != "" {
			condition.Status, condition.Reason, condition.Message = metav1.ConditionTrue, string(kind.Code), message
		}
		conditions = append(conditions, condition)
	}
	return conditions
}
