package check

import (
	"context"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var immutableFields = map[string][]string{
	"Deployment":         {"spec.selector"},
	"StatefulSet":        {"spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"},
	"Service":            {"spec.clusterIP"},
	"Secret":             {"type"},
	"RoleBinding":        {"roleRef"},
	"ClusterRoleBinding": {"roleRef"},
}

// ImmutableChange names a field of an existing object that the wanted one would have to change and cannot, or "".
func ImmutableChange(object drift.Object) string {
	if object.Wanted == nil || object.Live == nil {
		return ""
	}
	for _, field := range immutableFields[object.Wanted.GetKind()] {
		path := strings.Split(field, ".")
		wanted, set, _ := unstructured.NestedFieldNoCopy(object.Wanted.Object, path...)
		live, _, _ := unstructured.NestedFieldNoCopy(object.Live.Object, path...)
		// A selector has no defaults, so a label that only the live selector has is a difference too.
		if set && object.Differs(path...) || field == "spec.selector" && !reflect.DeepEqual(wanted, live) {
			return field
		}
	}
	return ""
}

func immutable(_ context.Context, in *Input) (findings finding.List, _ error) {
	for _, object := range in.Objects {
		field := ImmutableChange(object)
		if field == "" || in.Handover != nil && in.Handover.Replaces(object) {
			continue
		}
		place := placeOf(object.Live)
		place.Path = field
		remedy := "Keep the old value, or delete the object and apply again."
		switch object.Live.GetKind() {
		case "StatefulSet":
			remedy = "Keep the old value, or delete the StatefulSet and apply again. " +
				"Its volume claims stay, with their old class."
		case "Secret":
			remedy = "Keep the old value."
		}
		findings.Add(immutableChanged.At(place, "this field cannot change", remedy))
	}
	return findings, nil
}
