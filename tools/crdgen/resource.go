package main

import (
	"cmp"
	"path/filepath"
	"strings"

	apiext "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// component is what the CRDs of one upstream project share.
type component struct {
	folder     string
	partOf     string
	categories []string
}

// resource declares one CRD.
type resource struct {
	component
	group, kind string
	// plural defaults to the kind in lower case, with an s.
	plural        string
	shortNames    []string
	clusterScoped bool
	noStatus      bool
	// neededByChart marks a kind of which the chart itself creates objects. Helm
	// can install those only when the CRD is in crds/, which it never upgrades.
	neededByChart bool
	// converted marks versions that differ, and so need the Pipelines webhook.
	converted bool
	columns   []column
	versions  []version
}

// version declares one served version. Its schema comes from goPackage, else
// from schema; with neither, the component's webhook is the only validation.
type version struct {
	name       string
	storage    bool
	deprecated bool
	goPackage  string
	schema     *schema
	// columns replace those of the resource.
	columns []column
}

type column = apiext.CustomResourceColumnDefinition

func (r resource) folder() string {
	if r.neededByChart {
		return "crds"
	}
	return filepath.Join("files", "crds", r.component.folder)
}

func (r resource) manifest(source *source) (manifest, error) {
	singular := strings.ToLower(r.kind)
	spec := apiext.CustomResourceDefinitionSpec{
		Group: r.group,
		Scope: apiext.NamespaceScoped,
		Names: apiext.CustomResourceDefinitionNames{
			Kind:       r.kind,
			ListKind:   r.kind + "List",
			Singular:   singular,
			Plural:     cmp.Or(r.plural, singular+"s"),
			ShortNames: r.shortNames,
			Categories: r.categories,
		},
		Conversion: r.conversion(),
	}
	if r.clusterScoped {
		spec.Scope = apiext.ClusterScoped
	}
	for _, v := range r.versions {
		served, err := r.version(v, source)
		if err != nil {
			return manifest{}, err
		}
		spec.Versions = append(spec.Versions, served)
	}
	meta := metadata{
		Name:   spec.Names.Plural + "." + r.group,
		Labels: map[string]string{"app.kubernetes.io/part-of": r.partOf},
	}
	if r.neededByChart {
		// No template adds these to a file in crds/.
		meta.Annotations = map[string]string{
			"helm.sh/resource-policy":         "keep",
			"argocd.argoproj.io/sync-options": "Prune=false,Delete=false",
		}
	}
	return manifest{
		APIVersion: apiext.SchemeGroupVersion.String(), Kind: "CustomResourceDefinition", Metadata: meta, Spec: spec,
	}, nil
}

func (r resource) version(v version, source *source) (apiext.CustomResourceDefinitionVersion, error) {
	out := apiext.CustomResourceDefinitionVersion{
		Name:                     v.name,
		Served:                   true,
		Storage:                  v.storage,
		Deprecated:               v.deprecated,
		AdditionalPrinterColumns: r.columns,
		Schema:                   &apiext.CustomResourceValidation{OpenAPIV3Schema: cmp.Or(v.schema, &anyObject)},
	}
	if v.columns != nil {
		out.AdditionalPrinterColumns = v.columns
	}
	if !r.noStatus {
		out.Subresources = &apiext.CustomResourceSubresources{Status: &apiext.CustomResourceSubresourceStatus{}}
	}
	var err error
	if v.goPackage != "" {
		out.Schema.OpenAPIV3Schema, err = source.schema(v.goPackage, r.kind)
	}
	return out, err
}

// conversion leaves the namespace empty, for the chart's template to fill in.
// The path and the CA bundle belong to the webhook.
func (r resource) conversion() *apiext.CustomResourceConversion {
	if !r.converted {
		return nil
	}
	webhook := &apiext.WebhookConversion{
		ClientConfig: &apiext.WebhookClientConfig{Service: &apiext.ServiceReference{Name: "tekton-pipelines-webhook"}},
	}
	for _, v := range r.versions {
		webhook.ConversionReviewVersions = append(webhook.ConversionReviewVersions, v.name)
	}
	return &apiext.CustomResourceConversion{Strategy: apiext.WebhookConverter, Webhook: webhook}
}
