//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	operators    = recording.OperatorNamespace
	subscription = `{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, ` +
		`metadata: {name: pipelines, namespace: ` + operators + `},
		spec: {name: ` + recording.Package +
		`, channel: latest, source: operators, sourceNamespace: openshift-marketplace, installPlanApproval: Manual}}`
	pruner = "cronjob/tekton-resource-pruner-fixture"
)

// TestOLM has the real OLM install a stand-in for the operator, over a running Tekton that the operator owns.
func TestOLM(t *testing.T) {
	u := newOwner(t)
	needsTheNode(t)
	u.Dir = t.TempDir()
	installUnderOLM(u)
	team := u.newNamespace()
	u.Must("kubectl", "create", "serviceaccount", "pipeline", "-n", team)
	takeOver := []string{"migrate", "--apply", "--yes", "--set", "agent.image=" + agentImage}

	refused := u.watchForRefusedPods(team)
	u.Must("helm-osp", takeOver...)
	start := time.Now()
	u.Must("helm-osp", "migrate", "--undo", "--yes")
	t.Logf("--undo took %s", time.Since(start).Round(time.Second))
	// The operator works as soon as the command has ended, and not a minute later.
	u.Must("kubectl", "delete", "-n", name, pruner)
	u.Must("kubectl", "wait", "--for=create", "--timeout=5s", "-n", name, pruner)
	u.apply(team, "pipeline.yaml")
	u.awaitRun(team, "greet")
	if err := refused(); err != nil {
		t.Errorf("a run's pod was refused: %v", err)
	}
	rules := u.get(name, "mutatingwebhookconfiguration/proxy.operator.tekton.dev", "{.webhooks[0].rules}")
	if rules == "" {
		t.Error("the proxy webhook is not in force")
	}

	u.Must("helm-osp", takeOver...)
	cleanUpAfterOLM(u)

	t.Log("The Subscription comes back. OLM installs over the chart's CRD, and someone deletes the new TektonConfig.")
	u.subscribe()
	for _, want := range []string{"OperatorRunning", "OperatorOwnsNamespace"} {
		if err := u.Run("helm-osp", "check", "--timeout=0").Refused(want); err != nil {
			t.Error(err)
		}
	}
	u.Must("kubectl", "delete", "tektonconfig/config", "--wait=false")
	u.Must("helm-osp", "migrate", "--apply", "--yes")
	cleanUpAfterOLM(u)
	u.storedInResults(team, "greet")
}

func cleanUpAfterOLM(u *user) {
	u.t.Helper()
	u.Must("helm-osp", "migrate", "--cleanup", "--yes")
	time.Sleep(5 * time.Second) // OLM would have made its objects again by now.
	left := u.Must("kubectl", "get",
		"operators,clusterroles,clusterrolebindings,roles,cronjobs,clusterserviceversions,leases", "-A", "-o", "name")
	for line := range strings.Lines(left) {
		if strings.Contains(line, "tekton-operator") || strings.Contains(line, recording.Package) ||
			strings.Contains(line, "read-role") || strings.Contains(line, "resource-pruner") {
			u.t.Errorf("the clean-up left %s", line)
		}
	}
	namespace := u.Must("kubectl", "get", "tektonresult/result", "--as=bea", "-o", "jsonpath={.spec.targetNamespace}")
	if namespace != name {
		u.t.Errorf("the console looks for Results in %q", namespace)
	}
	u.Must("helm-osp", "check")
	u.Must("helm-osp", "diff", "--exit-code")
}

// subscribe approves the InstallPlan by hand, and returns once the operator works.
func (u *user) subscribe() {
	u.t.Helper()
	u.MustApply(u.t, subscription)
	u.Must("kubectl", "wait", "--for=jsonpath={.status.installPlanRef.name}", "--timeout=5m", "-n", operators,
		"subscription/pipelines")
	u.Must("kubectl", "patch", "-n", operators,
		"installplan/"+u.get(operators, "subscription/pipelines", "{.status.installPlanRef.name}"),
		"--type=merge", "-p", `{"spec": {"approved": true}}`)
	u.awaitObject(name, pruner)
}

func installUnderOLM(u *user) {
	t, programs := u.t, testenv.CacheDir("olm")+"/"
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=all=-l -dwarf=false", "-ldflags=-s -w", "-o",
		programs, "./fixture", "tool")
	build.Dir = testenv.Path("test", "images", "olm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building OLM: %v\n%s", err, out)
	}
	read := func(file string) (string, release.Objects) {
		data, err := os.ReadFile(filepath.Join("testdata", file))
		text := strings.NewReplacer("PROGRAMS", programs, "image: IMAGE", "image: "+shellImage).Replace(string(data))
		objects, parseErr := release.Parse(text)
		if err != nil || parseErr != nil {
			t.Fatal(err, parseErr)
		}
		return text, objects
	}
	u.Must("kubectl", "delete", "crd", "subscriptions.operators.coreos.com", "clusterserviceversions.operators.coreos.com")
	if result := u.Pipe(u.Must(programs+"fixture", "crds"), "kubectl", "create", "-f", "-"); result.ExitCode != 0 {
		t.Fatal(result)
	}

	_, model := recording.Model("1.24.0", "profile: basic, trigger: {disabled: true}, chain: {disabled: true}, "+
		"platforms: {openshift: {pipelinesAsCode: {enable: false}}}")(t)
	_, proxy := read("olm-proxy.yaml")
	for _, o := range proxy {
		o.SetOwnerReferences([]metav1.OwnerReference{
			{APIVersion: "operator.tekton.dev/v1alpha1", Kind: "TektonConfig", Name: "config"},
		})
	}
	postgres := release.ImagesOf(render.Values(t, "{}").Object("StatefulSet/tekton-results-postgres"))["postgres"]
	cluster.Items(model.Find("StatefulSet", "tekton-results-postgres").Object, "spec", "template", "spec",
		"containers")[0]["image"] = postgres
	model = slices.DeleteFunc(model, func(o *unstructured.Unstructured) bool {
		return proxy.Find(o.GetKind(), o.GetName()) != nil || strings.Contains(o.GetName(), "console-plugin") ||
			o.GetKind() == "CronJob"
	})
	recording.Create(t, u.Access, func(testing.TB) (*unstructured.Unstructured, release.Objects) {
		return nil, append(model, proxy...)
	}, recording.Options{})

	_, bundle := read("olm-bundle.yaml")
	for _, crd := range model.OfKind("CustomResourceDefinition") {
		if strings.HasSuffix(crd.GetName(), ".operator.tekton.dev") {
			bundle = append(bundle, crd)
		}
	}
	olm, _ := read("olm.yaml")
	u.MustApply(t,
		olm+
			fmt.Sprintf("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: bundle, "+
				"namespace: openshift-marketplace}, data: {objects.json: %s}}",
				u.json(u.json(bundle))))
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(u.Describe("openshift-marketplace"), u.Describe(operators))
		}
	})
	u.subscribe()
	u.Must("kubectl", "rollout", "status", "--timeout=5m", "-n", name, "deployments,statefulsets")
	u.Must("kubectl", "wait", "--for=jsonpath={.webhooks[0].rules}", "--timeout=3m",
		"mutatingwebhookconfiguration/proxy.operator.tekton.dev")
}
