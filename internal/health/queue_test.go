package health

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"
)

func TestQueues(t *testing.T) {
	const (
		queued = "metadata: {labels: {kueue.x-k8s.io/queue-name: q}}"
		hour   = 3600
	)
	waiting := func(age int) *run { return aRun(t, age, "Unknown", "PipelineRunPending", "", queued) }
	started := func(r *run) *run {
		r.Status.StartTime = r.Metadata.CreationTimestamp
		return r
	}
	running := func(age int) *run { return started(aRun(t, age, "Unknown", "Running", "", queued)) }
	unreserved := func(reason, message string) string {
		return fmt.Sprintf("conditions: [{type: QuotaReserved, status: 'False', reason: %s, message: %q}]", reason, message)
	}
	full := unreserved("Pending", "couldn't assign flavors to pod set pod-set-1: insufficient unused quota, 1 more needed")
	for name, c := range map[string]struct {
		runs []*run
		// workload is its status, or "" for none.
		workload, want string
	}{
		"not queued": {[]*run{aRun(t, hour, "Unknown", "PipelineRunPending", "", "")}, "", ""},
		"its turn is near": {[]*run{waiting(600), waiting(5), running(700)}, full,
			"1/2 insufficient unused quota, 1 more needed"},
		"a hung run": {[]*run{waiting(hour), running(2 * hour)}, full,
			"1/1 insufficient … QueueNotMoving for 60 minutes … Cancel"},
		"long, but moving": {[]*run{waiting(hour), running(2 * hour), started(aRun(t, 60, "True", "", "", queued))},
			full, "1/1 … needed"},
		"Kueue is down": {[]*run{waiting(200)}, " ", "0/1 Kueue has not … QueueNotMoving … No queued run is running"},
		"just created":  {[]*run{waiting(5)}, "", "0/1 the scheduler has made no Workload for it"},
		"no Workload":   {[]*run{waiting(60)}, "", "0/1 … RunNotAdmitted … priority class"},
		"no LocalQueue": {[]*run{waiting(60), waiting(50)}, unreserved("Inadmissible", "LocalQueue q doesn't exist"),
			"0/2 … RunNotAdmitted … 1 more wait … tenants sync --namespaces team"},
		"a held queue": {[]*run{waiting(60)}, unreserved("Inadmissible", "ClusterQueue c is inactive"),
			"RunNotAdmitted … resume"},
		"no quota ever": {[]*run{waiting(60)}, unreserved("Pending", "resource builds unavailable in ClusterQueue"),
			"RunNotAdmitted … scheduler.quotas"},
		"on a hub, with no status": {[]*run{aRun(t, 60, "", "", "", queued+", spec: {managedBy: kueue.x-k8s.io/multikueue}")},
			"conditions: [{type: QuotaReserved, status: 'True'}], admissionChecks: [{name: spokes, state: Pending}]",
			"0/1 it waits for the admission check spokes, as for a spoke"},
	} {
		all := newSightings()
		for _, r := range c.runs {
			r.Kind = "PipelineRun"
			all.note(r, noon)
		}
		diagnosis := QueueDiagnosis{Workload: func(context.Context, string, string) (workload *KueueWorkload, err error) {
			if c.workload != "" {
				err = yaml.Unmarshal([]byte("status: {"+c.workload+"}"), &workload)
			}
			return workload, err
		}}
		queues, findings, err := diagnosis.examine(t.Context(), all, noon)
		got := ""
		for _, q := range queues {
			got += fmt.Sprintf("%d/%d %s", q.Running, q.Waiting, q.Reason)
		}
		for _, f := range findings {
			got += fmt.Sprint(" ", f.Code, " ", f.Cause, " ", f.Remedy)
		}
		rest, found := got, len(findings) == 0 || strings.Contains(c.want, string(findings[0].Code))
		for part := range strings.SplitSeq(c.want, " … ") {
			var has bool
			_, rest, has = strings.Cut(rest, part)
			found = found && has
		}
		if err != nil || !found || c.want == "" && got != "" {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestATaskRunInheritsTheLabelAndIsNotQueued(t *testing.T) {
	all := newSightings()
	all.note(aRun(t, 600, "Unknown", "Pending", "", "metadata: {labels: {kueue.x-k8s.io/queue-name: q}}"),
		noon.Add(time.Second))
	if queues := queuesOf(all); len(queues) > 0 {
		t.Errorf("got %v", queues)
	}
}
