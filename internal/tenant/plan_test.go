package tenant

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/scc"
)

// summary lists a plan's writes, with the subjects that each leaves in a binding, and then its findings.
func summary(plan Plan) string {
	var lines []string
	for _, c := range plan.Changes() {
		line, subjects := fmt.Sprint(c.Action, " ", c.object.GetName()), c.fields.Subjects
		if created, is := c.object.(*rbacv1.RoleBinding); is && c.Action == Create {
			line, subjects = line+" to "+created.RoleRef.Name, &created.Subjects
		}
		if subjects != nil {
			var names []string
			for _, subject := range *subjects {
				names = append(names, subject.Name)
			}
			line += fmt.Sprint(" ", names)
		}
		lines = append(lines, line)
	}
	for _, f := range plan.Findings {
		lines = append(lines, string(f.Code))
	}
	return strings.NewReplacer("pipelines-scc-", "scc-", "openshift-pipelines-", "").Replace(strings.Join(lines, "; "))
}

func binding(name string, role rbacv1.RoleRef, accounts ...string) *rbacv1.RoleBinding {
	b := &rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: name}, RoleRef: role}
	for _, account := range accounts {
		b.Subjects = append(b.Subjects, rbacv1.Subject{Kind: "ServiceAccount", Namespace: "team", Name: account})
	}
	return b
}

func roleFor(sccName string) *rbacv1.Role {
	return (&Plan{Namespace: "team"}).role(sccName, nil)[0].object.(*rbacv1.Role)
}

func ranking(t *testing.T) scc.Ranking {
	var objects []unstructured.Unstructured
	for name, user := range map[string]string{"strict": "MustRunAs", "usual": "MustRunAsRange", "loose": "RunAsAny"} {
		object := unstructured.Unstructured{Object: map[string]any{"runAsUser": map[string]any{"type": user}}}
		object.SetName(name)
		objects = append(objects, object)
	}
	ranked, err := scc.Rank(objects)
	if err != nil {
		t.Fatal(err)
	}
	return ranked
}

