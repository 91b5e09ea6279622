// Package chart tests the chart's life cycle under plain Helm 3 and Helm 4, on a real control plane.
package chart

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// The release and its namespace.
const name = "openshift-pipelines"

// user is someone with one of the Helms, an empty Helm home and a cluster of their own.
type user struct {
	*testenv.Shell
	t       *testing.T
	cluster *controlplane.Cluster
	program string
	// helmFlags are added to each command of helm.
	helmFlags []string
}

func newUser(t *testing.T, helm string) *user {
	testenv.Tool(t, helm)
	cluster := controlplane.New(t, controlplane.Options{})
	return &user{Shell: cluster.Shell(t), t: t, cluster: cluster, program: helm}
}

func (u *user) helm(args ...string) string {
	u.t.Helper()
	return u.Must(u.program, slices.Concat(args, u.helmFlags, []string{"-n", name})...)
}

func (u *user) kubectl(args ...string) string {
	u.t.Helper()
	return u.Must("kubectl", append([]string{"-n", name}, args...)...)
}

func (u *user) get(object, jsonPath string) string {
	u.t.Helper()
	return u.kubectl("get", object, "-o", "jsonpath="+jsonPath)
}

func (u *user) expect(object, jsonPath, want string) {
	u.t.Helper()
	if got := u.get(object, jsonPath); got != want {
		u.t.Errorf("%s %s is %q, want %q", object, jsonPath, got, want)
	}
}

func writeFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "values.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheMainJob(t *testing.T) {
	// One setting of each file, as it must arrive in the cluster.
	for _, c := range []struct{ helm, file, object, jsonPath, want string }{
		{"helm3", "okd-homelab-2026.yaml", "configmap/chains-config", `{.data.artifacts\.taskrun\.format}`, "in-toto"},
		{"helm4", "konflux-prod-2026.yaml", "configmap/feature-flags", "{.data.enable-api-fields}", "alpha"},
	} {
		t.Run(c.helm+"/"+c.file, func(t *testing.T) {
			tektonConfig := testenv.Shared(t, "tektonconfigs/"+c.file)
			testenv.Binary(t) // The install hook then finds it up to date.
			t.Parallel()
			u := newUser(t, c.helm)

			u.Must(c.helm, "plugin", "install", ".")
			values := writeFile(t, u.Must(c.helm, "osp", "migrate", "-f", tektonConfig))
			u.Must(c.helm, "install", name, "charts/openshift-pipelines", "-n", name, "--create-namespace", "-f", values)

			u.expect(c.object, c.jsonPath, c.want)
			u.expect("crd/tasks.tekton.dev", "{.spec.conversion.webhook.clientConfig.service.namespace}", name)
			testenv.Eventually(t, "Tekton's 16 CRDs, and that of the TektonResult, to be established", func() error {
				crds := u.get("crd",
					`{range .items[*]}{.status.conditions[?(@.type=="Established")].status} {.metadata.name}{"\n"}{end}`)
				if len(regexp.MustCompile(`(?m)^True .*tekton\.dev$`).FindAllString(crds, -1)) != 17 {
					return errors.New(crds)
				}
				return nil
			})
		})
	}
}

func TestBadValuesInstallNothing(t *testing.T) {
	for _, helm := range testenv.Helms {
		t.Run(helm, func(t *testing.T) {
			t.Parallel()
			newUser(t, helm).refusesBadValues()
		})
	}
}

func (u *user) refusesBadValues() {
	for key, text := range map[string]string{
		"apiFeilds": "pipelines:\n  features:\n    apiFeilds: alpha\n",
		"replicas":  "triggers:\n  webhook:\n    workload: {replicas: two}\n",
	} {
		file := writeFile(u.t, text)
		for _, result := range []testenv.Result{
			u.Run(u.program, "install", name, testenv.Chart(), "-n", name, "--create-namespace", "-f", file),
			u.Run("helm-osp", "validate", "-f", file),
		} {
			if result.ExitCode != 1 || !strings.Contains(result.Stdout+result.Stderr, key) {
				u.t.Errorf("want a failure that names %s, got %s", key, result)
			}
		}
	}
	// Helm creates the three CRDs of crds/ before it reads the values.
	left := u.kubectl("get", "crd,namespace", "-o", "name")
	if strings.Count(left, "tekton.dev") > 3 || strings.Contains(left, name) {
		u.t.Errorf("a refused install left objects behind:\n%s", left)
	}
}
