//go:build e2e

// Package e2e runs the chart's own pods on a cluster that the environment names.
// `make e2e` provides one; docs/testing.md tells how to name your own.
package e2e

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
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
	if others := u.Must("kubectl", "get", "deployments,statefulsets", "-A", "-l", "app.kubernetes.io/part-of=tekton-pipelines", "-o", "name"); others != "" {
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
	u.MustApply(u.t, strings.NewReplacer("NAMESPACE", namespace, "image: IMAGE", "image: "+shellImage).Replace(string(text)))
}

// newNamespace leaves the namespace behind, for a look after a failure.
func (u *user) newNamespace() string {
	namespace, err := u.Client.CoreV1().Namespaces().Create(u.t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "e2e-"}}, metav1.CreateOptions{})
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
	runs := u.Dynamic.Resource(schema.GroupVersionResource{Group: "tekton.dev", Version: "v1", Resource: "pipelineruns"}).Namespace(namespace)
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
	list, err := u.Client.CoreV1().Pods(name).List(u.t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Running"})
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
	list, err := u.Client.CoreV1().Pods(name).List(u.t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Running"})
	if err != nil || len(list.Items) == 0 {
		u.t.Fatalf("no pods: %v", err)
	}
	for _, pod := range list.Items {
		log, err := u.Client.CoreV1().Pods(name).GetLogs(pod.Name, &corev1.PodLogOptions{}).DoRaw(u.t.Context())
		if err != nil && pod.DeletionTimestamp == nil {
			u.t.Errorf("the log of %s: %v", pod.Name, err)
		}
		if line := permissionError.Find(log); line != nil {
			u.t.Errorf("%s logged a permission error: %s", pod.Name, line)
		}
	}
}

// storedInResults waits until the Results API returns a run to an account that may view its namespace.
func (u *user) storedInResults(namespace, run string) {
	u.t.Helper()
	u.apply(namespace, "viewer.yaml")
	token := strings.TrimSpace(u.Must("kubectl", "create", "token", "viewer", "-n", namespace))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(u.get(name, "configmap/config-service-cabundle", `{.data.service-ca\.crt}`)))
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: "tekton-results-api-service." + name + ".svc"}}}
	testenv.Eventually(u.t, "Results to return "+run, func() error {
		// The API server's own proxy would drop the token.
		forward := u.Command("kubectl", "port-forward", "-n", name, "--address=127.0.0.1", "service/tekton-results-api-service", ":8080")
		output, err := forward.StdoutPipe()
		if err := errors.Join(err, forward.Start()); err != nil {
			return err
		}
		defer func() { _, _ = forward.Process.Kill(), forward.Wait() }()
		line, _ := bufio.NewReader(output).ReadString('\n')
		address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
		if address == "" {
			return errors.New("no pod to forward to")
		}
		request, err := http.NewRequestWithContext(u.t.Context(), http.MethodGet, "https://"+address+"/apis/results.tekton.dev/v1alpha2/parents/"+namespace+"/results", nil)
		if err != nil {
			return err
		}
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		if uid := u.get(namespace, "pipelinerun/"+run, "{.metadata.uid}"); err != nil || !strings.Contains(string(body), "/records/"+uid) {
			return fmt.Errorf("%s: %.500s", response.Status, body)
		}
		return nil
	})
}
