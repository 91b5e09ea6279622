package values

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// The identity of the one OpenShiftPipelineConfig of a cluster.
const (
	Group           = "config.openshift-pipelines.org"
	ResourceVersion = "v1alpha1"
	APIVersion      = Group + "/" + ResourceVersion
	Kind            = "OpenShiftPipelineConfig"
	Plural          = "openshiftpipelineconfigs"
	ResourceName    = "config"
)

// Resource is an OpenShiftPipelineConfig.
type Resource struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`
	// The chart's values, holding only what the user set.
	Spec Values `json:"spec"`
	// What was last applied.
	Status Status `json:"status,omitzero"`
}

// Status is what the plugin last applied.
type Status struct {
	// The generation of the spec that this status describes.
	ObservedGeneration int64 `json:"observedGeneration,omitzero"`
	// Applied is the outcome of the last change and of its checks. The agent maintains the others. Ready says whether
	// OpenShift Pipelines works now.
	Conditions []metav1.Condition `json:"conditions,omitzero"`
	// The namespace of the Helm release.
	Namespace string `json:"namespace,omitzero"`
	// The revision of the Helm release that was last applied.
	Revision int `json:"revision,omitzero"`
	// The version of OpenShift Pipelines that runs.
	Version string `json:"version,omitzero"`
	// The versions that the installed chart can run.
	SupportedVersions []string `json:"supportedVersions,omitzero"`
}