func TestAccess(t *testing.T) {
	granted := func(name string, a *access) {
		a.requestedSCC, a.role, a.scc = name, roleFor(name), binding(sccBinding, ownSCCRef, ServiceAccountName)
	}
	// Each case changes a namespace that is set up, with the default SCC "usual" and no limit.
	for name, c := range map[string]struct {
		change func(*Settings, *access)
		want   string
	}{
		"nothing to do": {func(*Settings, *access) {}, ""},
		"a new namespace": {func(_ *Settings, a *access) { *a = access{} },
			"create pipeline; create scc-rolebinding to scc-clusterrole [pipeline]; create edit to edit [pipeline]"},
		"others stay in a binding": {func(_ *Settings, a *access) { a.edit = binding(editBinding, editRef, "theirs") },
			"update edit [theirs pipeline]"},
		"a binding of that name to another role is left alone": {
			func(_ *Settings, a *access) { a.edit = binding(editBinding, defaultSCCRef, "theirs") },
			string(codeForeignObject.Code)},
		"edit is switched off": {func(s *Settings, _ *access) { s.EditRoleBinding = false }, "delete edit"},
		"edit is switched off, and others keep it": {func(s *Settings, a *access) {
			s.EditRoleBinding, a.edit = false, binding(editBinding, editRef, ServiceAccountName, "theirs")
		}, "update edit [theirs]"},
		"a binding with a finalizer is emptied first": {func(s *Settings, a *access) {
			s.EditRoleBinding, a.edit.Finalizers = false, []string{"example.test/hold"}
		}, "update edit []; delete edit"},

		"a stricter SCC needs no limit": {func(_ *Settings, a *access) { a.requestedSCC = "strict" },
			"create scc-role; delete scc-rolebinding; create scc-rolebinding to scc-role [pipeline]"},
		"a looser SCC needs one": {func(_ *Settings, a *access) { a.requestedSCC = "loose" }, "TenantSCCRefused"},
		"an SCC that does not exist": {func(s *Settings, a *access) { s.MaxAllowedSCC, a.requestedSCC = "loose", "x" },
			"TenantSCCRefused"},
		"a grant stays while there is no limit": {func(_ *Settings, a *access) { granted("loose", a) },
			"TenantSCCKept"},
		"a limit takes it back": {func(s *Settings, a *access) { granted("loose", a); s.MaxAllowedSCC = "usual" },
			"delete scc-rolebinding; create scc-rolebinding to scc-clusterrole [pipeline]; delete scc-role; " +
				"TenantSCCRefused"},
		"a default beyond the limit grants nothing": {func(s *Settings, a *access) {
			s.MaxAllowedSCC, a.scc = "strict", nil
		}, string(codeDefaultSCCRefused.Code)},
		"a spare binding holds others' subjects during a move": {func(_ *Settings, a *access) {
			a.requestedSCC, a.scc = "strict", binding(sccBinding, defaultSCCRef, "theirs", ServiceAccountName)
		}, "create scc-role; create scc-rolebinding-spare to scc-role [theirs pipeline]; delete scc-rolebinding; " +
			"create scc-rolebinding to scc-role [theirs pipeline]; delete scc-rolebinding-spare"},
		"a move that was cut short is finished": {func(_ *Settings, a *access) {
			granted("strict", a)
			a.scc, a.spare = nil, binding(spareBinding, ownSCCRef, "theirs", ServiceAccountName)
		}, "create scc-rolebinding to scc-role [theirs pipeline]; delete scc-rolebinding-spare"},
		"nobody gains an SCC by being bound to a weaker Role": {func(s *Settings, a *access) {
			s.MaxAllowedSCC, a.requestedSCC = "loose", "loose"
			a.role, a.scc = roleFor("strict"), binding(sccBinding, ownSCCRef, "theirs", ServiceAccountName)
		}, "update scc-rolebinding [pipeline]; update scc-role; TenantSubjectsDropped"},
		"nor by another binding to it": {func(s *Settings, a *access) {
			s.MaxAllowedSCC, a.requestedSCC, a.otherBindings = "loose", "loose", []string{"other"}
		}, "TenantSCCRefused"},
	} {
		settings := Settings{ServiceAccount: true, EditRoleBinding: true, DefaultSCC: "usual"}
		found := access{
			sccs: ranking(t), hasServiceAccount: true,
			scc: binding(sccBinding, defaultSCCRef, ServiceAccountName), edit: binding(editBinding, editRef, ServiceAccountName),
		}
		c.change(&settings, &found)
		plan := Plan{Namespace: "team"}
		if plan.access(settings, found); summary(plan) != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, summary(plan), c.want)
		}
	}
}

func TestBundles(t *testing.T) {
	trusted, data := bundleNamed(TrustedBundle), map[string]string{"ca-bundle.crt": "a"}
	configMap := func(labels, data map[string]string) *corev1.ConfigMap {
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: TrustedBundle, Labels: labels}, Data: data}
	}
	for name, c := range map[string]struct {
		found *corev1.ConfigMap
		want  string
	}{
		"missing":              {nil, "create " + TrustedBundle},
		"set up":               {configMap(trusted.labels, data), ""},
		"empty and unlabelled": {configMap(nil, nil), "update " + TrustedBundle},
		"ours, with a label gone": {configMap(map[string]string{partOf: "tekton-pipelines"}, data),
			"update " + TrustedBundle},
		"a user's own, which would be overwritten": {configMap(nil, data), string(codeForeignObject.Code)},
	} {
		plan := Plan{Namespace: "team"}
		if plan.bundle(trusted, c.found); summary(plan) != c.want {
			t.Errorf("%s: got %q, want %q", name, summary(plan), c.want)
		}
	}
}

func TestWhichNamespacesAreTenants(t *testing.T) {
	for name, want := range map[string]bool{
		"team": true, "default": true, "openshift": true, "my-openshift-app": true,
		"openshift-config": false, "kube-system": false, "dedicated-admin": false,
	} {
		if got := Is(&metav1.ObjectMeta{Name: name}); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
	if Is(&metav1.ObjectMeta{Name: "team", DeletionTimestamp: new(metav1.Now())}) {
		t.Error("a namespace that is being deleted is a tenant")
	}
}
