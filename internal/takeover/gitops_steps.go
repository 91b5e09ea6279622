package takeover

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// A tool lets go of Tekton in two commits: the first keeps it from deleting the objects, and the second
// takes them out of its source. In one commit it would delete them, and with them every run.

// protection returns the annotation under which the tool deletes no object, with the value that this one needs.
func (h *hold) protection(object *unstructured.Unstructured) (key, value string) {
	switch {
	case h.release.Name != "" || strings.HasPrefix(h.tool.Name, "HelmRelease"):
		return "helm.sh/resource-policy", "keep"
	case h.tool.Kind == owner.Flux:
		return "kustomize.toolkit.fluxcd.io/prune", "disabled"
	}
	key = "argocd.argoproj.io/sync-options"
	options := strings.FieldsFunc(object.GetAnnotations()[key], func(r rune) bool { return r == ',' || r == ' ' })
	if slices.Contains(options, "Prune=false") && slices.Contains(options, "Delete=false") {
		return key, object.GetAnnotations()[key]
	}
	options = slices.DeleteFunc(options, func(o string) bool {
		return strings.HasPrefix(o, "Prune=") || strings.HasPrefix(o, "Delete=")
	})
	return key, strings.Join(append(options, "Prune=false", "Delete=false"), ",")
}

// nextStep returns the refusal that says what to do next, or none once the tool has let go.
func (h *hold) nextStep() finding.List {
	applied := h.objects
	if h.applies != nil {
		applied = filter(applied, func(o *unstructured.Unstructured) bool { return h.applies(cluster.KeyOf(o)) })
	}
	guarded := slices.Concat(h.objects, h.namespaces)
	// Only Argo CD deletes an object that has left its source at some later time.
	if h.tool.Kind != owner.ArgoCD {
		if len(applied) == 0 {
			return nil
		}
		guarded = slices.Concat(applied, h.namespaces)
	}
	exposed := filter(guarded, func(o *unstructured.Unstructured) bool {
		key, value := h.protection(o)
		return o.GetAnnotations()[key] != value
	})
	refuse := func(objects release.Objects, cause, remedy string) finding.List {
		// The TektonConfig is what people know the install by.
		first := cmp.Or(objects.Find(tektonConfigRef.Kind, tektonConfigRef.Name), objects[0])
		return finding.List{managedByGitOps.At(place(cluster.KeyOf(first)),
			fmt.Sprintf("%s manages it, %s (%d objects in all)", h.tool, cause, len(objects)), remedy)}
	}
	switch {
	case len(exposed) > 0 && len(applied) == 0:
		key, value := h.protection(exposed[0])
		return refuse(exposed, "no longer has it in Git, and would delete it at the next sync with pruning",
			"Do not sync. Protect the objects, and run this again:\n"+commands("annotate --overwrite", exposed, key+"="+value))
	case len(exposed) > 0:
		return refuse(exposed, "and would undo the takeover or delete it", "Commit 1 of 2. "+h.firstCommit(exposed)+
			"\nRemove nothing yet. Run this again once that has reached the cluster.")
	case len(applied) > 0:
		return refuse(applied, "and can no longer delete it, but would undo the takeover",
			"Commit 2 of 2. "+h.secondCommit(applied))
	}
	return nil
}

func (h *hold) firstCommit(exposed release.Objects) string {
	key, value := h.protection(exposed[0])
	if h.tool.Kind == owner.OtherRelease {
		return fmt.Sprintf("Give these objects the annotation `%s: %s` in that chart, and upgrade the release:\n%s",
			key, value, listing(exposed))
	}
	type group struct{ kind, value string }
	var groups []group
	names := map[group][]string{}
	for _, object := range exposed {
		_, value := h.protection(object)
		g := group{object.GetKind(), value}
		if names[g] == nil {
			groups = append(groups, g)
		}
		if name := regexp.QuoteMeta(object.GetName()); !slices.Contains(names[g], name) {
			names[g] = append(names[g], name)
		}
	}
	text := "Add this to the kustomization.yaml that has Tekton, " +
		"or give the same objects that annotation in their files:\n"
	if key == "helm.sh/resource-policy" {
		text = "Add this to the HelmRelease, as an item of spec.postRenderers, under `kustomize`:\n"
	}
	text += "patches:"
	for _, g := range groups {
		text += fmt.Sprintf("\n  - target: {kind: %s, name: %q}\n    patch: |\n"+
			"      {kind: any, metadata: {name: any, annotations: {%s: %q}}}",
			g.kind, "^("+strings.Join(names[g], "|")+")$", key, g.value)
	}
	return text
}

func (h *hold) secondCommit(applied release.Objects) string {
	text := "Take these objects out of Git, and sync:\n"
	if h.tool.Kind == owner.OtherRelease {
		text = "Take these objects out of that chart and upgrade the release, or uninstall it if it has nothing else:\n"
	}
	if text += listing(applied); h.applies != nil {
		return text + "\nThen run this again."
	}
	var labels, annotations []string
	for _, object := range applied {
		l, a := trackingOf(object)
		labels, annotations = append(labels, l...), append(annotations, a...)
	}
	text += "\nThis cluster has no record that would show when that is done. Once it is, remove the tool's tracking " +
		"labels and annotations, and run this again:"
	for verb, keys := range [][]string{labels, annotations} {
		if slices.Sort(keys); len(keys) > 0 {
			text += "\n" + commands([]string{"label", "annotate"}[verb], applied, strings.Join(slices.Compact(keys), "- ")+"-")
		}
	}
	return text
}

func listing(objects release.Objects) string {
	return "  " + strings.Join(byKind(cluster.KeysOf(objects)), "\n  ")
}

// commands gives an `oc` command for each namespace that the objects are in.
func commands(verb string, objects release.Objects, arguments string) string {
	names := map[string]string{}
	for _, ref := range cluster.KeysOf(objects) {
		scope := ""
		if ref.Namespace != "" {
			scope = " -n " + ref.Namespace
		}
		names[scope] += " " + strings.TrimSuffix(strings.ToLower(ref.Kind)+"."+ref.Group, ".") + "/" + ref.Name
	}
	var all []string
	for _, scope := range slices.Sorted(maps.Keys(names)) {
		all = append(all, "  oc "+verb+scope+names[scope]+" "+arguments)
	}
	return strings.Join(all, "\n")
}
