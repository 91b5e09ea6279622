package takeover

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const instanceLabel = "app.kubernetes.io/instance"

var (
	applicationKind   = schema.GroupKind{Group: "argoproj.io", Kind: "Application"}
	kustomizationKind = schema.GroupKind{Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"}
)

// hold is one tool's control over the earlier install.
type hold struct {
	tool owner.Owner
	// release is set where the tool acts through Helm.
	release release.Ref
	objects release.Objects
	// namespaces may stay with the tool, but must be safe from it.
	namespaces release.Objects
	// applies reports whether the tool still has an object in its source. It is nil if the cluster cannot tell.
	applies func(Ref) bool
}

// holder returns the tool that would put an object back, or delete it. applications are those of Argo CD on this
// cluster.
func holder(object *unstructured.Unstructured, applications release.Objects) (tool owner.Owner, through release.Ref) {
	// Our chart holds none of these objects, so this is another release even if it has the name of ours.
	if !release.IsFromOurCharts(object) {
		through = release.RefOf(object)
	}
	if tool, _ := owner.GitOps(object); tool.Name != "" {
		if !strings.HasPrefix(tool.Name, "HelmRelease") {
			through = release.Ref{}
		}
		return tool, through
	}
	if through.Name != "" {
		return owner.Owner{Kind: owner.OtherRelease, Name: through.String()}, through
	}
	// This label is Argo CD's default tracking label before its version 3. Tekton's manifests have it too, as
	// "default".
	if name := object.GetLabels()[instanceLabel]; name != "" && findApplication(applications, name) != nil {
		return owner.Owner{Kind: owner.ArgoCD, Name: name}, through
	}
	return owner.Owner{}, through
}

// findApplication takes a name as Argo CD writes it into its tracking labels and annotations: NAME, or
// NAMESPACE_NAME.
func findApplication(applications release.Objects, name string) *unstructured.Unstructured {
	for _, application := range applications {
		if application.GetName() == name || application.GetNamespace()+"_"+application.GetName() == name {
			return application
		}
	}
	return nil
}

// heldByGit returns, for each tool that still holds the earlier install, what to commit next.
func (t *Takeover) heldByGit(
	ctx context.Context, found *install, target *change.Plan,
) (findings finding.List, _ error) {
	applications, err := t.objects().List(ctx, applicationKind, "", "")
	if err != nil {
		return nil, err
	}
	objects := map[Ref]*unstructured.Unstructured{}
	for _, object := range found.applied {
		objects[cluster.KeyOf(object)] = object
	}
	for _, object := range target.Input.Objects {
		if found.record != nil && object.Wanted != nil && object.Live != nil && !isOperatorCRD(object.Live) {
			objects[cluster.KeyOf(object.Live)] = object.Live
		}
	}
	var holds []*hold
	namespaces := map[Ref]bool{namespaceRef(t.Installation.Namespace): true}
	for _, ref := range cluster.SortKeys(slices.Collect(maps.Keys(objects))) {
		tool, through := holder(objects[ref], applications)
		if tool.Kind == "" || tool.Kind == owner.OtherRelease && found.record != nil &&
			slices.Contains(found.record.Releases, through) {
			continue
		}
		i := slices.IndexFunc(holds, func(h *hold) bool { return h.tool == tool })
		if i < 0 {
			i, holds = len(holds), append(holds, &hold{tool: tool})
		}
		holds[i].objects, holds[i].release = append(holds[i].objects, objects[ref]), cmp.Or(holds[i].release, through)
		namespaces[namespaceRef(cmp.Or(ref.Namespace, t.Installation.Namespace))] = true
	}
	if holds == nil {
		return nil, nil
	}
	live, err := t.objects().GetAll(ctx, cluster.SortKeys(slices.Collect(maps.Keys(namespaces))))
	if err != nil {
		return nil, err
	}
	for _, h := range holds {
		h.namespaces = filter(live, func(o *unstructured.Unstructured) bool {
			tool, _ := holder(o, applications)
			return tool == h.tool
		})
		if err := t.readSource(ctx, h, applications); err != nil {
			return nil, err
		}
		findings.Add(h.nextStep()...)
	}
	return findings, nil
}

// readSource learns from a tool's own records which objects it applies.
func (t *Takeover) readSource(ctx context.Context, h *hold, applications release.Objects) error {
	applied := map[Ref]bool{}
	switch {
	case h.release.Name != "":
		other, err := release.ReadForeign(ctx, t.Installation.Cluster, h.release)
		if err != nil || other != nil && other.Unreadable {
			return err
		}
		h.applies = func(ref Ref) bool { return other != nil && other.Objects.Find(ref.Kind, ref.Name) != nil }
		return nil
	case h.tool.Kind == owner.ArgoCD:
		application := findApplication(applications, h.tool.Name)
		if application == nil || cluster.Text(application, "status", "sync", "status") == "Unknown" ||
			application.Object["status"] == nil {
			return nil
		}
		for _, item := range cluster.Items(application.Object, "status", "resources") {
			text := func(field string) string { value, _ := item[field].(string); return value }
			applied[Ref{
				Group: text("group"), Kind: text("kind"), Namespace: text("namespace"), Name: text("name"),
			}] = item["requiresPruning"] != true
		}
	default:
		namespace, name := path.Split(strings.TrimPrefix(h.tool.Name, "Kustomization "))
		if namespace == "" || strings.HasPrefix(h.tool.Name, "HelmRelease") {
			return nil
		}
		kustomization, err := t.objects().Get(ctx, cluster.NewKey(kustomizationKind, path.Clean(namespace), name))
		if kustomization == nil || kustomization.Object["status"] == nil {
			return err
		}
		for _, entry := range cluster.Items(kustomization.Object, "status", "inventory", "entries") {
			// NAMESPACE_NAME_GROUP_KIND. Only the names of RBAC objects can hold an underscore.
			id, _ := entry["id"].(string)
			if parts := strings.Split(id, "_"); len(parts) == 4 {
				applied[Ref{Namespace: parts[0], Name: parts[1], Group: parts[2], Kind: parts[3]}] = true
			}
		}
	}
	h.applies = func(ref Ref) bool { return applied[ref] }
	return nil
}

// trackingOf returns the labels and annotations by which a tool knows an object as its own.
func trackingOf(object *unstructured.Unstructured) (labels, annotations []string) {
	for _, label := range slices.Sorted(maps.Keys(object.GetLabels())) {
		if strings.Contains(label, ".toolkit.fluxcd.io/name") || label == "argocd.argoproj.io/instance" {
			labels = append(labels, label)
		}
	}
	for _, annotation := range []string{
		"argocd.argoproj.io/tracking-id", release.NameAnnotation, release.NamespaceAnnotation,
	} {
		if object.GetAnnotations()[annotation] != "" {
			annotations = append(annotations, annotation)
		}
	}
	return labels, annotations
}

// withoutTracking returns an object without those labels and annotations, whoever has written them.
func withoutTracking(object *unstructured.Unstructured) *unstructured.Unstructured {
	labels, annotations := trackingOf(object)
	for section, keys := range map[string][]string{"labels": labels, "annotations": annotations} {
		for _, key := range keys {
			unstructured.RemoveNestedField(object.Object, "metadata", section, key)
		}
	}
	return object
}
