package check

import (
	"context"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func permissions(ctx context.Context, in *Input) (finding.List, error) {
	changes := drift.Changes(in.Objects)
	// A user who may not install the catalog continues without it. Once the catalog is installed, it must be updated
	// too.
	if in.Catalog != nil && in.Catalog.History.Installed() {
		changes = append(changes, drift.Changes(in.Catalog.Objects)...)
	}
	writes, err := ToWrite(in.Cluster, changes)
	if err != nil {
		return nil, err
	}
	return Permitted(ctx, in.Cluster, slices.Concat(cluster.LockPermissions(),
		cluster.Permissions("", "secrets", in.Release.Namespace, "create", "update", "delete"), // Helm's records.
		cluster.Permissions(values.Group, values.Plural, "", "create", "update"),
		cluster.Permissions(values.Group, values.Plural+"/status", "", "update"),
		[]cluster.Permission{{Verb: "patch", Resource: "namespaces", Name: in.Release.Namespace}},
		writes,
	))
}

// ToWrite returns the permissions that it takes to make the changes.
func ToWrite(c *cluster.Client, changes []drift.Change) (needed []cluster.Permission, _ error) {
	apis, err := c.APIs()
	if err != nil {
		return nil, err
	}
	for _, change := range changes {
		object := change.Of.Known()
		kind := object.GroupVersionKind()
		resource, served := apis.Find(kind.GroupKind())
		if !served {
			// Its CRD comes with the change. The plurals of Tekton's kinds are regular.
			resource.GroupVersionResource, _ = meta.UnsafeGuessKindToResource(kind)
		}
		verbs := map[drift.Action][]string{
			drift.Create: {"create"}, drift.Update: {"patch"}, drift.Delete: {"delete"},
		}[change.Action]
		if change.Action == drift.Update && release.RefOf(change.Of.Live).Name == "" &&
			strings.HasPrefix(object.GetLabels()[drift.ChartLabel], release.CatalogName) {
			// An object that the operator left behind is replaced with an update rather than a patch.
			verbs = append(verbs, "update")
		}
		needed = append(needed, cluster.Permissions(resource.Group, resource.Resource, object.GetNamespace(), verbs...)...)
		if change.Action == drift.Create || change.Action == drift.Update {
			needed = append(needed, toGrant(object, change.Of.Live)...)
		}
	}
	return needed, nil
}

// toGrant returns the further permissions that the API server requires to write an object, such as bind and escalate.
func toGrant(wanted, live *unstructured.Unstructured) []cluster.Permission {
	group, namespace := wanted.GroupVersionKind().Group, wanted.GetNamespace()
	switch kind := wanted.GetKind(); {
	case group == rbacv1.GroupName && strings.HasSuffix(kind, "Binding"):
		return cluster.Permissions(group, strings.ToLower(cluster.Text(wanted, "roleRef", "kind"))+"s", namespace, "bind")
	case group == rbacv1.GroupName:
		return cluster.Permissions(group, strings.ToLower(kind)+"s", namespace, "escalate", "bind")
	case group == "route.openshift.io":
		// OpenShift guards a Route's host and certificate, by "create" at first and by "update" for a later host.
		var verbs []string
		differs := func(path ...string) bool {
			text := cluster.Text(wanted, path...)
			return text != "" && (live == nil || cluster.Text(live, path...) != text)
		}
		if differs("spec", "host") && live != nil {
			verbs = append(verbs, "update")
		}
		if differs("spec", "host") && live == nil || differs("spec", "tls", "certificate") {
			verbs = append(verbs, "create")
		}
		return cluster.Permissions(group, "routes/custom-host", namespace, verbs...)
	}
	return nil
}

// Permitted returns one finding that lists the permissions which the caller lacks.
func Permitted(ctx context.Context, c *cluster.Client, needed []cluster.Permission) (finding.List, error) {
	seen := map[cluster.Permission]bool{}
	needed = slices.DeleteFunc(slices.Clone(needed), func(p cluster.Permission) bool {
		defer func() { seen[p] = true }()
		return seen[p]
	})
	missing, err := c.Missing(ctx, needed)
	if len(missing) == 0 {
		return nil, err
	}
	return finding.List{
		PermissionMissing.At(finding.Place{}, "you may not\n  "+strings.Join(cluster.Summarize(missing), "\n  "),
			"Ask a cluster administrator for these, or log in as another user."),
	}, nil
}
