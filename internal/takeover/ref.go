package takeover

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Ref names an object in a plan or a journal.
type Ref = cluster.Key

func place(ref Ref) finding.Place { return finding.Place{Object: ref.String()} }

const (
	admissionGroup = "admissionregistration.k8s.io"
	operatorGroup  = owner.OperatorGroup
	olmGroup       = "operators.coreos.com"
	rbacGroup      = "rbac.authorization.k8s.io"
)

var (
	configMapKind    = schema.GroupKind{Kind: "ConfigMap"}
	secretKind       = schema.GroupKind{Kind: "Secret"}
	crdKind          = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	deploymentKind   = schema.GroupKind{Group: "apps", Kind: "Deployment"}
	statefulSetKind  = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	autoscalerKind   = schema.GroupKind{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}
	csvKind          = schema.GroupKind{Group: olmGroup, Kind: "ClusterServiceVersion"}
	subscriptionKind = schema.GroupKind{Group: olmGroup, Kind: "Subscription"}

	tektonConfigRef = Ref{Group: operatorGroup, Kind: "TektonConfig", Name: "config"}
)

func namespaceRef(name string) Ref { return Ref{Kind: "Namespace", Name: name} }

func mutatingWebhook(name string) Ref {
	return Ref{Group: admissionGroup, Kind: "MutatingWebhookConfiguration", Name: name}
}

func validatingWebhook(name string) Ref {
	return Ref{Group: admissionGroup, Kind: "ValidatingWebhookConfiguration", Name: name}
}
