package values

import "k8s.io/apimachinery/pkg/util/intstr"

// CatalogObjects matches the Kind/name of every object that the catalog's chart may render. Both charts read
// `overrides`, and use this to decide which of them must report a key that names no object.
const CatalogObjects = `^((Task|StepAction|Pipeline|ConsoleYAMLSample|ConsoleQuickStart|ConsoleCLIDownload)/.+` +
	`|ConfigMap/(openshift-pipelines-catalog|pipelines-as-code-pipelinerun-.+)` +
	`|(Role|ClusterRole|RoleBinding)/(pipelines-as-code-templates|tekton-(default|ecosystem)-.+))$`

// Catalog configures the second chart, openshift-pipelines-catalog.
type Catalog struct {
	// Install the catalog. If false, its chart renders nothing.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The Tasks, such as git-clone and buildah.
	Tasks *bool `json:"tasks,omitzero" default:"true"`
	// The StepActions git-clone, cache-fetch and cache-upload.
	StepActions *bool `json:"stepActions,omitzero" default:"true"`
	// The Pipelines that the console's Import from Git offers. They need the Tasks.
	PipelineTemplates *bool `json:"pipelineTemplates,omitzero" default:"true"`
	// Objects to leave out, as Kind/name. Under Argo CD, list here any object of your own that has the same name,
	// because the chart cannot detect it.
	Exclude []string `json:"exclude,omitzero" default:"[]" pattern:"^[A-Z][A-Za-z0-9]*/[^/]+$"`
	// Full image references for the steps. Each defaults to a public image.
	Images CatalogImages `json:"images,omitzero"`
	// The user ID of the steps that do not need root. `auto` lets the namespace's SCC choose, which restricted-v2
	// requires.
	RunAsUser *intstr.IntOrString `json:"runAsUser,omitzero" default:"65532" min:"1" max:"2147483647" pattern:"^auto$"`
}

// CatalogImages are the images of the catalog's steps, by role.
type CatalogImages struct {
	// For git-clone and git-cli.
	Git *Image `json:"git,omitzero"`
	// For buildah, buildah-ns and the s2i Tasks.
	Buildah *Image `json:"buildah,omitzero"`
	// For skopeo-copy.
	Skopeo *Image `json:"skopeo,omitzero"`
	// For openshift-client. Defaults to the cluster's own `oc` image in the internal registry.
	OC *Image `json:"oc,omitzero"`
	// For tkn.
	TKN *Image `json:"tkn,omitzero"`
	// For opc. Defaults to the image of tkn, which runs the commands that the two have in common.
	OPC *Image `json:"opc,omitzero"`
	// For kn and kn-apply.
	KN *Image `json:"kn,omitzero"`
	// For maven.
	Maven *Image `json:"maven,omitzero"`
	// For cache-fetch and cache-upload.
	Cache *Image `json:"cache,omitzero"`
}
