package values

import "k8s.io/apimachinery/pkg/util/intstr"

// CatalogObjects matches the Kind/name of every object that the catalog's chart may render. Both charts read
// `overrides`, and this tells them whose fault it is when a key names no object.
const CatalogObjects = `^((Task|StepAction|Pipeline|ConsoleYAMLSample|ConsoleQuickStart|ConsoleCLIDownload)/.+` +
	`|ConfigMap/(openshift-pipelines-catalog|pipelines-as-code-pipelinerun-.+)` +
	`|(Role|ClusterRole|RoleBinding)/(pipelines-as-code-templates|tekton-(default|ecosystem)-.+))$`

// Catalog configures the second chart, openshift-pipelines-catalog.
type Catalog struct {
	// Install the catalog. Off, its chart renders nothing.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The Tasks, such as git-clone and buildah.
	Tasks *bool `json:"tasks,omitzero" default:"true"`
	// The StepActions git-clone, cache-fetch and cache-upload.
	StepActions *bool `json:"stepActions,omitzero" default:"true"`
	// The Pipelines that the console's Import from Git offers. They need the Tasks.
	PipelineTemplates *bool `json:"pipelineTemplates,omitzero" default:"true"`
	// Objects to leave out, as Kind/name. Argo CD cannot see that you have one of the same
	// name, and needs it listed here.
	Exclude []string `json:"exclude,omitzero" default:"[]" pattern:"^[A-Z][A-Za-z0-9]*/[^/]+$"`
	// Full references for the images of the steps. Unset, each is a public image.
	Images CatalogImages `json:"images,omitzero"`
	// The user of the steps that need no root. `auto` leaves the choice to the namespace's SCC,
	// as restricted-v2 demands.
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
	// For openshift-client. Unset, it is the cluster's own, from the internal registry.
	OC *Image `json:"oc,omitzero"`
	// For tkn.
	TKN *Image `json:"tkn,omitzero"`
	// For opc. Unset, the image of tkn serves the commands that the two have in common.
	OPC *Image `json:"opc,omitzero"`
	// For kn and kn-apply.
	KN *Image `json:"kn,omitzero"`
	// For maven.
	Maven *Image `json:"maven,omitzero"`
	// For cache-fetch and cache-upload.
	Cache *Image `json:"cache,omitzero"`
}
