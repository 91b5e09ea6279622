package takeover

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var theDefault = recording.Model("1.23.1", "profile: all")

func (s *testCluster) cleanUp() {
	s.t.Helper()
	s.osp(migrate("--cleanup")...)
	left := s.kubectl("get", "crd,secrets", "-A", "-o", "name") +
		s.kubectl("get", "deployments", "-n", recording.OperatorNamespace, "-o", "name")
	if regexp.MustCompile(`operator\.tekton\.dev|deployment\.apps/|takeover`).
		MatchString(strings.Replace(left, owner.ResultsCRD, "", 1)) {
		s.t.Errorf("the clean-up left something of\n%s", left)
	}
	if s.before["Deployment/"+name+"/tekton-results-api"] != nil {
		s.consoleFindsResults()
	}
}

// consoleFindsResults reads as the console does, as any user.
func (s *testCluster) consoleFindsResults() {
	s.t.Helper()
	const query = "jsonpath={.spec.targetNamespace}{.metadata.ownerReferences}{.metadata.finalizers}"
	if got := s.kubectl("get", "tektonresult/result", "--as=bea", "-o", query); got != name {
		s.t.Errorf("the TektonResult has %q", got)
	}
}

func TestATakeoverFromPlanToCleanUp(t *testing.T) {
	s := newTestCluster(t, theDefault, recording.Options{OLM: true, Edit: withTasksToKeep},
		controlplane.Options{Workloads: true})
	s.kubectl("patch", "configmap/feature-flags", "-n", name, "-p", `{"data": {"coschedule": "disabled"}}`)

	t.Log("The plan changes nothing.")
	plan := s.Run("helm-osp", "migrate", "--keep-images")
	for _, want := range []string{
		"version: 1.23.1", "image: " + recording.Vendor + "postgresql", "TakeoverWithoutAgent", "edited by hand: coschedule",
		"Subscription " + recording.Package,
		"Deployment tekton-results-api, tekton-results-retention-policy-agent, tekton-results-watcher",
		"git: " + recording.Vendor + "step", "27 Pipeline, 4 Role", "6 StepAction, 36 Task", ownTask,
		"keeping the newest 100", "runs are pruned on a schedule",
	} {
		if plan.ExitCode != 0 || !strings.Contains(plan.Stdout+plan.Stderr, want) {
			t.Errorf("the plan lacks %q: %s", want, plan)
		}
	}
	if writes := s.proxy.Writes(); len(writes) > 0 {
		t.Errorf("the plan wrote %v", writes)
	}

	s.osp(apply...)
	if info, err := os.Stat(s.backups()[0]); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup: %v, %v", info, err)
	}
	if saved := s.Must("/bin/tar", "-xOzf", s.backups()[0],
		"objects/Secret/"+name+"/tekton-results-postgres.yaml"); !strings.Contains(saved, "POSTGRES_PASSWORD") {
		t.Errorf("the backup has of the database's Secret only\n%s", saved)
	}
	saved := s.Must("/bin/tar", "-xOzf", s.backups()[0], "objects/Task/"+name+"/git-clone.yaml")
	if !strings.Contains(saved, hash) {
		t.Errorf("the backup has of the operator's git-clone only\n%s", saved)
	}
	entries := s.Must("/bin/tar", "-tzf", s.backups()[0])
	if !regexp.MustCompile(`tenants/.*/Repository/`).MatchString(entries) {
		t.Errorf("the backup lacks users' objects:\n%s", entries)
	}
	if pods := s.kubectl("get", "pods", "-n", recording.OperatorNamespace, "-o", "name"); pods != "" {
		t.Errorf("the operator still has pods:\n%s", pods)
	}
	s.isTakenOver()
	s.equalsAFreshInstall()
	s.refusesAReader(apply, migrate("--undo"), migrate("--cleanup"))
	s.refuses("TakeoverSetIgnored", append(apply, "--set", "pruner.schedule.keep=7", "--strict")...)

	t.Log("Deleting the TektonConfig now loses nothing, but closes the way back.")
	s.kubectl("delete", "tektonconfig/config", "--cascade=foreground", "--wait=false")
	s.kubectl("wait", "--for=jsonpath={.metadata.deletionTimestamp}", "--timeout=3m",
		"openshiftpipelinesascodes/pipelines-as-code")
	s.refuses("TakeoverResourceDeleted", migrate("--undo")...)

	t.Log("The clean-up proves again that the operator owns nothing.")
	uid := s.kubectl("get", "tektonchain/chain", "-o", "jsonpath={.metadata.uid}")
	s.kubectl("create", "configmap", "late", "-n", "team-a")
	s.kubectl("patch", "configmap/late", "-n", "team-a", "-p",
		`{"metadata": {"finalizers": ["example.test/hold"], "ownerReferences": [
		{"apiVersion": "operator.tekton.dev/v1alpha1", "kind": "TektonChain", "name": "chain", "uid": "`+uid+`"}]}}`)
	s.refuses("ConfigMap/team-a/late: the operator owns this again", migrate("--cleanup")...)
	s.osp(apply...)
	s.cleanUp()
	s.isTakenOver()
	s.hasTheCatalog()

	t.Log("Both Helms go on from here, Helm 4 also by server-side apply.")
	helm := s.cluster.Shell(t)
	change := []string{"upgrade", name, testenv.Chart(), "-n", name, "--reuse-values", "--no-hooks", "--set"}
	helm.Must("helm4", append(change, "version=1.22.5,commonLabels.a=b,pipelines.features.coschedule=pipelineruns",
		"--server-side=true")...)
	helm.Must("helm3", append(change, "version=1.23.1")...)
}

