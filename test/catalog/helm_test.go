package catalog_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func TestPlainHelmLeavesOthersObjects(t *testing.T) {
	t.Parallel()
	cluster := controlplane.New(t, controlplane.Options{})
	shell := cluster.Shell(t)
	const release = "openshift-pipelines-catalog"
	upgrade := func(namespace string, more ...string) []string {
		return append([]string{"upgrade", "--install", release, testenv.Chart() + "-catalog", "-n", namespace}, more...)
	}
	check(t, shell.Run("helm3", upgrade("default")...).Refused("Install the chart openshift-pipelines first"))

	// No webhook runs here to convert between versions.
	main := render.Values(t, "{}")
	for _, plural := range []string{"tasks", "stepactions", "pipelines"} {
		crd := main.Object("CustomResourceDefinition/" + plural + ".tekton.dev")
		unstructured.RemoveNestedField(crd.Object, "spec", "conversion")
		cluster.MustApply(t, string(must(json.Marshal(crd))))
	}

	// The second Helm finds the first's objects outside its own namespace, and must leave those too.
	for _, helm := range testenv.Helms {
		task := func(name, labels string) {
			cluster.MustApply(t, `{apiVersion: tekton.dev/v1, kind: Task, spec: {description: not ours},
				metadata: {name: `+name+`, namespace: `+helm+`, labels: {`+labels+`}}}`)
		}
		cluster.MustApply(t, "{apiVersion: v1, kind: Namespace, metadata: {name: "+helm+"}}")
		task("git-clone", "")
		task("maven", "operator.tekton.dev/operand-name: openshift-pipelines-addons")
		cluster.MustApply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: `+helm+`,
			name: tekton-ecosystem-task-list-role, annotations: {operator.tekton.dev/last-applied-hash: abc}}}`)

		notes := shell.Must(helm, upgrade(helm)...)
		users, operators, _ := strings.Cut(notes, "The operator left")
		if !strings.Contains(users, "/git-clone -n ") || !strings.Contains(operators, "/maven -n ") ||
			!strings.Contains(operators, "/tekton-ecosystem-task-list-role -n ") {
			t.Errorf("the notes do not tell whose each object is:\n%s", notes)
		}
		secrets := cluster.Client.CoreV1().Secrets(helm)
		stored := must(secrets.Get(t.Context(), "sh.helm.release.v1."+release+".v1", metav1.GetOptions{}))
		if size := len(stored.Data["release"]); size > 600_000 {
			t.Errorf("the release takes %d bytes", size)
		}
		t.Logf("%s stores %d bytes", helm, len(stored.Data["release"]))

		// A user replaces one of the release's Tasks. Each way of dropping it from the manifest would delete theirs.
		shell.Must("kubectl", "delete", "task.tekton.dev/buildah", "-n", helm)
		task("buildah", "")
		check(t, shell.Run(helm, upgrade(helm, "--set=catalog.enabled=false")...).Refused("would now delete"))
		refusal := shell.Run(helm, upgrade(helm)...)
		remedy := regexp.MustCompile(`kubectl (annotate .*=keep)`).FindStringSubmatch(refusal.Stderr)
		if remedy == nil {
			t.Fatal("want a refusal with a command, got ", refusal)
		}
		shell.Must("kubectl", strings.Fields(remedy[1])...)
		equal(t, "whether the notes name it", strings.Contains(shell.Must(helm, upgrade(helm)...), "/buildah -n "), true)
		equal(t, "the Tasks that are not the release's", shell.Must("kubectl", "get", "tasks.tekton.dev", "-n", helm,
			"-l", "!app.kubernetes.io/managed-by", "-o", "jsonpath={range .items[*]}{.metadata.name}: {.spec}, {end}"),
			`buildah: {"description":"not ours"}, git-clone: {"description":"not ours"}, maven: {"description":"not ours"}, `)
	}
}
