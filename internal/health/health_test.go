package health

import (
	"context"
	"crypto/x509"
	"fmt"
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var noon = time.Date(2026, 5, 4, 12, 0, 0, 0, time.UTC)

func codes(findings finding.List) string {
	var all []string
	for _, f := range findings {
		all = append(all, string(f.Code))
	}
	return strings.Join(all, " ")
}

// aRun was created some seconds before noon. If it has ended, that was a second later.
func aRun(t *testing.T, age int, status, reason, message, more string) *run {
	r := &run{Kind: "TaskRun"}
	if err := yaml.Unmarshal([]byte("{"+more+"}"), r); err != nil {
		t.Fatal(err)
	}
	r.Metadata.Name, r.Metadata.Namespace, r.Metadata.UID = "run", "team", types.UID(fmt.Sprint(age))
	r.Metadata.CreationTimestamp = noon.Add(-time.Duration(age) * time.Second)
	if status != "" {
		r.Status.Conditions = []condition{{"Succeeded", reason, message, metav1.ConditionStatus(status)}}
	}
	if r.finished() {
		r.Status.CompletionTime = r.Metadata.CreationTimestamp.Add(time.Second)
	}
	return r
}

func TestRuns(t *testing.T) {
	const unscheduled = `pod status "PodScheduled":"False"; message: "0/1 nodes are available"`
	const stored = "metadata: {finalizers: [results.tekton.dev/taskrun]"
	claim := func(name string) string {
		return "spec: {workspaces: [{persistentVolumeClaim: {claimName: " + name + "}}]}"
	}
	noAccount := aRun(t, 60, "False", "PodCreationFailed", `serviceaccounts "absent" not found`, "")
	for name, c := range map[string]struct {
		runs []*run
		want string
	}{
		"just created":           {[]*run{aRun(t, 5, "", "", "", "")}, ""},
		"no status":              {[]*run{aRun(t, 40, "", "", "", ""), aRun(t, 50, "", "", "", "")}, "RunsNotStarted"},
		"another controller's":   {[]*run{aRun(t, 40, "", "", "", "spec: {managedBy: kueue.x-k8s.io/multikueue}")}, ""},
		"a long build":           {[]*run{aRun(t, 9000, "Unknown", "Running", "", "")}, ""},
		"pulling its init image": {[]*run{aRun(t, 40, "Unknown", "Pending", `pod status "Initialized":"False"`, "")}, ""},
		"failed by its own step": {[]*run{aRun(t, 40, "False", "Failed", `"step-test" exited with code 1`, "")}, ""},
		"quota":                  {[]*run{aRun(t, 40, "Unknown", "ExceededResourceQuota", "", "")}, "RunQuotaExceeded"},
		"no such claim": {[]*run{aRun(t, 40, "Unknown", "Pending", unscheduled, claim("absent"))},
			"RunClaimUnbound"},
		"a bound claim, no node": {[]*run{aRun(t, 40, "Unknown", "Pending", unscheduled, claim("present"))},
			"RunUnschedulable"},
		"full nodes, a lazy claim": {[]*run{aRun(t, 40, "Unknown", "ExceededNodeResources", "", claim("absent"))},
			"RunUnschedulable"},
		"image":             {[]*run{aRun(t, 5, "False", "TaskRunImagePullFailed", "", "")}, "RunImagePullFailed"},
		"an image long ago": {[]*run{aRun(t, 1000, "False", "TaskRunImagePullFailed", "", "")}, ""},
		"refused": {[]*run{aRun(t, 5, "False", "PodAdmissionFailed", "violates PodSecurity", "")},
			"RunPodRefused"},
		"no account":         {[]*run{noAccount}, "RunAccountMissing"},
		"an earlier success": {[]*run{noAccount, aRun(t, 70, "True", "Succeeded", "", "")}, "RunAccountMissing"},
		"a later success":    {[]*run{noAccount, aRun(t, 30, "True", "Succeeded", "", "")}, ""},
		"the account has come": {[]*run{
			aRun(t, 60, "False", "PodCreationFailed", `serviceaccounts "present" not found`, ""),
		}, ""},
		"no Task": {[]*run{aRun(t, 5, "False", "CouldntGetTask", `tasks.tekton.dev "absent" not found`, "")},
			"RunTaskMissing"},
		"the Task has come": {[]*run{
			aRun(t, 5, "False", "CouldntGetTask", `tasks.tekton.dev "present" not found`, ""),
		}, ""},
		"a dead resolver": {[]*run{aRun(t, 40, "Unknown", "ResolvingTaskRef", "", "")}, "RunTaskMissing"},
		"held": {[]*run{
			aRun(t, 9000, "True", "", "", `metadata: {deletionTimestamp: "2026-05-04T11:59:00Z", finalizers: [a/b]}`),
		}, "RunFinalizerHeld"},
		"just deleted": {[]*run{
			aRun(t, 9000, "True", "", "", `metadata: {deletionTimestamp: "2026-05-04T11:59:50Z", finalizers: [a/b]}`),
		}, ""},
		"not stored": {[]*run{aRun(t, 90, "True", "", "", stored+"}")}, "RunsNotStored"},
		"stored": {[]*run{
			aRun(t, 90, "True", "", "", stored+`, annotations: {results.tekton.dev/stored: "true"}}`),
		}, ""},
	} {
		seen := newSightings()
		for _, r := range c.runs {
			seen.note(r, noon)
		}
		lookup := func(_ context.Context, _ schema.GroupVersionResource, _, name string) (*unstructured.Unstructured, error) {
			if name == "absent" {
				return nil, nil
			}
			return &unstructured.Unstructured{Object: map[string]any{"status": map[string]any{"phase": "Bound"}}}, nil
		}
		if got := codes(Diagnosis{Annotated: true, Lookup: lookup}.explain(t.Context(), seen, noon)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWorkloads(t *testing.T) {
	for _, c := range []struct {
		name           string
		stated         *int32
		desired, ready int32
		injects        bool
		want           string
	}{
		{Webhook, nil, 3, 3, false, ""},
		{Webhook, nil, 3, 1, false, "ComponentDegraded"},
		{Webhook, nil, 0, 0, false, "ComponentDown"},
		{Controller, new(int32(1)), 1, 0, false, "ComponentDown"},
		{Controller, new(int32(0)), 0, 0, false, "ComponentDown"},
		{Agent, new(int32(0)), 0, 0, true, "ComponentDown"},
		{Agent, new(int32(0)), 0, 0, false, ""},
		{"tekton-chains-controller", new(int32(0)), 0, 0, true, ""},
		{"tekton-chains-controller", new(int32(1)), 0, 0, true, "ComponentDown"},
	} {
		live := []Workload{
			{Kind: "Deployment", ObjectMeta: metav1.ObjectMeta{Name: c.name}, Desired: c.desired, Ready: c.ready},
		}
		if got := codes(Workloads("ns", []Member{{"Deployment", c.name, c.stated}}, live, c.injects)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestDeadLeaders(t *testing.T) {
	lease := func(bucket, holder string, age time.Duration) coordinationv1.Lease {
		return coordinationv1.Lease{
			ObjectMeta: metav1.ObjectMeta{
				Name: Controller + ".github.com.tektoncd.pipeline.pkg.reconciler.taskrun.reconciler." + bucket,
			},
			Spec: coordinationv1.LeaseSpec{
				HolderIdentity: &holder, LeaseDurationSeconds: new(int32(60)), RenewTime: new(metav1.NewMicroTime(noon.Add(-age))),
			},
		}
	}
	for want, leases := range map[string][]coordinationv1.Lease{
		"": {lease("00-of-01", "gone_1", time.Hour), lease("00-of-02", "alive_1", 0),
			lease("01-of-02", "", time.Second)},
		"which is gone":    {lease("00-of-02", "alive_1", 0), lease("01-of-02", "gone_1", time.Second)},
		"stopped renewing": {lease("00-of-01", "alive_1", time.Hour)},
	} {
		got := deadLeaders(leases, []corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Name: "alive"}}}, noon).String()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestExpiry(t *testing.T) {
	const day = 24 * time.Hour
	for _, c := range []struct {
		life, left time.Duration
		want       string
	}{
		{7 * day, 14 * time.Hour, ""},
		{7 * day, 8 * time.Hour, "CertificateExpiring"},
		{730 * day, 31 * day, ""},
		{730 * day, 29 * day, "CertificateExpiring"},
		{time.Hour, time.Hour, "CertificateExpiring"},
		{730 * day, -time.Second, "CertificateExpired"},
	} {
		certificate := &x509.Certificate{NotBefore: noon.Add(c.left - c.life), NotAfter: noon.Add(c.left)}
		if got := codes(expiry(finding.Place{}, certificate, "", noon)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestVolume(t *testing.T) {
	for want, volume := range map[string]Volume{
		"":                {Capacity: 1 << 30, Free: 1 << 29, Log: "No space left on device"},
		"DatabaseFilling": {Capacity: 1 << 30, Free: 1 << 27},
		"DatabaseFull":    {Log: "PANIC: could not write to file: No space left on device"},
	} {
		if got := codes(volume.Findings()); got != want {
			t.Errorf("%+v: got %q, want %q", volume, got, want)
		}
	}
}

func TestOverdue(t *testing.T) {
	for _, c := range []struct {
		schedule, skip string
		done           time.Duration
		want           string
	}{
		{"0 8 * * *", "", 5 * time.Hour, "PrunerOverdue"},
		{"0 8 * * *", "true", 5 * time.Hour, ""},
		{"0 8 * * *", "", 3 * time.Hour, ""},
		{"55 11 * * *", "", time.Hour, ""},
		{"@every 1m", "", time.Minute, ""},
	} {
		tenant := &metav1.PartialObjectMetadata{}
		tenant.SetAnnotations(map[string]string{"operator.tekton.dev/prune.skip": c.skip})
		tenants := func() []*metav1.PartialObjectMetadata { return []*metav1.PartialObjectMetadata{tenant} }
		got := overdue("ns", prune.Policy{Schedule: c.schedule, Keep: 1}, tenants, noon.Add(-c.done), noon)
		if codes(got) != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