// takeOverRecording goes there and back, and there for good.
func takeOverRecording(t *testing.T, recorded string, olm bool) {
	testenv.Shared(t, "operator")
	s := newTestCluster(t, recording.Recorded(recorded), recording.Options{OLM: olm}, controlplane.Options{})
	if !olm {
		s.osp(apply...)
		s.osp(migrate("--undo")...)
		s.isGivenBack()
	}
	s.osp(apply...)
	s.cleanUp()
	s.isTakenOver()
}

// `make test-exhaustive` takes every recording.
func TestTheNewestRecording(t *testing.T) {
	takeOverRecording(t, recording.Names[len(recording.Names)-1], true)
}

func (s *testCluster) equalsAFreshInstall() {
	s.t.Helper()
	fresh := controlplane.New(s.t, controlplane.Options{Workloads: true})
	configuration := s.kubectl("get", "openshiftpipelineconfig/config", "-o", "yaml")
	result := fresh.Shell(s.t).Pipe(configuration, "helm-osp", "apply", "-f", "-", "--wait=false")
	if result.ExitCode != 0 {
		s.t.Fatal(result)
	}
	got, compared := s.cluster.Snapshot(s.t), 0
	for id, want := range fresh.Snapshot(s.t) {
		if want.GetAnnotations()["meta.helm.sh/release-name"] == "" || id == olderTask || id == ownTask || id == inventory {
			continue
		}
		if id == "TektonResult/result" {
			continue // It is the operator's until the clean-up.
		}
		for _, object := range []*unstructured.Unstructured{want, got[id]} {
			if object == nil {
				continue
			}
			// A takeover keeps what was generated: passwords, hosts, and the URL made of a host.
			if object.GetKind() == "Secret" {
				delete(object.Object, "data")
			}
			for _, path := range [][]string{
				{"spec", "host"}, {"data", "controller-url"}, {"metadata", "annotations", "openshift.io/host.generated"},
			} {
				unstructured.RemoveNestedField(object.Object, path...)
			}
			// Knative's webhooks make the namespace the owner of their configurations.
			if strings.HasSuffix(object.GetKind(), "WebhookConfiguration") {
				object.SetOwnerReferences(nil)
			}
		}
		s.same(id, want, got[id])
		if compared++; got[id] != nil && strings.Contains(fmt.Sprint(got[id].GetManagedFields()), "manifestival") {
			s.t.Errorf("%s still has the operator's field manager", id)
		}
	}
	if compared < 200 {
		s.t.Errorf("only %d objects were compared", compared)
	}
}

