package health

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const (
	// idlePatience is how long runs may wait while none runs, and busyPatience how long while others do.
	idlePatience, busyPatience = 2 * time.Minute, 30 * time.Minute
	// mostExamined bounds the requests of one look. A run that cannot start soon is among the oldest.
	mostExamined = 20
)

// Queue is the unfinished runs of one LocalQueue.
type Queue struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Running   int    `json:"running"`
	Waiting   int    `json:"waiting"`
	// Oldest is the run that has waited longest, since Since. Reason says for what, where that was looked up.
	Oldest string    `json:"oldest,omitempty"`
	Since  time.Time `json:"since,omitzero"`
	Reason string    `json:"reason,omitempty"`

	oldest *run
}

// QueueDiagnosis explains the runs that the scheduler holds.
type QueueDiagnosis struct {
	// Namespace is the install namespace.
	Namespace string
	// Workload returns Kueue's object for a run, or nil. It is usually WorkloadReader's.
	Workload func(ctx context.Context, namespace, runUID string) (*KueueWorkload, error)
}

// Examine returns the queues that have runs, those with the longest wait first, and what keeps them from moving.
func (d QueueDiagnosis) Examine(ctx context.Context, runs []*Runs) ([]Queue, finding.List, error) {
	all, now := newSightings(), time.Now()
	for _, some := range runs {
		some.addTo(all, now)
	}
	return d.examine(ctx, all, now)
}

func (d QueueDiagnosis) examine(ctx context.Context, all sightings, now time.Time) ([]Queue, finding.List, error) {
	queues := queuesOf(all)
	var findings finding.List
	var patient *Queue
	for i := range queues[:min(len(queues), mostExamined)] {
		q := &queues[i]
		if q.Waiting == 0 {
			break
		}
		workload, err := d.Workload(ctx, q.Namespace, string(q.oldest.Metadata.UID))
		if err != nil {
			return queues, findings, err
		}
		var remedy string
		if q.Reason, remedy = d.obstacle(q, workload); remedy == "" {
			patient = cmp.Or(patient, q)
		} else if now.Sub(q.Since) > patience {
			findings.Add(runNotAdmitted.At(q.place(), q.Reason+q.others(), remedy))
		}
	}
	if patient != nil {
		running := slices.ContainsFunc(queues, func(q Queue) bool { return q.Running > 0 })
		findings.Add(patient.standstill(min(now.Sub(patient.Since), now.Sub(*all.queueMoved)), running)...)
	}
	return queues, findings, nil
}

func queuesOf(all sightings) []Queue {
	type key struct{ namespace, name string }
	byKey := map[key]Queue{}
	for _, r := range all.runs {
		if !r.inQueue() {
			continue
		}
		k := key{r.Metadata.Namespace, r.Metadata.Labels.Queue}
		q := byKey[k]
		q.Namespace, q.Name = k.namespace, k.name
		if !r.Status.StartTime.IsZero() {
			q.Running++
		} else if q.Waiting++; q.oldest == nil || byAge(r, q.oldest) < 0 {
			q.oldest, q.Oldest, q.Since = r, r.Metadata.Name, r.Metadata.CreationTimestamp
		}
		byKey[k] = q
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b Queue) int {
		return cmp.Or(min(b.Waiting, 1)-min(a.Waiting, 1), a.Since.Compare(b.Since),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

func (q *Queue) place() finding.Place {
	return finding.Place{Object: "PipelineRun/" + q.Namespace + "/" + q.Oldest}
}

func (q *Queue) others() string {
	if q.Waiting == 1 {
		return ""
	}
	return fmt.Sprintf(" (and %d more wait in that queue)", q.Waiting-1)
}

// standstill reports a queue whose runs only wait for their turn, if no turn has come for too long.
func (q *Queue) standstill(still time.Duration, othersRun bool) finding.List {
	cause := fmt.Sprintf("for %d minutes no queued run has started or ended: %s", int(still.Minutes()), q.Reason)
	switch {
	case othersRun && still > busyPatience:
		return finding.List{queueNotMoving.At(q.place(), cause,
			"Cancel the runs that hang, or raise scheduler.maxRuns or the quota of your ClusterQueue.")}
	case !othersRun && still > idlePatience:
		return finding.List{queueNotMoving.At(q.place(), cause, "No queued run is running. Check that Kueue and the "+
			"scheduler's controller run, and what holds the quota:\noc get clusterqueues,workloads -A")}
	}
	return nil
}

// InQueue says which runs still need the scheduler. It is "" if there are none.
func InQueue(ctx context.Context, c *cluster.Client) (string, error) {
	runs := &Runs{cluster: c, kind: "PipelineRun"}
	request := func() *rest.Request { return runs.request().Param("labelSelector", kueue.QueueLabel) }
	count, example := 0, ""
	_, err := cluster.Stream(ctx, request, func(r *run) {
		if r.inQueue() {
			count, example = count+1, r.Metadata.Namespace+"/"+r.Metadata.Name
		}
	})
	if err != nil {
		return "", fmt.Errorf("listing the queued PipelineRuns: %w", err)
	} else if count == 0 {
		return "", nil
	}
	return fmt.Sprintf("PipelineRuns wait in the queue or hold its quota, and nothing else would start or release them "+
		"(%d, such as %s)", count, example), nil
}
