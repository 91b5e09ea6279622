package agent

import (
	"archive/tar"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// Each planted secret starts like this. The node's test does the same for logs.
const planted = "Pl4nted"

const secretValues = `
agent: {image: registry.example.test/helm-osp:1}
catalog: {enabled: false}
pipelinesAsCode: {enabled: false}
triggers: {enabled: false}
chains: {signingSecret: {generate: true}}
commonAnnotations: {note: Pl4nted-annotation}
proxy: {http: "http://ann:Pl4nted-proxy@proxy.example.test:3128"}
pipelines:
  defaults:
    podTemplate: {env: [{name: COLOUR, value: Pl4nted-pod-template}]}
  controller:
    workload:
      env: [{name: INNOCENT, value: "Pl4nted variable with spaces and a \"quote\""}]
      extraArgs: [-innocent=Pl4nted-argument]
      sidecars: [{name: side, image: registry.example.test/side, command: [sh, -c, "curl -H 'X: Pl4nted-command' x"]}]
overrides:
  ConfigMap/config-tracing: {data: {name: Pl4nted-override}}
extraObjects:
  Secret/theirs: {stringData: {key: Pl4nted-extra-secret}}
  ConfigMap/theirs: {data: {settings.ini: "[a]\nb = Pl4nted-extra-config\n"}}
`

func TestStatusTenantsAndGather(t *testing.T) {
	s := newTestClusterWith(t, controlplane.Options{Workloads: true})
	s.ends(1, "status", "is not installed")
	folder := t.TempDir()
	file := filepath.Join(folder, "values.yaml")
	if err := os.WriteFile(file, []byte(secretValues), 0o600); err != nil {
		t.Fatal(err)
	}
	s.apply("-f", file)

	t.Log("tenants list shows what each namespace has, and what is wrong there.")
	s.addRuns("old", "keep=3", "schedule=0 1 * * *")
	s.addRuns("odd", "keep=none")
	s.Must("helm-osp", "tenants", "sync", "--namespaces", "old")
	s.cluster.MustApply(t, `{apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: refused, namespace: old},
		status: {podName: "", completionTime: "2100-01-01T00:00:00Z",
			conditions: [{type: Succeeded, status: "False", reason: PodCreationFailed,
			message: "denied: https://bea:Pl4nted-message@git.example.test"}]}}`)
	listed := strings.Join(strings.Fields(s.ends(0, "tenants list").Stdout), " ")
	for _, want := range []string{
		`old pipelines-scc PipelineRuns: the newest 3, at "0 1 * * *" RunPodRefused`,
		"odd - not pruned TenantNotSetUp, PruneAnnotationInvalid",
	} {
		if !strings.Contains(listed, want) {
			t.Errorf("want %q in %s", want, listed)
		}
	}
	s.cluster.MustApply(t, `{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: `+agent+
		`-pruner, namespace: `+name+`},
		spec: {renewTime: "2020-01-01T00:00:00.000000Z"}}`)
	s.ends(1, "status -o json", `"code": "PrunerOverdue"`, `"broken": true`, `"code": "RunPodRefused"`,
		`"succeeded": 4`, `"lastGoodRevision": 1`)

	t.Log("gather holds none of the secrets, wherever they are.")
	s.kubectl("create "+here+"secret generic neighbour --from-literal=a=Pl4nted-neighbour",
		`--from-literal=config.json={"auths": {"a": {"auth": "Pl4nted-in-json"}}}`)
	s.kubectl("create " + here + "configmap neighbour --from-literal=a=Pl4nted-neighbours-config")
	s.kubectl("patch "+here+"configmap/feature-flags", "-p",
		`{"data": {"enable-api-fields": "Pl4nted-edit", "added": "Pl4nted-key"}}`)
	s.kubectl("set env " + here + "deployment/tekton-events-controller BY_HAND=Pl4nted-by-hand")
	s.kubectl("annotate " + here +
		"service/tekton-pipelines-webhook a=Pl4nted-annotated " +
		"kubectl.kubernetes.io/last-applied-configuration=Pl4nted-applied")
	password, _ := base64.StdEncoding.DecodeString(s.kubectl("get " + here +
		"secret/tekton-results-postgres -o jsonpath={.data.POSTGRES_PASSWORD}"))
	key := s.kubectl("get "+here+"secret/signing-secrets", "-o", `jsonpath={.data.cosign\.key}`)
	s.cluster.MustApply(t,
		fmt.Sprintf(`{apiVersion: v1, kind: Event, metadata: {name: leak, namespace: %s}, involvedObject: {namespace: %[1]s},
		message: "Pl4nted-neighbour Pl4nted-in-json Pl4nted-by-hand Pl4nted-argument %s %s Bearer Pl4nted-bearer `+
			`ghp_Pl4nted00000000000000000000 {\"token\":\"Pl4nted-field\"}"}`,
			name, password, key))

	archive := filepath.Join(folder, "report.tar.gz")
	result := s.ends(0, "gather "+archive, "Wrote")
	files := unpack(t, archive)
	files["output"] = result.Stdout + result.Stderr
	for name, text := range files {
		for _, secret := range []string{planted, "UGw0bnRl", string(password), key[40:80]} {
			if at := strings.Index(text, secret); at >= 0 {
				t.Errorf("%s holds a secret: %s", name, text[max(0, at-200):min(len(text), at+100)])
			}
		}
	}
	for name, want := range map[string]string{
		"status.txt": "CI is broken", "status.json": "RunPodRefused", "values.yaml": "proxy.example.test:3128",
		"history.yaml":             "revision: 1",
		"objects/deployments.yaml": "value: config-logging", "objects/configmaps.yaml": "coschedule: workspaces",
		"objects/secrets.yaml": "cosign.key", "objects/events.yaml": "name: leak",
		"objects/pods.yaml": "tekton-pipelines-controller-",
	} {
		if !strings.Contains(files[name], want) {
			t.Errorf("%s lacks %q:\n%.2000s", name, want, files[name])
		}
	}
	s.ends(1, "gather "+archive, "file exists")
}

func unpack(t *testing.T, path string) map[string]string {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if info, _ := file.Stat(); info.Mode().Perm() != 0o600 {
		t.Errorf("the archive has the mode %s", info.Mode())
	}
	packed, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for archive := tar.NewReader(packed); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		} else if err != nil {
			t.Fatal(err)
		}
		text, _ := io.ReadAll(archive)
		files[strings.TrimPrefix(header.Name, "helm-osp-gather/")] = string(text)
	}
}
