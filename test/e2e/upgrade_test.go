//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/frozen"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestUpgrade takes the last released chart to this one and back, in each of the three ways, while a run is under way.
func TestUpgrade(t *testing.T) {
	u := newOwner(t)
	old := frozen.Last
	// Chart 1.23.0 writes objects through the Triggers webhook while that rolls, so a way back to it can fail by chance.
	values := append(valuesFlags(), "--set",
		"triggers.enabled=false,pipelinesAsCode.enabled=false,chains.signingSecret.generate=true,"+
			"chains.artifacts.taskRun.storage={tekton},chains.artifacts.pipelineRun.storage={tekton},"+
			"chains.artifacts.oci.storage={tekton}")
	u.Must("helm-osp", slices.Concat([]string{"apply", "--chart", old.Chart()}, values)...)
	team := u.newNamespace()
	u.apply(team, "pipeline.yaml")
	u.awaitRun(team, "greet")
	u.storedInResults(team, "greet")
	precious := func(u *user) string {
		const uids = "jsonpath={.items[*].metadata.uid}"
		return u.Must("kubectl", "get", "-n", team, "pipelinerun/greet", "pipeline/greet", "task/shout", "-o", uids) +
			// The one that is left out comes with the upgrade.
			u.Must("kubectl", "get", "crds", "--field-selector=metadata.name!=tektonresults.operator.tekton.dev", "-o", uids)
	}
	keys := func(u *user) string {
		return u.Must("kubectl", "get", "-n", name, "secret/signing-secrets", "secret/tekton-results-postgres",
			"pvc/postgredb-tekton-results-postgres-0",
			"-o", "jsonpath={range .items[*]}{.metadata.uid} {.data}{end}")
	}
	before := precious(u) + keys(u)
	if !strings.Contains(before, "cosign.key") {
		t.Fatal("there is no signing key to lose")
	}

	// Each returns once the new pods are ready.
	helm := func(program, verb string, args ...string) func(*user) {
		return func(u *user) {
			u.helm(program, slices.Concat([]string{verb, name}, args, []string{"--wait", "--timeout=8m"})...)
		}
	}
	plugin := func(args ...string) func(*user) { return func(u *user) { u.Must("helm-osp", args...) } }
	chart := append([]string{testenv.Chart()}, values...)
	for _, way := range []struct {
		name     string
		up, back func(*user)
	}{
		{"Helm 3", helm("helm3", "upgrade", chart...), helm("helm3", "rollback")},
		{"Helm 4", helm("helm4", "upgrade", chart...), helm("helm4", "rollback")},
		{"the plugin", plugin(append([]string{"apply"}, values...)...), plugin("rollback")},
	} {
		for i, change := range []func(*user){way.up, way.back} {
			u.step(way.name+[]string{" upgrades", " rolls back"}[i], func(u *user) {
				busy := u.newNamespace()
				finish := u.beginLongRun(busy)
				change(u)
				runs := u.get(name, "deployment/tekton-pipelines-controller", `{.metadata.labels.openshift-pipelines\.org/version}`)
				if (runs == old.Product) != (i == 1) {
					u.t.Errorf("the controller is of release %s", runs)
				}
				finish(u)
				u.storedInResults(busy, "long")
				u.storedInResults(team, "greet")
				if precious(u)+keys(u) != before {
					u.t.Error("an object was replaced, or a key has changed")
				}
				// The released chart's pod is killed when it is replaced.
				log := u.Must("kubectl", "logs", "-n", name, "tekton-results-postgres-0")
				if i == 1 && strings.Contains(log, "not properly shut down") {
					u.t.Errorf("the database was not stopped cleanly:\n%s", log)
				}
				if policies := u.get(name, "networkpolicies", "{.items[*].metadata.name}"); policies != "" {
					u.t.Errorf("the upgrade has switched on %s", policies)
				}
			})
		}
	}
}
