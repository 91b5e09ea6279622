package change

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// only gives the flag that leaves out every other check.
func only(names ...string) string {
	return " --skip=" +
		strings.Join(slices.DeleteFunc(check.Names(), func(other string) bool { return slices.Contains(names, other) }), ",")
}

// fault breaks the cluster in one way. The command must then fail with the text, and pass once it is mended.
type fault struct {
	command, want string
	cause, mend   func()
}

func (s *testCluster) eachFails(faults ...fault) {
	s.t.Helper()
	for _, f := range faults {
		if f.cause != nil {
			f.cause()
		}
		testenv.Eventually(s.t, f.want, func() error { return s.osp(f.command + " --strict").Refused(f.want) })
		s.wroteNothing()
		f.mend()
		testenv.Eventually(s.t, "the remedy for "+f.want, func() error {
			if result := s.osp(f.command + " --strict"); result.ExitCode != 0 {
				return fmt.Errorf("%s", result)
			}
			return nil
		})
	}
}

func (s *testCluster) do(line string) func()                { return func() { s.kubectl(line) } }
func (s *testCluster) patching(object, patch string) func() { return func() { s.patch(object, patch) } }

const (
	pre = "check --pre"
	crd = "crd/verificationpolicies.tekton.dev"
)

func TestChecksBefore(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.kubectl("create namespace " + name)
	s.kubectl("create configmap feature-flags")
	s.refuses(apply+small, "ConfigMap/"+name+"/feature-flags: it belongs to no installer", "--take-ownership")
	s.succeeds(apply + small + " --take-ownership --set crds.protection=false")
	s.cluster.MustApply(t, `{apiVersion: tekton.dev/v1alpha1, kind: VerificationPolicy, metadata: {name: signed},
		spec: {authorities: [], resources: []}}
---
{apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: done, finalizers: [chains.tekton.dev/taskrun]}}`)
	openShift := func(version string) func() {
		return s.patching("clusterversion/version --subresource=status",
			`{"status": {"desired": {"version": "`+version+`"}}}`)
	}
	s.eachFails(
		fault{pre + only("platform"), "OpenShift 4.12.0 is older", openShift("4.12.0"), openShift("4.21.0")},
		fault{pre + only("owners"), "OperatorRunning",
			s.do("-n openshift-operators create deployment openshift-pipelines-operator --image=operator"),
			s.do("-n openshift-operators scale deployment/openshift-pipelines-operator --replicas=0")},
		fault{pre + only("owners"), "another release (" + name + "/other)",
			s.do("annotate --overwrite " + crd + " meta.helm.sh/release-name=other"),
			s.do("annotate --overwrite " + crd + " meta.helm.sh/release-name=" + name)},
		fault{pre + only("release"), "revision 1 is pending-upgrade",
			s.do("label --overwrite secret/sh.helm.release.v1." + name +
				".v1 status=pending-upgrade openshift-pipelines.org/plugin-revision-"),
			s.do("label --overwrite secret/sh.helm.release.v1." + name + ".v1 status=deployed")},
		fault{pre + only("stored-versions"), "stored as v9", func() {
			s.patch(crd,
				`[{"op": "add", "path": "/spec/versions/-", "value": {"name": "v9", "served": false, `+
					`"storage": false, "schema": {"openAPIV3Schema": {"type": "object"}}}}]`)
			s.patch(crd+" --subresource=status", `{"status": {"storedVersions": ["v1alpha1", "v9"]}}`)
			s.refuses("rollback 1", "StoredVersionDropped")
		}, s.patching(crd+" --subresource=status", `{"status": {"storedVersions": ["v1alpha1"]}}`)},
		fault{pre + only("schemas"), "lacks v1alpha1.spec.newer, and there are 1 objects",
			s.patching(crd,
				`[{"op": "add", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/newer", `+
					`"value": {"type": "string"}}]`),
			s.patching(crd,
				`[{"op": "remove", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/newer"}]`)},
		fault{pre + only("immutable"), "tekton-events-controller: spec.selector", func() {
			s.kubectl("delete deployment/tekton-events-controller")
			s.kubectl("create deployment tekton-events-controller --image=other")
		}, s.do("delete deployment/tekton-events-controller")},
		fault{pre + only("references") + " --set images.pullSecrets={mirror},workloadDefaults.priorityClassName=ci",
			"PriorityClass ci, which does not exist", nil, func() {
				s.kubectl("create priorityclass ci")
				s.refuses(pre+" --set images.pullSecrets={mirror}", "Secret mirror, which is not in "+name)
				s.kubectl("create secret generic mirror")
			}},
		fault{pre + only("storage") + " --set results.enabled=true", "Set results.database.persistence.storageClassName",
			s.do("annotate storageclass/local storageclass.kubernetes.io/is-default-class-"), func() {
				s.succeeds(pre + only("storage") +
					" --set results.enabled=true,results.database.persistence.storageClassName=local")
				s.kubectl("annotate storageclass/local storageclass.kubernetes.io/is-default-class=true")
			}},
		fault{pre + only("dry-run") + " --set triggers.enabled=true", "exceeded quota", func() {
			s.kubectl("create quota full --hard=services=0")
			s.patch("quota/full --subresource=status", `{"status": {"hard": {"services": "0"}, "used": {"services": "0"}}}`)
		}, s.do("delete quota/full")},
		fault{pre + only("scc") + " --set tenants.scc.maxAllowed=pipelines-scc", "SCCRequestRefused", func() {
			s.refuses(pre+" --set tenants.scc.maxAllowed=restricted-v2", "SCCRefused")
			s.kubectl("annotate namespace/default operator.tekton.dev/scc=privileged")
		}, s.do("annotate namespace/default operator.tekton.dev/scc-")},
		fault{
			pre + only("finalizers") + " --set chains.enabled=false", "1 taskruns, such as default/done", nil,
			s.patching("-n default taskrun/done", `{"metadata": {"finalizers": null}}`),
		},
	)
	s.succeeds(pre+" --set pipelines.features.customRunEvents=false", "note[DeprecatedValue]")

	s.cluster.MustApply(t, `{apiVersion: apiregistration.k8s.io/v1, kind: APIService,
		metadata: {name: v1.broken.example.test},
		spec: {group: broken.example.test, version: v1, groupPriorityMinimum: 1, versionPriority: 1,
			service: {namespace: default, name: gone}}}`)
	s.eachFails(fault{
		pre + only("platform"), "v1.broken.example.test does not answer", nil,
		s.do("delete apiservice/v1.broken.example.test"),
	})

	s.kubectl(
		"create clusterrole reader --verb=get,list --resource=*.*,namespaces,secrets,configmaps,services,serviceaccounts")
	reader, err := s.cluster.User("reader")
	if err != nil {
		t.Fatal(err)
	}
	if err := reader.Shell(t).Run("helm-osp", "check").Refused("Ask a cluster administrator"); err != nil {
		t.Error(err)
	}
	s.kubectl("create clusterrolebinding reader --clusterrole=reader --user=reader")
	if err := reader.Shell(t).Run("helm-osp", "apply").Refused("create deployments.apps in " + name); err != nil {
		t.Error(err)
	}

	s.patch("clusterrole/reader",
		`{"rules": [{"verbs": ["get", "list"], "resources": ["*"], "apiGroups": ["", "apps", "autoscaling", `+
			`"policy", "networking.k8s.io",
		"rbac.authorization.k8s.io", "admissionregistration.k8s.io", "apiextensions.k8s.io", "tekton.dev", `+
			`"operator.tekton.dev", "monitoring.coreos.com",
		"config.openshift.io", "security.openshift.io", "console.openshift.io", "config.openshift-pipelines.org"]}]}`)
	testenv.Eventually(t, "the checks that cannot look to say so", func() error {
		result := reader.Shell(t).
			Run("helm-osp", strings.Fields(pre+" --skip=permissions --set workloadDefaults.priorityClassName=ci")...)
		for _, want := range []string{"skipped  references ", " you may not read the PriorityClass ci", "skipped  dry-run "} {
			if !strings.Contains(result.Stdout, want) {
				return fmt.Errorf("want %q in %s", want, result)
			}
		}
		return nil
	})

	s.patch(crd, `{"metadata": {"finalizers": ["example.test/hold"]}}`)
	s.kubectl("delete --wait=false " + crd)
	s.refuses(apply, "CRDTerminating")
	s.refuses("crds", "CRDTerminating")
}

