//go:build exhaustive

package takeover

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func (s *testCluster) plans(args []string, wants ...string) testenv.Result {
	s.t.Helper()
	plan := s.Run("helm-osp", append([]string{"migrate"}, args...)...)
	for _, want := range wants {
		if !strings.Contains(plan.Stdout+plan.Stderr, want) {
			s.t.Errorf("the plan lacks %q: %.9000s", want, plan)
		}
	}
	return plan
}

func TestSourcePlain(t *testing.T) {
	s := newPlainCluster(t, recording.Upstream(recording.Plain), recording.Options{}, "")
	s.watchForTwoLeaders()
	s.plans([]string{"--strict"}, "version: 1.23.1", "Takeover of Tekton Pipelines v1.12.2 in tekton-pipelines")
	s.refuses("-n names team-b, but OpenShift Pipelines is in tekton-pipelines", append(applyPlain, "-n", "team-b")...)
	s.osp(applyPlain...)
	s.plainIsTakenOver()
	s.osp(migrate("--undo")...)
	s.plainIsGivenBack()
	s.osp(applyPlain...)

	t.Log("Someone applies the manifests again. The clean-up refuses, and one rerun mends it.")
	s.kubectl("scale", "-n", plainNamespace, "deployment/tekton-chains-controller", "--replicas=0")
	s.kubectl("wait", "--for=delete", "-n", plainNamespace, "pods", "-l", "app=tekton-chains-controller")
	s.kubectl("scale", "-n", "tekton-chains", "deployment/tekton-chains-controller", "--replicas=1")
	s.kubectl("patch", "-n", plainNamespace, "configmap/feature-flags", "-p", `{"data": {"enable-api-fields": "beta"}}`)
	s.refuses("it runs again", migrate("--cleanup")...)
	s.osp(applyPlain...)
	s.plainCleanUp()

	t.Log("The catalog comes to this namespace when it is asked for.")
	s.osp("apply", "--wait=false", "--set", "catalog.enabled=true")
	s.kubectl("get", "-n", plainNamespace, "task/git-clone")
}

func TestSourceCDFChart(t *testing.T) {
	s := newPlainCluster(t, recording.Upstream(recording.CDFChart), recording.Options{}, "")
	releases := func() string { return s.kubectl("get", "secrets", "-A", "-l", "owner=helm,name=tekton", "-o", "name") }
	s.plans([]string{"--strict"}, "version: 1.22.5", "tekton-pipelines/tekton", "pipelines: v1.9.1 -> v1.9.6")
	s.osp(applyPlain...)
	if s.plainIsTakenOver(); releases() != "" {
		t.Error("Helm could still uninstall the earlier release")
	}
	s.osp(migrate("--undo")...)
	s.plainIsGivenBack()
	s.osp(applyPlain...)
	s.plainCleanUp()
	s.kubectl("get", "-n", plainNamespace, "serviceaccount/tekton-bot")
}

// Each run gets a little further, so that every write but those of one batch is the last one once.
func TestSourcePlainKilledAtEveryWrite(t *testing.T) {
	s := newPlainCluster(t, recording.Upstream(recording.Plain), recording.Options{}, "")
	s.watchForTwoLeaders()
	for _, writes := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 40, 100, 130, 140, 150, 160} {
		s.Dir = t.TempDir()
		s.killAfter(writes, applyPlain...)
		s.killAfter(writes, migrate("--undo")...)
		if s.direct.Run("kubectl", "get", "-n", plainNamespace, "secret/openshift-pipelines-takeover").ExitCode == 0 {
			s.osp(migrate("--undo")...)
		}
		if s.plainIsGivenBack(); t.Failed() {
			t.Fatalf("after %d writes", writes)
		}
	}
	for writes := 1; s.killAfter(writes, applyPlain...); writes += 1 + writes/4 {
		s.lostNothing(s.cluster.Snapshot(t))
	}
	s.plainIsTakenOver()
	for writes := 0; writes < 3; writes++ {
		s.killAfter(writes, migrate("--cleanup")...)
	}
	s.plainCleanUp()
}

