//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// watchedValues leave out what only takes time, and give the database a volume that can fill up.
const watchedValues = "catalog.enabled=false,triggers.enabled=false,pipelinesAsCode.enabled=false," +
	"monitoring.dashboard=true," +
	"results.database.persistence.storageClassName=bounded,results.database.persistence.size=300Mi"

func installWatched(t *testing.T) *user {
	u := newUser(t)
	needsTheNode(t)
	u.Must("helm-osp", slices.Concat([]string{
		"apply", "--timeout=8m", "--set", "agent.image=" + agentImage + "," + watchedValues,
	}, valuesFlags())...)
	return u
}

// sh runs commands as a user would paste them.
func (u *user) sh(script string) string {
	u.t.Helper()
	return u.Must("/bin/sh", "-ec", `helm() { shift; "$0" "$@"; }; `+script, testenv.Binary(u.t))
}

func (u *user) status() (findings finding.List, exit int) {
	result := u.Run("helm-osp", "status", "-o", "json")
	var report struct{ Findings finding.List }
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil {
		u.t.Fatal(result)
	}
	return report.Findings, result.ExitCode
}

func (u *user) awaitGreen() {
	u.t.Helper()
	testenv.Eventually(u.t, "status to exit 0", func() error {
		if findings, exit := u.status(); exit != 0 {
			time.Sleep(2 * time.Second)
			return fmt.Errorf("%s", findings)
		}
		return nil
	})
}

// aBreak is one way to break CI. In its commands, $TEAM is a namespace of its own, and `run SPEC` starts a TaskRun
// there.
type aBreak struct {
	name, do    string
	code, cause string
	// byHand does what the remedy says in words. The remedy's own commands run after it.
	byHand string
}

const prelude = `P="oc -n openshift-pipelines"; T="oc -n $TEAM"
step='steps: [{name: a, image: "'$IMAGE'", command: [sh, -c, "true"]}]'
create() { echo "$1" | $T create -f -; }
run() { create "{apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {generateName: run-}, spec: {$1}}"; }
`

var breaks = []aBreak{
	{name: "the controller is deleted", code: "ComponentDown", cause: "tekton-pipelines-controller: it does not exist",
		do: `$P delete deployment tekton-pipelines-controller`},
	{name: "the webhook is scaled to 0", code: "ComponentDown", cause: "tekton-pipelines-webhook: it is scaled to 0",
		do: `$P scale deployment tekton-pipelines-webhook --replicas=0`},
	{name: "the values stop the agent", code: "ComponentDown", cause: "the values give it no pod",
		do: `helm osp apply --set agent.workload.replicas=0 --wait=false`},
	{name: "a dead leader", code: "LeaderDead", cause: "the pod dead, which is gone",
		do: `for lease in $($P get leases -o name | grep tekton-pipelines-controller.*run.reconciler); do
			$P patch $lease -p '{"spec": {"holderIdentity": "dead_1", "leaseDurationSeconds": 9000}}'; done`},
	{name: "the controller loses its rights", code: "ClusterDrift",
		cause: "ClusterRoleBinding/tekton-pipelines-controller-tenant-access",
		do:    `oc delete clusterrolebinding tekton-pipelines-controller-tenant-access`, byHand: `helm osp apply`},
	{name: "a quota", code: "RunQuotaExceeded", cause: "exceeded quota: none",
		do: `$T create quota none --hard=pods=0; sleep 2; run "taskSpec: {$step}"`, byHand: `$T delete quota none`},
	{name: "an unbound claim", code: "RunClaimUnbound", cause: "its PersistentVolumeClaim cache has no volume",
		do: `run "taskSpec: {$step, workspaces: [{name: a}]}, workspaces: [{name: a, ` +
			`persistentVolumeClaim: {claimName: cache}}]"`,
		byHand: `create "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: cache},
			spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}"`},
	{name: "an image pull", code: "RunImagePullFailed", cause: "registry.invalid/absent",
		do:     `run "taskSpec: {steps: [{name: a, image: registry.invalid/absent, command: [a]}]}"`,
		byHand: `$T delete taskruns --all; run "taskSpec: {$step}"`},
	{name: "a refused pod", code: "RunPodRefused", cause: "denied|forbidden|PodSecurity",
		do: `run "taskSpec: {$step}, podTemplate: {hostNetwork: true}"`, byHand: `run "taskSpec: {$step}"`},
	{name: "a missing account", code: "RunAccountMissing", cause: `"builder-ci" not found`,
		do: `run "taskSpec: {$step}, serviceAccountName: builder-ci"`},
	{name: "a missing Task", code: "RunTaskMissing", cause: `"lint" not found`,
		do:     `run "taskRef: {name: lint}"`,
		byHand: `create "{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: lint}, spec: {$step}}"`},
	{name: "a finalizer", code: "RunFinalizerHeld", cause: "example.test/hold",
		do: `create "{apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: held, ` +
			`finalizers: [example.test/hold]}, spec: {taskSpec: {$step}}}"
			$T delete taskrun held --wait=false`},
	{name: "an expired certificate", code: "CertificateExpired", cause: "openshift-pipelines-agent-tls",
		do: `$P patch secret openshift-pipelines-agent-tls -p "{\"stringData\": $EXPIRED}"`},
	{name: "the database takes another password", code: "DatabaseUnreachable", cause: "password authentication failed",
		do: `$P exec tekton-results-postgres-0 -- psql -h /tmp -c "ALTER USER result PASSWORD 'other'" \
			-c "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'result'"`,
		byHand: `$P delete pod tekton-results-postgres-0`},
	{name: "a full database", code: "DatabaseFull", cause: "0 of 300 MiB are free",
		do: `$P exec tekton-results-postgres-0 -- sh -c 'cat /dev/zero >/var/lib/pgsql/data/filler || true'`},
}