func TestChecksAfter(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{Workloads: true})
	s.refuses("check", "is not installed")
	s.succeeds(apply +
		"--set=results.enabled=false,pipelinesAsCode.enabled=false,crds.protection=false,catalog.enabled=false")
	reapply := func() { s.succeeds(apply) }
	const post = "check --timeout=0"

	// No webhook runs here. The real node shows that these checks pass once they do.
	s.refuses(post, "an invalid Task is accepted", "ConversionFailing")
	s.eachFails(
		fault{post + only("workloads"), "FailedMount: the disk is on fire", func() {
			s.cluster.HoldPods(func(pod *corev1.Pod) bool { return pod.Labels["app"] == "tekton-chains-controller" })
			s.kubectl("wait --for=create --timeout=3m pod -l app=tekton-chains-controller")
			uid := s.kubectl("get pods -l app=tekton-chains-controller", "-o", "jsonpath={.items[0].metadata.uid}")
			s.cluster.MustApply(t, `{apiVersion: v1, kind: Event, metadata: {name: fire, namespace: `+name+
				`}, type: Warning, reason: FailedMount, message: the disk is on fire,
				involvedObject: {kind: Pod, namespace: `+name+`, uid: "`+uid+`"}}`)
		}, func() { s.cluster.HoldPods(nil) }},
		fault{
			post + only("crds"), "CRDNotEstablished",
			s.do("delete " + crd + " crd/clustertriggerbindings.triggers.tekton.dev"), reapply,
		},
		fault{post + only("interceptors"), "ClusterInterceptor/cel: it has no caBundle", nil, func() {
			for _, interceptor := range strings.Fields(s.kubectl("get clusterinterceptors -o name")) {
				s.patch(interceptor, `{"spec": {"clientConfig": {"caBundle": "Y2E="}}}`)
			}
		}},
		fault{post + only("listeners"), "ListenerNotReady", func() {
			s.cluster.HoldPods(func(pod *corev1.Pod) bool { return pod.Labels["app"] == "el-push" })
			s.kubectl("-n default create deployment el-push --image=sink")
			s.kubectl("-n default label deployment/el-push app.kubernetes.io/managed-by=EventListener")
		}, func() { s.cluster.HoldPods(nil) }},
		fault{post + only("drift"), "feature-flags: data.coschedule: it differs", func() {
			s.patch("configmap/feature-flags", `{"data": {"coschedule": "disabled", "theirs": "stays"}}`)
			s.patch("clustertriggerbinding/github-push", `{"spec": {"params": []}}`)
		}, reapply},
		fault{post + only("platform-drift"), `Set tls.minVersion to "1.3"`, s.patching("apiserver/cluster",
			`{"spec": {"tlsSecurityProfile": {"type": "Modern", "modern": {}, "intermediate": null}}}`),
			func() {
				s.succeeds(apply +
					"--set-string tls.minVersion=1.3 --set " +
					"tls.cipherSuites={TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256}")
			}},
		fault{post + only("platform-drift"), "not the cluster's proxy",
			s.patching("proxy/cluster --subresource=status", `{"status": {"httpProxy": "http://proxy.example.test"}}`),
			func() { s.succeeds(apply + "--set proxy.http=http://proxy.example.test") }},
	)
	s.expect("configmap/feature-flags", "{.data.theirs}", "stays")
}

