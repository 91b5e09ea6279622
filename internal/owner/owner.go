// Package owner tells which installer a CRD, or any other object, belongs to.
package owner

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// Kind is a sort of installer.
type Kind string

// The installers. Scripts match on these words.
const (
	ThisRelease  Kind = "this release"
	OtherRelease Kind = "another release"
	Operator     Kind = "Tekton operator"
	OLM          Kind = "OLM"
	OLMv1        Kind = "OLM v1"
	ArgoCD       Kind = "Argo CD"
	Flux         Kind = "Flux"
	None         Kind = "none"
)

// OperatorGroup is the API group of the operator's own resources.
const OperatorGroup = "operator.tekton.dev"

// Owner is one installer.
type Owner struct {
	Kind Kind `json:"kind"`
	// Name is its release, resource, package or application.
	Name string `json:"name,omitempty"`
	// Catalog is where OLM takes the package from.
	Catalog string `json:"catalog,omitempty"`
}

func (o Owner) String() string {
	switch {
	case o.Catalog != "":
		return fmt.Sprintf("%s (%s from %s)", o.Kind, o.Name, o.Catalog)
	case o.Name != "":
		return fmt.Sprintf("%s (%s)", o.Kind, o.Name)
	}
	return string(o.Kind)
}

const olmLabel = "operators.coreos.com/"

// Of returns every installer that claims an object by a label, annotation or owner reference, starting with the one
// that would delete it. It returns None if there is none. The chart's osp.guards.crd does the same.
func Of(object metav1.Object, ours release.Ref) (owners []Owner) {
	labels := object.GetLabels()
	if i := slices.IndexFunc(object.GetOwnerReferences(), IsOperator); i >= 0 {
		reference := object.GetOwnerReferences()[i]
		owners = append(owners, Owner{Kind: Operator, Name: reference.Kind + " " + reference.Name})
	}
	if name := labels["olm.operatorframework.io/owner-name"]; name != "" {
		owners = append(owners, Owner{Kind: OLMv1, Name: "ClusterExtension " + name})
	}
	for _, label := range slices.Sorted(maps.Keys(labels)) {
		// The rest of the label is PACKAGE.NAMESPACE.
		if name, found := strings.CutPrefix(label, olmLabel); found {
			owners = append(owners, Owner{Kind: OLM, Name: name})
		}
	}
	switch ref := release.RefOf(object); {
	case ref == ours:
		owners = append(owners, Owner{Kind: ThisRelease})
	case ref.Name != "":
		owners = append(owners, Owner{Kind: OtherRelease, Name: ref.String()})
	}
	// Flux's Helm controller acts through a release, and is no owner beside it.
	if tool, found := GitOps(object); found &&
		(release.RefOf(object).Name == "" || !strings.HasPrefix(tool.Name, "HelmRelease")) {
		owners = append(owners, tool)
	}
	if owners == nil {
		return []Owner{{Kind: None}}
	}
	return owners
}

// IsOperator reports whether a reference leads to one of the operator's resources.
func IsOperator(reference metav1.OwnerReference) bool {
	return strings.HasPrefix(reference.APIVersion, OperatorGroup+"/")
}

// GitOps returns the tool that would put an object back if it were changed.
func GitOps(object metav1.Object) (Owner, bool) {
	labels := object.GetLabels()
	for _, controller := range [][2]string{{"kustomize", "Kustomization"}, {"helm", "HelmRelease"}} {
		prefix := controller[0] + ".toolkit.fluxcd.io/"
		if name := labels[prefix+"name"]; name != "" {
			return Owner{Kind: Flux, Name: controller[1] + " " + path.Join(labels[prefix+"namespace"], name)}, true
		}
	}
	application, _, _ := strings.Cut(object.GetAnnotations()["argocd.argoproj.io/tracking-id"], ":")
	application = cmp.Or(application, labels["argocd.argoproj.io/instance"])
	// Argo CD puts no tracking annotation on a CRD, and its older tracking label, app.kubernetes.io/instance, is used
	// by many tools. So also look for its field manager.
	wrote := slices.ContainsFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager == "argocd-controller" || entry.Manager == "argocd-application-controller"
	})
	return Owner{Kind: ArgoCD, Name: application}, application != "" || wrote
}

// Remedy says how the Helm release can adopt an object from this owner.
func (o Owner) Remedy() string {
	switch o.Kind {
	case Operator:
		return "Take the cluster over with `helm osp migrate --apply`. Do not delete the TektonConfig: every " +
			"pipeline and run would be deleted with it."
	case OLM:
		return "Uninstall that operator, which leaves its CRDs, and remove their " + olmLabel +
			" labels; or set crds.enabled=false."
	case OLMv1:
		return "Removing that ClusterExtension deletes the CRDs and their objects. " +
			"Set crds.enabled=false to leave them to it."
	case OtherRelease:
		return "A cluster can have only one such Helm release, so change that one. If it is gone, remove the " +
			"meta.helm.sh annotations and add --take-ownership."
	case ArgoCD, Flux:
		return "Make the change in Git. To leave " + string(o.Kind) +
			", stop it from syncing and pruning these objects, then add --take-ownership."
	}
	return "Add --take-ownership to adopt it."
}
