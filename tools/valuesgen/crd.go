package main

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// configCRD has no defaults, so that stored objects do not freeze them, and no
// list of versions, so that an object can name one before its chart is applied.
func configCRD(docs comments) ([]byte, error) {
	b := schemaBuilder{docs, map[string]*schema{}}
	status := b.structural(b.object(reflect.TypeFor[values.Status]()))
	conditions := status.Properties["conditions"]
	conditions.Items.Schema = new(b.structural(b.definitions[definitionName(reflect.TypeFor[metav1.Condition]())]))
	root := apiextensions.JSONSchemaProps{
		Type:        "object",
		Description: "The configuration of OpenShift Pipelines, which `helm osp apply` gives to the Helm release.",
		Properties: map[string]apiextensions.JSONSchemaProps{
			"apiVersion": {Type: "string"},
			"kind":       {Type: "string"},
			"metadata":   {Type: "object"},
			"spec":       b.structural(b.object(valuesType)),
			"status":     status,
		},
		XValidations: apiextensions.ValidationRules{{
			Rule:    "self.metadata.name == '" + values.ResourceName + "'",
			Message: "a cluster has one " + values.Kind + ", named " + values.ResourceName,
		}},
	}
	crd := struct {
		metav1.TypeMeta `json:",inline"`
		Metadata        metav1.ObjectMeta                          `json:"metadata"`
		Spec            apiextensions.CustomResourceDefinitionSpec `json:"spec"`
	}{
		metav1.TypeMeta{APIVersion: apiextensions.SchemeGroupVersion.String(), Kind: "CustomResourceDefinition"},
		metav1.ObjectMeta{Name: values.Plural + "." + values.Group},
		apiextensions.CustomResourceDefinitionSpec{
			Group: values.Group,
			Scope: apiextensions.ClusterScoped,
			Names: apiextensions.CustomResourceDefinitionNames{
				Kind: values.Kind, ListKind: values.Kind + "List",
				Plural: values.Plural, Singular: strings.ToLower(values.Kind), ShortNames: []string{"ospconfig"},
			},
			Versions: []apiextensions.CustomResourceDefinitionVersion{{
				Name: values.ResourceVersion, Served: true, Storage: true,
				Schema:       &apiextensions.CustomResourceValidation{OpenAPIV3Schema: &root},
				Subresources: &apiextensions.CustomResourceSubresources{Status: &apiextensions.CustomResourceSubresourceStatus{}},
				AdditionalPrinterColumns: []apiextensions.CustomResourceColumnDefinition{
					{Name: "Version", Type: "string", JSONPath: ".status.version"},
					{Name: "Revision", Type: "integer", JSONPath: ".status.revision"},
					{Name: "Ready", Type: "string", JSONPath: `.status.conditions[?(@.type=="Ready")].status`},
					{Name: "Reason", Type: "string", JSONPath: `.status.conditions[?(@.type=="Ready")].reason`},
					{Name: "Applied", Type: "string", JSONPath: `.status.conditions[?(@.type=="Applied")].status`},
					{Name: "Age", Type: "date", JSONPath: ".metadata.creationTimestamp"},
				},
			}},
		},
	}
	text, err := yaml.Marshal(crd)
	return append([]byte("# "+notice+"\n"), text...), err
}

// structural restates a schema in the dialect of CRDs. That has no references,
// so Kubernetes' own large types are left open rather than repeated for every workload.
func (b schemaBuilder) structural(s *schema) apiextensions.JSONSchemaProps {
	open := apiextensions.JSONSchemaProps{Type: "object", Description: s.Description, XPreserveUnknownFields: new(true)}
	if name := strings.TrimPrefix(s.Ref, "#/definitions/"); name != "" {
		if strings.Contains(name, ".") {
			return open
		}
		props := b.structural(b.definitions[name])
		props.Description = s.Description
		if name == workloadType.Name() {
			// Twenty copies of these descriptions would double the CRD.
			dropDescriptions(props.Properties)
		}
		return props
	}
	props := apiextensions.JSONSchemaProps{
		Type: s.Types[0], Description: s.Description, Pattern: s.Pattern, Required: s.Required,
		Minimum: bound(s.Minimum), Maximum: bound(s.Maximum),
	}
	if props.Type != "string" && slices.Contains(s.Types, "string") {
		props.Type, props.XIntOrString = "", true
	}
	for _, choice := range s.Enum {
		if choice != nil {
			props.Enum = append(props.Enum, apiextensions.JSON{Raw: []byte(`"` + *choice + `"`)})
		}
	}
	entry, isMap := s.AdditionalProperties.(*schema)
	switch {
	case s.Items != nil:
		props.Items = &apiextensions.JSONSchemaPropsOrArray{Schema: new(b.structural(s.Items))}
	case isMap:
		props.AdditionalProperties = &apiextensions.JSONSchemaPropsOrBool{Allows: true, Schema: new(b.structural(entry))}
	case s.Properties != nil:
		props.Properties = map[string]apiextensions.JSONSchemaProps{}
		for key, property := range s.Properties {
			props.Properties[key] = b.structural(property)
		}
	case props.Type == "object":
		return open
	}
	return props
}

func dropDescriptions(properties map[string]apiextensions.JSONSchemaProps) {
	for key, property := range properties {
		property.Description = ""
		dropDescriptions(property.Properties)
		properties[key] = property
	}
}

func bound(number json.Number) *float64 {
	value, err := number.Float64()
	if err != nil {
		return nil
	}
	return &value
}
