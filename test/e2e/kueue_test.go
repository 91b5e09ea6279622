//go:build e2e

package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/images"
	"github.com/openshift-pipelines/helm-osp/test/node"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	kueueNamespace = "kueue-system"
	// pipelinesAlone leaves the processor to the queue.
	pipelinesAlone = "--set=triggers.enabled=false,chains.enabled=false,results.enabled=false," +
		"pipelinesAsCode.enabled=false,catalog.enabled=false"
)

var queuedRuns = schema.GroupVersionResource{Group: "tekton.dev", Version: "v1", Resource: "pipelineruns"}

func (u *user) node() *node.Node { return &node.Node{Dir: filepath.Dir(u.Kubeconfig)} }

// installKueue gives the node the images of the scheduler too, and returns once Kueue serves.
func (u *user) installKueue() {
	t := u.t
	t.Helper()
	built, err := images.Scheduler(t.Context(), os.Stderr)
	if err == nil {
		err = u.node().Load(t.Context(), built...)
	}
	if err != nil {
		t.Fatal(err)
	}
	u.MustApply(t, "{apiVersion: v1, kind: Namespace, metadata: {name: "+kueueNamespace+"}}")
	u.awaitObject(kueueNamespace, "configmap/openshift-service-ca.crt")
	u.MustApply(t, u.derivedKueue(u.get(kueueNamespace, "configmap/openshift-service-ca.crt", `{.data.service-ca\.crt}`)))
	u.apply(kueueNamespace, "kueue.yaml")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(u.Describe(kueueNamespace))
		}
	})
	u.Must("kubectl", "rollout", "status", "--timeout=5m", "-n", kueueNamespace, "deployment/kueue-controller-manager")
	testenv.Eventually(t, "Kueue's webhook", func() error {
		return u.try(`{"apiVersion": "kueue.x-k8s.io/v1beta2", "kind": "ResourceFlavor", "metadata": {"name": "probe"}}`,
			"create", "--dry-run=server", "-f", "-")
	})
}

// derivedKueue leads the generated webhooks, and the conversion of the CRDs, to Kueue's Service.
func (u *user) derivedKueue(authority string) (manifests string) {
	text, err := images.KueueManifests(u.t.Context())
	objects, parseErr := release.Parse(strings.ReplaceAll(text, "namespace: system", "namespace: "+kueueNamespace))
	if err != nil || parseErr != nil {
		u.t.Fatal(err, parseErr)
	}
	bundle := base64.StdEncoding.EncodeToString([]byte(authority))
	for _, object := range objects {
		for _, webhook := range cluster.Items(object.Object, "webhooks") {
			webhook["clientConfig"].(map[string]any)["caBundle"] = bundle
		}
		// Only these have fields that differ between their versions.
		converted := []string{"Workload", "ClusterQueue", "LocalQueue", "Cohort", "MultiKueueCluster"}
		if slices.Contains(converted, cluster.Text(object, "spec", "names", "kind")) {
			service := map[string]any{"namespace": kueueNamespace, "name": "webhook-service", "path": "/convert"}
			object.Object["spec"].(map[string]any)["conversion"] = map[string]any{"strategy": "Webhook",
				"webhook": map[string]any{
					"conversionReviewVersions": []string{"v1"}, "clientConfig": map[string]any{"caBundle": bundle, "service": service},
				}}
		}
		manifests += "---\n# YAML\n" + u.json(object) + "\n"
	}
	return manifests
}

// try runs kubectl on an object, and returns its failure.
func (u *user) try(object string, args ...string) error {
	if result := u.Pipe(object, "kubectl", args...); result.ExitCode != 0 {
		return fmt.Errorf("%s", result)
	}
	return nil
}

// aRun has one step. metadata and spec are more keys of each, in flow style.
func aRun(namespace, run, script, metadata, spec string) string {
	return fmt.Sprintf(`# YAML
{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {namespace: %s, name: %s, %s},
  spec: {taskRunTemplate: {serviceAccountName: default}, %s
    pipelineSpec: {tasks: [{name: wait, taskSpec: {steps: [{name: wait, image: %s, script: %q}]}}]}}}`,
		namespace, run, metadata, spec, shellImage, script)
}

func (u *user) object(text string) *unstructured.Unstructured {
	objects, err := release.Parse(text)
	if err != nil {
		u.t.Fatal(err)
	}
	return objects[0]
}

// watchForRefusedRuns creates a run by dry run five times a second. The function ends that, and returns the first
// refusal.
func (u *user) watchForRefusedRuns(namespace string) func() error {
	run, stop, first := u.object(aRun(namespace, "probe", "true", "", "")), make(chan struct{}), make(chan error, 1)
	go func() {
		for {
			_, err := u.Dynamic.Resource(queuedRuns).Namespace(namespace).
				Create(u.t.Context(), run, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
			// Tekton's own webhook has its own tests.
			if err != nil && strings.Contains(err.Error(), "tekton-kueue") {
				first <- err
				return
			}
			select {
			case <-stop:
				first <- nil
				return
			case <-time.After(200 * time.Millisecond):
			}
		}
	}()
	return func() error {
		close(stop)
		return <-first
	}
}

// statusShows waits until `status` prints each of the texts.
func (u *user) statusShows(texts ...string) {
	u.t.Helper()
	testenv.Eventually(u.t, "status to show "+texts[0], func() error {
		result := u.Run("helm-osp", "status")
		for _, text := range texts {
			if !strings.Contains(strings.Join(strings.Fields(result.Stdout+result.Stderr), " "), text) {
				time.Sleep(2 * time.Second)
				return fmt.Errorf("%s", result)
			}
		}
		u.t.Log(result.Stdout)
		return nil
	})
}
