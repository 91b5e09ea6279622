package change

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	image          = "{.spec.steps[0].image}"
	tektonsWebhook = "validatingwebhookconfiguration/validation.webhook.pipeline.tekton.dev"
)

// task creates a Task as a field manager would.
func (s *testCluster) task(manager, task, annotations string) {
	s.t.Helper()
	manifest := `{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: ` + task + `, annotations: {` +
		annotations + `}},
		spec: {stepTemplate: {workingDir: /theirs}, steps: [{name: a, image: theirs}]}}`
	result := s.sh.Pipe("---\n"+manifest, "kubectl", "create", "-n", name, "--field-manager="+manager, "-f", "-")
	if result.ExitCode != 0 {
		s.t.Fatal(result)
	}
}

// blockTasks gives Tekton's webhook its rules. No pod serves it, as in the moment after a real one starts.
func (s *testCluster) blockTasks() {
	s.patch(tektonsWebhook, `[{"op": "add", "path": "/webhooks/0/rules", "value":
		[{"apiGroups": ["tekton.dev"], "apiVersions": ["v1"], "resources": ["tasks"], "operations": ["CREATE", "UPDATE"]}]}]`)
	testenv.Eventually(s.t, "the webhook to block", func() error {
		return s.sh.Run("kubectl", "annotate", "-n", name, "task/git-clone", "a=b", "--dry-run=server").
			Refused("failed calling webhook")
	})
}

func TestTheCatalogIsPartOfTheProduct(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.kubectl("create namespace team-a")
	s.succeeds(apply+small, "What to do next", "helm osp tenants sync", "TenantsNeedSync")
	s.expect("-n team-a serviceaccount/pipeline", "{.metadata.name}", "pipeline")
	s.expect("tasks,secrets -l name="+name+"-catalog", "{.items}", "[]")

	const hash = "operator.tekton.dev/last-applied-hash: abc"
	s.task("kubectl-create", "git-clone", "")
	s.task("manifestival", "buildah", hash)
	s.task("manifestival", "buildah-1-23-0", hash)
	uid := s.kubectl("get task/buildah -o jsonpath={.metadata.uid}")
	const enable = "--set catalog.enabled=true,catalog.pipelineTemplates=false"
	plan := s.succeeds("diff --summary "+enable, "update Task/"+name+"/buildah\n", "create Task/"+name+"/maven\n")
	if strings.Contains(plan, "@@") {
		t.Errorf("the summary holds a diff: %.500s", plan)
	}

	t.Log("The catalog waits for Tekton's webhook, also with --wait=false, and says so if it never serves.")
	s.blockTasks()
	if err := s.osp(apply + enable + " --timeout=1s").Refused("does not admit Tasks"); err != nil {
		t.Error(err)
	}
	s.expect(config, "{.status.conditions[0].reason}", "CatalogFailed")
	var probes atomic.Int64
	s.proxy.SetFault(func(r controlplane.Request) int {
		// The probes have no field manager, unlike the dry runs of the checks before.
		if r.Query.Has("dryRun") && !r.Query.Has("fieldManager") && probes.Add(1) == 3 {
			s.sh.Run("kubectl", "patch", tektonsWebhook, "--type=json", "-p", `[{"op": "remove", "path": "/webhooks/0/rules"}]`)
		}
		return 0
	})
	s.succeeds(apply, "OwnObjectKept]: Task/"+name+"/git-clone:", "1 of the operator's Tasks")
	s.proxy.SetFault(nil)
	s.expect("task/git-clone", image, "theirs")
	s.expect("task/buildah-1-23-0", image, "theirs")
	s.expect("task/buildah",
		`{.metadata.uid} {.spec.stepTemplate.workingDir}{.metadata.annotations.operator\.tekton\.dev/last-applied-hash}`,
		uid+" ")
	s.succeeds(apply, "Nothing to change")
	s.wroteNothing()
	s.sh.Must("helm3", "upgrade", name+"-catalog", testenv.Chart()+"-catalog", "-n", name, "--reuse-values",
		"--dry-run=server")

	t.Log("check finds drift in it, and a rollback takes it along, past a Task that a user has replaced meanwhile.")
	before := s.kubectl("get task/buildah -o jsonpath=" + image)
	s.kubectl("delete task/maven")
	s.refuses("check"+only("catalog"), "Task/"+name+"/maven: it is in the release, and not in the cluster")
	s.succeeds(apply + "--set images.registry=mirror.example.test")
	if got := s.kubectl("get task/buildah -o jsonpath=" + image); !strings.HasPrefix(got, "mirror.example.test/") {
		t.Errorf("buildah's image is %s", got)
	}
	s.kubectl("delete task/tkn")
	s.task("kubectl-create", "tkn", "")
	s.succeeds("rollback --wait=false", "Going back to revision 2")
	s.expect("task/buildah", image, before)
	s.succeeds("check --strict" + only("catalog"))

	t.Log("Switched off, it deletes only its own.")
	s.kubectl("delete task/opc")
	s.task("kubectl-create", "opc", "")
	s.succeeds(apply + "--set catalog.enabled=false")
	s.expect("tasks,stepactions", "{.items[*].metadata.name}", "buildah-1-23-0 git-clone opc tkn")
}
