package restore

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// requester is the annotation in which OpenShift records who asked for a project.
const requester = "openshift.io/requester"

// scope says which objects of the archive are restored, and where to.
type scope struct {
	// from and to are the install namespace in the backup and in the cluster.
	from, to string
	// only is empty unless --namespaces was given.
	only sets.Set[string]
	// skipped are the namespaces that get nothing, and existing those that the cluster had before the restore.
	skipped, existing sets.Set[string]
	// named are the cluster-wide objects that the namespaces of only refer to, as KIND/NAME.
	named sets.Set[string]
}

func (r *Restore) newScope(ctx context.Context, findings *finding.List) (*scope, error) {
	s := &scope{
		from: r.Archive.Header.Namespace, to: r.Installation.Namespace, only: sets.New(r.Namespaces...),
		skipped: sets.New[string](), existing: sets.New[string](), named: sets.New[string](),
	}
	live := map[string]metav1.ObjectMeta{}
	namespaces := corev1.SchemeGroupVersion.WithResource("namespaces")
	for namespace, err := range r.Installation.Cluster.Each(ctx, namespaces, "", metav1.ListOptions{}) {
		if err != nil {
			return nil, err
		}
		s.existing.Insert(namespace.Name)
		live[namespace.Name] = metav1.ObjectMeta{
			UID: namespace.UID, DeletionTimestamp: namespace.DeletionTimestamp,
			Annotations: map[string]string{requester: namespace.Annotations[requester]},
		}
	}
	unknown := s.only.Clone()
	err := r.Archive.Objects(archive.Tenants, ofKind("Namespace"), func(saved *unstructured.Unstructured) error {
		name := saved.GetName()
		unknown.Delete(name)
		if existing, exists := live[name]; exists && s.covers(name) {
			if cause, remedy := unfit(saved, &existing, r.Overwrite && s.only.Has(name)); cause != "" {
				s.skipped.Insert(name)
				findings.Add(namespaceSkipped.At(finding.Place{Object: "Namespace/" + name}, cause, remedy))
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(unknown) > 0:
		return nil, fmt.Errorf("the backup has no namespace %s\nCorrect --namespaces, or use another backup",
			strings.Join(sets.List(unknown), ", "))
	case len(s.only) > 0:
		referrers := ofKind("RoleBinding", "ClusterRoleBinding", "EventListener", "Trigger")
		err = r.Archive.Objects(archive.Tenants, referrers, func(saved *unstructured.Unstructured) error {
			if s.admit(saved) {
				s.noteNames(saved)
			}
			return nil
		})
	}
	return s, err
}

// unfit says why a namespace that exists must not be given a tenant's Secrets and permissions, or returns "".
func unfit(saved, live metav1.Object, insisted bool) (cause, remedy string) {
	asked := live.GetAnnotations()[requester]
	switch {
	case live.GetDeletionTimestamp() != nil:
		return "it is being deleted", "Wait until it has gone, and restore again."
	case !insisted && live.GetUID() != saved.GetUID() && asked != "" && asked != saved.GetAnnotations()[requester]:
		return fmt.Sprintf("it was requested by %s, who did not request the one in the backup", asked),
			"If it is the same team's, restore it with --namespaces " + saved.GetName() + " --overwrite."
	}
	return "", ""
}

func ofKind(kinds ...string) func(string) bool {
	return func(kind string) bool { return slices.Contains(kinds, kind) }
}

func (s *scope) covers(namespace string) bool {
	return !s.skipped.Has(namespace) && (len(s.only) == 0 || s.only.Has(namespace))
}

// admit reports whether a tenant's object is restored, and fits it to this cluster.
func (s *scope) admit(object *unstructured.Unstructured) bool {
	kind, namespace := object.GetKind(), object.GetNamespace()
	switch {
	case kind == "Namespace":
		return s.covers(object.GetName())
	case kind == "ClusterRoleBinding":
		return keepSubjects(object, s.covers)
	case namespace == "":
		return len(s.only) == 0 || s.named.Has(kind+"/"+object.GetName())
	case !s.covers(namespace):
		return false
	case namespace == s.from:
		object.SetNamespace(s.to)
	}
	return kind != "RoleBinding" || keepSubjects(object, func(namespace string) bool { return !s.skipped.Has(namespace) })
}

// keepSubjects drops the ServiceAccounts of other namespaces from a binding, and reports whether a subject is left
// for which the binding is needed.
func keepSubjects(binding *unstructured.Unstructured, wanted func(namespace string) bool) (needed bool) {
	var kept []any
	for _, input := range cluster.Items(binding.Object, "subjects") {
		namespace, _ := input["namespace"].(string)
		if namespace == "" || wanted(namespace) {
			kept = append(kept, input)
			needed = needed || namespace != "" || binding.GetNamespace() != ""
		}
	}
	binding.Object["subjects"] = kept
	return needed
}

func (s *scope) noteNames(object *unstructured.Unstructured) {
	s.named.Insert(cluster.Text(object, "roleRef", "kind") + "/" + cluster.Text(object, "roleRef", "name"))
	triggers := cluster.Items(object.Object, "spec", "triggers")
	triggers = append(triggers, cluster.Items(object.Object, "spec", "triggerGroups")...)
	if spec, is := object.Object["spec"].(map[string]any); is {
		triggers = append(triggers, spec)
	}
	for _, trigger := range triggers {
		for _, binding := range cluster.Items(trigger, "bindings") {
			s.named.Insert(fmt.Sprint(binding["kind"], "/", binding["ref"]))
		}
		for _, interceptor := range cluster.Items(trigger, "interceptors") {
			name, _, _ := unstructured.NestedString(interceptor, "ref", "name")
			s.named.Insert("ClusterInterceptor/" + name)
		}
	}
}
