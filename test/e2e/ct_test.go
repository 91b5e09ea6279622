//go:build e2e

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// chartTesting gives the main chart to ct. The catalog needs a running Tekton, and has its turn in TestProduct.
func chartTesting(u *user) {
	t := u.t
	u.MustApply(t, "{apiVersion: v1, kind: Namespace, metadata: {name: "+name+"}}")
	extra := append(valuesFlags(), "--take-ownership")
	if agentImage != "" {
		extra = append(extra, "--set", "agent.image="+agentImage)
	}
	files, _ := filepath.Glob(filepath.Join(testenv.Chart(), "ci", "*-values.yaml"))
	if len(files) == 0 {
		t.Fatal("the chart has no values for ct")
	}
	// ct gives each release a random name, and the CRDs stay with the last one. So it gets
	// one file at a time, and the CRDs are handed on as the chart's refusal advises.
	for _, file := range files {
		u.disownCRDs()
		chart := filepath.Join(t.TempDir(), name)
		err := os.CopyFS(chart, os.DirFS(testenv.Chart()))
		for _, other := range files {
			if other != file {
				err = errors.Join(err, os.Remove(filepath.Join(chart, "ci", filepath.Base(other))))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		u.ctInstall(chart, extra)
	}
}

// ctInstall installs a chart with each of its ci/ files, runs `helm test`, and uninstalls it.
func (u *user) ctInstall(chart string, helmFlags []string) {
	output := u.Must("ct", "install", "--config", "ct.yaml", "--charts", chart, "--namespace", name,
		"--helm-extra-args", "--timeout=8m", "--helm-extra-set-args", strings.Join(helmFlags, " "))
	if strings.Contains(output, "Error deleting Helm release") {
		u.t.Fatalf("%s does not uninstall:\n%s", chart, output)
	}
}

func (u *user) disownCRDs() {
	crds := regexp.MustCompile(`(?m)^.*\.(tekton\.dev|openshift-pipelines\.org)$`).
		FindAllString(u.Must("kubectl", "get", "crds", "-o", "name"), -1)
	if crds != nil {
		u.Must("kubectl", slices.Concat([]string{"annotate"}, crds,
			[]string{"meta.helm.sh/release-name-", "meta.helm.sh/release-namespace-"})...)
	}
}