// TestBreaks breaks CI in one way after another. Each time, status must name the cause, and its remedy must work.
func TestBreaks(t *testing.T) {
	u := installWatched(t)
	u.awaitGreen()
	authority, err := pki.NewAuthority("old")
	if err != nil {
		t.Fatal(err)
	}
	expired, err := authority.Expired("old")
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range breaks {
		u.step(b.name, func(u *user) {
			team := u.newNamespace()
			u.awaitObject(team, "serviceaccount/pipeline")
			u.Env = append(u.Env, "TEAM="+team, "IMAGE="+shellImage,
				"EXPIRED="+u.json(map[string]string{"tls.crt": string(expired.Cert), "tls.key": string(expired.Key)}))
			u.sh(prelude + b.do)
			broken := time.Now()
			found := u.awaitFinding(b.code, b.cause)
			u.t.Logf("after %s: %s", time.Since(broken).Round(time.Second), found)
			if b.code == "DatabaseUnreachable" {
				u.notGreenForARun()
			}
			commands := slices.DeleteFunc(strings.Split(found.Remedy, "\n")[1:], func(line string) bool { return line == "" })
			u.sh(prelude + b.byHand + "\n" + strings.Join(commands, "\n"))
			u.awaitGreen()
		})
	}
	u.Must("helm-osp", "check", "--run", "--strict")
}

func (u *user) awaitFinding(code, cause string) (found finding.Finding) {
	u.t.Helper()
	testenv.Eventually(u.t, "status to exit 1 with "+code, func() error {
		findings, exit := u.status()
		for _, f := range findings {
			names := func(text string) bool { return strings.Contains(f.String(), text) }
			if found = f; exit == 1 && f.Severity == finding.Error && string(f.Code) == code &&
				slices.ContainsFunc(strings.Split(cause, "|"), names) {
				return nil
			}
		}
		time.Sleep(2 * time.Second)
		return fmt.Errorf("exit status %d: %s", exit, findings)
	})
	return found
}

// notGreenForARun holds the other signals against a Results that looks healthy and stores nothing.
func (u *user) notGreenForARun() {
	if err := u.Run("helm-osp", "check", "--run", "--timeout=40s").Refused("RunNotRecorded"); err != nil {
		u.t.Error(err)
	}
	u.Must("kubectl", "wait", `--for=jsonpath={.status.conditions[?(@.type=="Ready")].reason}=DatabaseUnreachable`,
		"openshiftpipelineconfig/config")
	testenv.Eventually(u.t, "the check's namespace to go", func() error {
		if left := u.Must("kubectl", "get", "namespaces", "-l", "openshift-pipelines.org/check", "-o", "name"); left != "" {
			return fmt.Errorf("there is %s", left)
		}
		return nil
	})
}