func TestSourceUpstreamOperator(t *testing.T) {
	for _, c := range []struct{ version, product, namespace, task string }{
		{"v0.80.0", "1.23.1", recording.OperatorNamespace, "buildah-0-80-0"},
		{"v0.81.1", "1.24.0", "my-operator", "buildah-0-81-0"},
	} {
		t.Run(c.version, func(t *testing.T) {
			testenv.Shared(t, "operator")
			s := newTestCluster(t, recording.UpstreamOperator(c.version, c.product),
				recording.Options{Edit: func(o *unstructured.Unstructured) bool {
					if o.GetNamespace() == recording.OperatorNamespace {
						o.SetNamespace(c.namespace)
					} else if o.GetName() == recording.OperatorNamespace {
						o.SetName(c.namespace)
					}
					for _, subject := range cluster.Items(o.Object, "subjects") {
						if subject["namespace"] == recording.OperatorNamespace {
							subject["namespace"] = c.namespace
						}
					}
					return true
				}}, controlplane.Options{})
			s.cluster.MustApply(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs, namespace: "+c.namespace+"}}")
			s.before = s.cluster.Snapshot(t)
			s.plans(nil, "version: "+c.product, "Deployment openshift-pipelines-operator, tekton-operator-webhook")
			s.osp(apply...)

			t.Log("As it stops, the operator's webhook deletes its own installer set, which then waits for its finalizer.")
			s.cluster.MustApply(t, `{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonInstallerSet,
				metadata: {name: stopping,
				finalizers: [tektoninstallersets.operator.tekton.dev],
					labels: {operator.tekton.dev/created-by: operator-webhook-init}}}`)
			s.kubectl("delete", "tektoninstallerset/stopping", "--wait=false")
			s.osp(migrate("--undo")...)
			s.kubectl("patch", "tektoninstallerset/stopping", "--type=merge", "-p", `{"metadata": {"finalizers": null}}`)
			s.isGivenBack()

			s.osp(apply...)
			s.osp(migrate("--cleanup")...)
			now := s.cluster.Snapshot(t)
			for id, object := range s.before {
				inNamespace := object.GetNamespace() == c.namespace &&
					!regexp.MustCompile(`/(theirs|default|kube-root-ca.crt)$`).MatchString(id)
				if inNamespace ||
					regexp.MustCompile(`^ClusterRole.*/tekton-(operator|scheduler-role.*|(config|result)-read-role.*)$`).
						MatchString(id) {
					if delete(s.before, id); now[id] != nil {
						t.Errorf("the clean-up left %s", id)
					}
				}
			}
			s.isTakenOver()
			s.consoleFindsResults()
			s.kubectl("get", "-n", name, "task/"+c.task)
			labels := s.kubectl("get", "namespaces", "--show-labels")
			if strings.Contains(labels, "namespace-reconcile-version") {
				t.Errorf("the operator's labels are left:\n%s", labels)
			}
		})
	}
}

// An install like that of the OKDerators: Pipelines 0.65, PostgreSQL 13, ClusterTasks, and a TektonResult made by hand.
func TestSourceOlder(t *testing.T) {
	s := newTestCluster(t, theDefault, recording.Options{Edit: func(o *unstructured.Unstructured) bool {
		set := func(value any, path ...string) { _ = unstructured.SetNestedField(o.Object, value, path...) }
		switch o.GetKind() + "/" + o.GetName() {
		case "TektonConfig/config":
			set("v1.7.0-2025-02-11-151011", "status", "version")
		case "TektonResult/result":
			set("debug", "spec", "log_level")
		case "ConfigMap/pipelines-info":
			set("v0.65.4", "data", "version")
		case "ConfigMap/feature-flags":
			set("true", "data", "disable-affinity-assistant")
			set("true", "data", "enable-tekton-oci-bundles")
		case "StatefulSet/tekton-results-postgres":
			cluster.Items(o.Object, "spec", "template", "spec", "containers")[0]["image"] = recording.Vendor + "postgresql-13"
		}
		return o.GetLabels()["app.kubernetes.io/part-of"] != "tekton-chains"
	}}, controlplane.Options{Workloads: true})
	s.cluster.MustApply(t, `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
		metadata: {name: clustertasks.tekton.dev, labels: {app.kubernetes.io/version: v0.65.4}},
		spec: {group: tekton.dev, scope: Cluster, names: {kind: ClusterTask, plural: clustertasks},
			versions: [{name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
---
{apiVersion: tekton.dev/v1, kind: Pipeline, metadata: {name: old, namespace: team-a},
  spec: {tasks: [{name: a, taskRef: {kind: ClusterTask, name: git-clone}}]}}`)
	s.before = s.cluster.Snapshot(t)
	const database = "StatefulSet/" + name + "/tekton-results-postgres"

	s.refuses("--set version=1.23.1", apply...)
	upgrade := append(slices.Clone(apply), "--set", "version=1.24.0")
	s.plans([]string{"--set", "version=1.24.0"}, "call git-clone would fail. The callers (1 in all): Pipeline/team-a/old",
		"enable-tekton-oci-bundles", "coschedule: disabled",
		"TakeoverDatabaseKept", "type: external", "logLevel: debug", "chains:\n  enabled: false")
	s.refuses("--keep-images would keep Pipelines v0.65.4", append(upgrade, "--keep-images")...)
	s.refuses("DatabaseVolumeUnreadable", append(upgrade, "--set", "results.database.type=internal")...)
	s.osp(upgrade...)
	s.osp(migrate("--undo")...)
	s.isGivenBack()
	s.osp(upgrade...)
	s.cleanUp()
	s.isTakenOver()
	s.osp("crds")
	now := s.cluster.Snapshot(t)
	if now[database].GetGeneration() != s.before[database].GetGeneration() ||
		s.kubectl("get", "networkpolicies", "-n", name, "-o", "name") != "" {
		t.Error("the database was changed, or NetworkPolicies came unasked")
	}

	t.Log("Nor does a later change start PostgreSQL 15 on that volume, even without the StatefulSet.")
	s.kubectl("delete", "-n", name, "statefulset/tekton-results-postgres")
	s.refuses("DatabaseVolumeUnreadable", "apply", "--take-ownership", "--set", "results.database.type=internal")
}

