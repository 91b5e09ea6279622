//go:build e2e

// Package e2e runs the chart's own pods on a cluster that the environment names.
// `make e2e` provides one; docs/testing.md tells how to name your own.
package e2e

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// name is the release's and its namespace's.
const name = "openshift-pipelines"

var (
	shellImage = cmp.Or(os.Getenv("E2E_SHELL_IMAGE"), "quay.io/prometheus/busybox:latest")
	agentImage = os.Getenv("E2E_AGENT_IMAGE")
)

// user is an administrator of the cluster, within one test.
type user struct {
	*testenv.Shell
	*controlplane.Access
	t *testing.T
}

func newUser(t *testing.T) *user {
	kubeconfig := os.Getenv("E2E_KUBECONFIG")
	if kubeconfig == "" {
		testenv.Missing(t, "needs a cluster: run `make e2e`, or set E2E_KUBECONFIG")
	}
	access, err := controlplane.Connect(kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	return &user{Shell: access.Shell(t), Access: access, t: t}
}

// newOwner is newUser for a test that installs and removes the product. It touches no cluster that has runs to lose.
func newOwner(t *testing.T) *user {
	u := newUser(t)
	others := u.Must("kubectl", "get", "deployments,statefulsets", "-A", "-l",
		"app.kubernetes.io/part-of=tekton-pipelines", "-o", "name")
	if others != "" {
		t.Fatalf("the cluster already runs Tekton, and these tests uninstall it:\n%s", others)
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(u.Describe(name))
		}
	})
	return u
}

// step runs a part of a longer story, which ends if the part fails.
func (u *user) step(title string, do func(*user)) {
	if !u.t.Run(title, func(t *testing.T) { do(newUser(t)) }) {
		u.t.FailNow()
	}
}

// valuesFlags names the files that adapt the chart to the cluster, followed by more.
func valuesFlags(more ...string) (flags []string) {
	for _, file := range slices.Concat(strings.Fields(os.Getenv("E2E_VALUES")), more) {
		flags = append(flags, "-f", file)
	}
	return flags
}

func (u *user) helm(program string, args ...string) string {
	u.t.Helper()
	return u.Must(program, append(args, "-n", name)...)
}

func (u *user) get(namespace, object, jsonPath string) string {
	u.t.Helper()
	return u.Must("kubectl", "get", "-n", namespace, object, "-o", "jsonpath="+jsonPath)
}

// apply applies a file of testdata, in which NAMESPACE and IMAGE are filled in.
func (u *user) apply(namespace, file string) {
	u.t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		u.t.Fatal(err)
	}
	u.MustApply(u.t,
		strings.NewReplacer("NAMESPACE", namespace, "image: IMAGE", "image: "+shellImage).Replace(string(text)))
}

// newNamespace leaves the namespace behind, for a look after a failure.
func (u *user) newNamespace() string {
	namespace, err := u.Client.CoreV1().Namespaces().
		Create(u.t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "e2e-"}}, metav1.CreateOptions{})
	if err != nil {
		u.t.Fatal(err)
	}
	u.awaitObject(namespace.Name, "serviceaccount/default")
	return namespace.Name
}

func (u *user) awaitObject(namespace, object string) {
	u.t.Helper()
	u.Must("kubectl", "wait", "--for=create", "--timeout=3m", "-n", namespace, object)
}

// awaitRun returns the results of a PipelineRun, which must succeed.
func (u *user) awaitRun(namespace, run string) (results string) {
	u.t.Helper()
	runs := u.Dynamic.Resource(schema.GroupVersionResource{Group: "tekton.dev", Version: "v1", Resource: "pipelineruns"}).
		Namespace(namespace)
	succeeded := false
	defer func() {
		if !succeeded {
			u.t.Log(u.Describe(namespace))
		}
	}()
	testenv.Eventually(u.t, "the run "+run, func() error {
		object, err := runs.Get(u.t.Context(), run, metav1.GetOptions{})
		if err != nil {
			return err
		}
		conditions := cluster.Items(object.Object, "status", "conditions")
		if len(conditions) == 0 || conditions[0]["status"] == "Unknown" {
			return fmt.Errorf("%v", conditions)
		}
		if conditions[0]["status"] != "True" {
			u.t.Fatalf("the run %s failed: %v", run, conditions)
		}
		for _, result := range cluster.Items(object.Object, "status", "results") {
			results += fmt.Sprint(result["value"])
		}
		return nil
	})
	succeeded = true
	return results
}

// beginLongRun starts a run whose first task ends, and whose second starts, only once finish is called.
func (u *user) beginLongRun(namespace string) (finish func(*user)) {
	u.apply(namespace, "long-run.yaml")
	u.awaitObject(namespace, "pod/long-wait-pod")
	u.Must("kubectl", "wait", "--for=condition=Ready", "--timeout=3m", "-n", namespace, "pod/long-wait-pod")
	return func(u *user) {
		u.Must("kubectl", "exec", "-n", namespace, "long-wait-pod", "-c", "step-wait", "--", "touch", "/tmp/go")
		u.awaitRun(namespace, "long")
	}
}

// pods returns the UID of each pod of the product that is not on its way out, by its app.
func (u *user) pods() map[string]string {
	list, err := u.Client.CoreV1().Pods(name).
		List(u.t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Running"})
	if err != nil {
		u.t.Fatal(err)
	}
	uids := map[string]string{}
	for _, pod := range list.Items {
		if pod.DeletionTimestamp == nil && pod.Spec.RestartPolicy == corev1.RestartPolicyAlways {
			uids[pod.Labels["app"]] += string(pod.UID)
		}
	}
	return uids
}

var permissionError = regexp.MustCompile(`.*is forbidden: User .* cannot .*`)

func (u *user) noPermissionErrors() {
	list, err := u.Client.CoreV1().Pods(name).
		List(u.t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Running"})
	if err != nil || len(list.Items) == 0 {
		u.t.Fatalf("no pods: %v", err)
	}
	for _, pod := range list.Items {
		log, err := u.Client.CoreV1().Pods(name).
			GetLogs(pod.Name, &corev1.PodLogOptions{Container: pod.Spec.Containers[0].Name}).DoRaw(u.t.Context())
		if err != nil && pod.DeletionTimestamp == nil {
			u.t.Errorf("the log of %s: %v", pod.Name, err)
		}
		if line := permissionError.Find(log); line != nil {
			u.t.Errorf("%s logged a permission error: %s", pod.Name, line)
		}
	}
}