func TestRefusalsAndWhatHappensWithoutATakeover(t *testing.T) {
	s := newTestCluster(t, theDefault, recording.Options{OLM: true}, controlplane.Options{})
	// Nothing serves the operator's own webhooks here.
	s.kubectl("delete", "mutatingwebhookconfiguration/webhook.operator.tekton.dev",
		"validatingwebhookconfiguration/validation.webhook.operator.tekton.dev")
	const subscription = "subscription/" + recording.Package
	status := func(version string) []string {
		return []string{
			"patch", "tektonconfig/config", "--subresource=status", "--type=merge", "-p",
			`{"status": {"version": "` + version + `"}}`,
		}
	}
	for _, c := range []struct {
		want        string
		cause, mend []string
	}{
		{"--set version=1.23.1", status("1.21.0"), status("1.23.1")},
		{"Use a plugin whose chart has that version", status("1.99.0"), status("1.23.1")},
		{"Argo CD (ci) manages it", strings.Fields("annotate tektonconfig/config argocd.argoproj.io/tracking-id=ci:x"),
			strings.Fields("annotate tektonconfig/config argocd.argoproj.io/tracking-id-")},
		{"Flux (Kustomization ci) manages it",
			strings.Fields("label -n openshift-operators " + subscription + " kustomize.toolkit.fluxcd.io/name=ci"),
			strings.Fields("label -n openshift-operators " + subscription + " kustomize.toolkit.fluxcd.io/name-")},
		{"TakeoverOLMv1",
			strings.Fields("label crd/tektonconfigs.operator.tekton.dev olm.operatorframework.io/owner-name=tekton"),
			strings.Fields("label crd/tektonconfigs.operator.tekton.dev olm.operatorframework.io/owner-name-")},
	} {
		s.kubectl(c.cause...)
		s.refuses(c.want, apply...)
		s.kubectl(c.mend...)
	}
	s.cluster.MustApply(t,
		"{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonScheduler, metadata: {name: scheduler}}")
	s.refuses("TakeoverSchedulerRunning", apply...)
	s.kubectl("delete", "tektonscheduler/scheduler")

	t.Log("A patch that the chart does not have is accepted, and the plan names what would go back.")
	s.kubectl(status("1.23.2")...)
	s.kubectl("patch", "configmap/chains-info", "-n", name, "-p", `{"data": {"version": "v0.27.9"}}`)
	s.kubectl("set", "image", "-n", name, "deployment/tekton-chains-controller", "*="+recording.Vendor+"chains:v0.27.9")
	const goesBack = "chains runs v0.27.9, and the chart's images would take it back to v0.27.4"
	for flag, warns := range map[string]bool{
		"--explain=false": true, "--keep-images": false,
		"--set=chains.controller.workload.image=" + recording.Vendor + "chains:v0.27.9": false,
	} {
		plan := s.Run("helm-osp", "migrate", flag)
		if plan.ExitCode != 0 || strings.Contains(plan.Stderr, goesBack) != warns ||
			!strings.Contains(plan.Stdout, "version: 1.23.1") {
			t.Errorf("%.4000s", plan)
		}
	}

	s.refuses("--without-agent", migrate("--apply")...)
	s.refuses("not confirmed", "migrate", "--apply", "--without-agent")
	s.refuses("no takeover", migrate("--cleanup")...)
	if err := s.Run("helm-osp", "apply").Refused("migrate --apply"); err != nil {
		t.Error(err)
	}

	s.cluster.MustApply(t, `{apiVersion: apiregistration.k8s.io/v1, kind: APIService,
		metadata: {name: v1.broken.example.test},
		spec: {group: broken.example.test, version: v1, groupPriorityMinimum: 1, versionPriority: 1,
			service: {namespace: default, name: gone}}}`)
	testenv.Eventually(t, "discovery to list the API", func() error {
		return s.Run("helm-osp", "migrate").Refused("v1.broken.example.test does not answer")
	})
	s.refuses("cannot tell what the operator owns", apply...)
	s.kubectl("delete", "apiservice/v1.broken.example.test")

	if s.refusesAReader(apply); len(s.backups()) > 0 {
		t.Errorf("a refusal left the backups %v", s.backups())
	}
	s.refuses("the TektonConfig's targetNamespace is "+name, append(apply, "-n", "team-b")...)
	s.refuses("a backup replaces none", append(apply, "--backup", s.cluster.Dir)...)

	t.Log("Another chart holds the TektonConfig, in a release that has the name of ours.")
	s.installNamesake("cluster-config",
		"{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: config}}",
		"--take-ownership")
	s.refuses("another release (cluster-config/"+name+") manages it", apply...)
	report := s.Run("helm-osp", append(apply, "-o", "json")...).Stdout
	if !strings.Contains(report, `"code": "TakeoverManagedByGitOps"`) {
		t.Errorf("the JSON report is %q", report)
	}

	t.Log("The control: without a takeover, the same deletions lose everything.")
	s.kubectl("delete", "tektonconfig/config", "--wait=false")
	s.refuses("TakeoverResourceDeleted", apply...)
	for id, object := range s.before {
		if strings.HasPrefix(object.GetAPIVersion(), "operator.") && len(object.GetFinalizers()) > 0 &&
			object.GetKind() != "TektonInstallerSet" {
			s.Run("kubectl", "patch", id, "--type=merge", "-p", `{"metadata": {"finalizers": null}}`)
		}
	}
	s.kubectl(strings.Fields("wait --for=delete --timeout=3m crd/tasks.tekton.dev crd/pipelineruns.tekton.dev " +
		"crd/repositories.pipelinesascode.tekton.dev")...)
	s.kubectl(strings.Fields("wait --for=delete --timeout=3m -n " + name + " secret/signing-secrets pvc/archive")...)
}