func TestAFailedCheckInEveryFormat(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.succeeds(apply + small)
	type coded struct{ Code string }
	var report struct {
		OK       bool
		Findings []coded
	}
	err := json.Unmarshal([]byte(s.osp("check --timeout=0 -o json"+only("webhooks")).Stdout), &report)
	if err != nil || report.OK || !slices.Contains(report.Findings, coded{"WebhookFailing"}) {
		t.Errorf("the JSON report is %+v: %v", report, err)
	}
	var junit struct {
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal([]byte(s.osp("check --timeout=0 -o junit"+only("webhooks")).Stdout), &junit); err != nil ||
		len(junit.Failures) != 1 {
		t.Errorf("the JUnit report is %+v: %v", junit, err)
	}
	s.refuses("check --timeout=0 -o github"+only("webhooks"), "::error ")
}

func TestTheOwnersOfCRDs(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{Workloads: true})
	s.succeeds(apply + "--set=results.enabled=false,pipelinesAsCode.enabled=false,crds.protection=false," +
		"catalog.enabled=false")
	s.cluster.MustApply(t, `{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: one}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription,
  metadata: {name: tekton, namespace: openshift-operators}, spec: {name: tektoncd-operator, source: community}}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
  metadata: {name: packagemanifests.packages.operators.coreos.com},
  spec: {group: packages.operators.coreos.com, scope: Namespaced,
    names: {kind: PackageManifest, plural: packagemanifests},
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
---
{apiVersion: packages.operators.coreos.com/v1, kind: PackageManifest,
  metadata: {name: tektoncd-operator, namespace: default, labels: {catalog: community}}}
---
{apiVersion: packages.operators.coreos.com/v1, kind: PackageManifest,
  metadata: {name: tektoncd-operator, namespace: openshift, labels: {catalog: okd}}}`)
	table := strings.Join(strings.Fields(s.succeeds("crds", "ConversionWebhookDown")), " ")
	for _, row := range []string{"tasks.tekton.dev this release " + newest +
		" v1beta1,v1 v1 1", "clusterinterceptors.triggers.tekton.dev this release - v1alpha1 v1alpha1 5"} {
		if !strings.Contains(table, row) {
			t.Errorf("want the row %q in %s", row, table)
		}
	}
	s.kubectl("label " + crd + " operators.coreos.com/tektoncd-operator.openshift-operators=")
	s.kubectl("label crd/customruns.tekton.dev olm.operatorframework.io/owner-name=tekton")
	s.kubectl("label crd/stepactions.tekton.dev kustomize.toolkit.fluxcd.io/name=ci")
	s.kubectl("label crd/pipelines.tekton.dev a=b --field-manager=argocd-controller")
	s.kubectl("label --overwrite deployment/tekton-pipelines-controller app.kubernetes.io/version=v1.99.0")
	s.kubectl("delete service/tekton-pipelines-webhook")
	s.refuses("crds", "OLM (tektoncd-operator from community)", "OLM v1 (ClusterExtension tekton)",
		"Flux (Kustomization ci)", "Argo CD", "CRDOwnershipSplit",
		"the catalogs community and okd", "HalfUpdated", "ConversionWebhookMissing")
}

func TestAClusterThatCannotBeUsed(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{NoOpenShift: true})
	s.refuses(apply, "it is not OKD or OpenShift")

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if err := listener.Close(); err != nil {
		t.Fatal(err)
	}
	nowhere := testenv.NewShell(t, "")
	for want, flags := range map[string][]string{
		"no cluster is configured": nil,
		"cannot reach the cluster": {"--kube-apiserver=https://" + listener.Addr().String()},
		"the token has expired": {"--kube-apiserver=" + s.cluster.Config.Host, "--kube-insecure-skip-tls-verify",
			"--kube-token=expired"},
	} {
		result := nowhere.Run("helm-osp", append([]string{"check"}, flags...)...)
		if err := result.Refused(want); err != nil || strings.Count(result.Stderr, "\n") != 1 {
			t.Errorf("want one line with %q, got %s", want, result)
		}
	}
}
