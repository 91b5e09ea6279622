package examples

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// zuul runs the example's playbooks as Zuul does, with this machine as the job's node.
type zuul struct {
	t       *testing.T
	cluster *controlplane.Cluster
	// archive is the plugin's archive, and url where the jobs download it.
	archive, url string
}

func newZuul(t *testing.T, cluster *controlplane.Cluster) *zuul {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "bin"), 0o700); err != nil {
		t.Fatal(err)
	}
	// An archive of a wrapper is enough here, and saves packing the program.
	wrapper := fmt.Sprintf("#!/bin/sh\nexec '%s' \"$@\"\n", testenv.Binary(t))
	if err := os.WriteFile(filepath.Join(folder, "bin", "helm-osp"), []byte(wrapper), 0o700); err != nil {
		t.Fatal(err)
	}
	archive := filepath.Join(folder, "osp.tgz")
	testenv.NewShell(t, "").Must("tar", "-C", folder, "-czf", archive, "bin/helm-osp")
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(server.Close)
	return &zuul{t: t, cluster: cluster, archive: archive, url: server.URL + "/osp.tgz"}
}

// run runs a job on values.yaml, as the account of the job's name, and returns its report.
func (z *zuul) run(job, values string, flags ...string) (result testenv.Result, report string) {
	t := z.t
	account, err := z.cluster.ServiceAccount("pipelines-config", job)
	if err != nil {
		t.Fatal(err)
	}
	source, logs := t.TempDir(), t.TempDir()
	write(t, filepath.Join(source, "values.yaml"), values)
	variables, err := json.Marshal(map[string]any{
		"zuul":               map[string]any{"project": map[string]any{"src_dir": source}},
		"osp_cluster":        map[string]any{"kubeconfig": read(t, account.Kubeconfig)},
		"osp_archive_url":    z.url,
		"osp_archive_sha256": fmt.Sprintf("%x", sha256.Sum256([]byte(read(t, z.archive)))),
		"osp_flags":          append([]string{}, flags...),
		"osp_logs":           logs,

		"ansible_python_interpreter": "{{ ansible_playbook_python }}",
	})
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "variables.json")
	write(t, file, string(variables))

	sh := testenv.NewShell(t, "")
	sh.Dir = testenv.Path("examples", "review", "zuul")
	home := t.TempDir()
	sh.Env = append(sh.Env, "ANSIBLE_ROLES_PATH=roles", "ANSIBLE_HOME="+home, "ANSIBLE_REMOTE_TEMP="+home,
		"ANSIBLE_GATHERING=explicit", "ANSIBLE_PIPELINING=true", "LC_ALL=C.UTF-8", "no_proxy=127.0.0.1")
	result = sh.Run("ansible-playbook", "--inventory", "node,", "--connection", "local", "--extra-vars", "@"+file,
		"playbooks/"+job+".yaml")
	if strings.Contains(result.Stdout+result.Stderr, "client-key-data") {
		t.Errorf("%s printed the credentials", job)
	}
	if _, err := os.Stat(filepath.Join(logs, "osp-report.txt")); err != nil {
		t.Fatalf("%s left no report: %s", job, result)
	}
	return result, read(t, filepath.Join(logs, "osp-report.txt"))
}

func TestConfigurationByReview(t *testing.T) {
	const (
		bad  = "pipelines:\n  features:\n    apiFields: alfa\n"
		good = "pipelines:\n  features:\n    apiFields: alpha\nchains:\n  enabled: false\n"
	)
	testenv.Tool(t, "ansible-playbook")
	t.Parallel()
	cluster := controlplane.New(t, controlplane.Options{})
	admin := cluster.Shell(t)
	admin.Must("helm3", "install", name, testenv.Chart(), "-n", name, "--create-namespace")
	admin.Must("kubectl", "apply", "-f", "examples/review/rbac.yaml")
	apiFields := func() string {
		return admin.Must("kubectl", "get", "-n", name, "configmap/feature-flags", "-o", "jsonpath={.data.enable-api-fields}")
	}
	jobs := newZuul(t, cluster)

	result, report := jobs.run("config-check", bad)
	if result.ExitCode == 0 || !strings.Contains(report, "values.yaml:3") || strings.Contains(report, "helm osp diff") {
		t.Errorf("want config-check to stop at line 3, got %s\n--- report\n%s", result, report)
	}

	result, report = jobs.run("config-check", good)
	if result.ExitCode != 0 || !strings.Contains(report, "enable-api-fields: alpha") {
		t.Errorf("want config-check to pass and show the diff, got %s\n--- report\n%s", result, report)
	}

	reader, err := cluster.ServiceAccount("pipelines-config", "config-check")
	if err != nil {
		t.Fatal(err)
	}
	if result := reader.Shell(t).Pipe(good, "helm-osp", "apply", "-f", "-"); result.ExitCode != 1 ||
		apiFields() != "beta" {
		t.Errorf("want the account of config-check to change nothing, got %s", result)
	}

	// No webhook runs here, so the checks after the change run once below, for their permissions alone.
	result, report = jobs.run("config-update", good, "--wait=false")
	if result.ExitCode != 0 || apiFields() != "alpha" {
		t.Errorf("want config-update to apply the change, got %s\n--- report\n%s", result, report)
	}

	writer, err := cluster.ServiceAccount("pipelines-config", "config-update")
	if err != nil {
		t.Fatal(err)
	}
	if result := writer.Shell(t).Run("helm-osp", "check"); !strings.Contains(result.Stdout,
		"The configuration, the release and the cluster agree") {
		t.Errorf("want the account of config-update to run every check, got %s", result)
	}

	// Zuul's jobs are the only ones that run here. Of the others, the API server checks the fields.
	admin.Must("kubectl", "create", "--dry-run=server", "--validate=strict", "-n", "pipelines-config", "-f",
		"examples/review/pipelines-as-code")
}