func TestSourceKubernetesBuild(t *testing.T) {
	const dashboard = `{apiVersion: apps/v1, kind: Deployment,
		metadata: {name: tekton-dashboard, namespace: openshift-pipelines, ownerReferences: [
		{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, name: config}]},
		spec: {selector: {matchLabels: {app: d}},
			template: {metadata: {labels: {app: d}}, spec: {containers: [{name: d, image: dashboard}]}}}}`
	model := recording.Model("1.23.1", "profile: all, platforms: {kubernetes: {pipelinesAsCode: {enable: true}}}")
	s := newTestCluster(t, func(t testing.TB) (*unstructured.Unstructured, release.Objects) {
		csv, objects := model(t)
		more, _ := release.Parse(dashboard)
		return csv, append(objects, more...)
	}, recording.Options{Edit: func(o *unstructured.Unstructured) bool {
		switch o.GetKind() + "/" + o.GetName() {
		case "TektonConfig/config":
			_ = unstructured.SetNestedField(o.Object, "v0.80.0", "status", "version")
		case "StatefulSet/tekton-results-postgres":
			container := cluster.Items(o.Object, "spec", "template", "spec", "containers")[0]
			cluster.Items(container, "volumeMounts")[0]["mountPath"] = "/bitnami/postgresql"
		}
		return !strings.Contains(o.GetName(), "console-plugin")
	}}, controlplane.Options{})
	s.plans(nil, "build for Kubernetes", "Deployment/openshift-pipelines/tekton-dashboard", "/bitnami/postgresql",
		"serviceAccount: default")
	s.osp(apply...)
	s.cleanUp()
	s.isTakenOver()
}

// The test plays Argo CD: it applies what the plan says to commit, through Kustomize.
func TestSourceUnderArgoCD(t *testing.T) {
	const application = `---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: applications.argoproj.io},
  spec: {group: argoproj.io,
  scope: Namespaced, names: {kind: Application, plural: applications},
    versions: [{name: v1alpha1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`
	var git release.Objects
	s := newPlainCluster(t, recording.ManifestsModel("{triggers: {enabled: false}}"),
		recording.Options{Edit: func(o *unstructured.Unstructured) bool {
			o.SetManagedFields(nil)
			if o.GetKind() == "CustomResourceDefinition" {
				return true
			}
			o.SetAnnotations(map[string]string{"argocd.argoproj.io/tracking-id": "ci:" + o.GetName()})
			git = append(git, o.DeepCopy())
			return o.GetKind() == "Namespace"
		}}, application)
	folder := t.TempDir()
	write := func(file, text string) {
		if err := os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var manifests, resources []string
	for _, o := range git {
		text, _ := o.MarshalJSON()
		manifests = append(manifests, string(text))
		key := cluster.KeyOf(o)
		resources = append(resources, fmt.Sprintf("{group: %q, kind: %s, namespace: %q, name: %s, requiresPruning: GONE}",
			key.Group, key.Kind, key.Namespace, key.Name))
	}
	write("tekton.yaml", "---\n"+strings.Join(manifests, "---\n"))
	sync := func(patches, gone string) {
		write("kustomization.yaml", "resources: [tekton.yaml]\n"+patches)
		s.kubectl("apply", "--server-side", "--field-manager=argocd-controller", "-k", folder)
		s.kubectl("delete", "application/ci", "-n", "default", "--ignore-not-found")
		status := "{sync: {status: Synced}, resources: [" +
			strings.ReplaceAll(strings.Join(resources, ", "), "GONE", gone) + "]}"
		s.cluster.MustApply(t,
			"{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: ci, namespace: default}, status: "+
				status+"}")
	}
	sync("", "false")
	s.refuses("Commit 1 of 2", applyPlain...)
	printed := regexp.MustCompile(`(?s)( *)patches:\n(.*)\n *Remove nothing yet`).
		FindStringSubmatch(s.Run("helm-osp", "migrate").Stderr)
	if printed == nil {
		t.Fatal("the plan has no patches")
	}
	sync("patches:\n"+printed[2], "false")
	s.refuses("Commit 2 of 2", applyPlain...)
	sync("patches:\n"+printed[2], "true")
	s.before = s.cluster.Snapshot(t)
	s.osp(applyPlain...)
	s.plainCleanUp()

	t.Log("Then Argo CD gets the chart, and Helm keeps no field and no record.")
	write("chart.yaml", s.direct.Must("helm3", "get", "manifest", name, "-n", plainNamespace))
	s.kubectl("apply", "--server-side", "--force-conflicts", "--field-manager=argocd-controller", "-f",
		filepath.Join(folder, "chart.yaml"),
		"-f", filepath.Join(testenv.Chart(), "crds"))
	s.direct.Must(testenv.Path("examples", "gitops", "hand-to-argocd.sh"), name, plainNamespace)
	for id, object := range s.cluster.Snapshot(t) {
		for _, entry := range object.GetManagedFields() {
			if entry.Manager == "helm" || object.GetLabels()["owner"] == "helm" {
				t.Errorf("%s is still Helm's", id)
			}
		}
	}
}
