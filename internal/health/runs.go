package health

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Runs holds the runs of one kind that matter to a diagnosis, and forgets the
// others as it reads them. It is safe for concurrent use.
type Runs struct {
	cluster *cluster.Client
	kind    string

	mutex sync.Mutex
	seen  sightings
}

type sightings struct {
	runs map[types.UID]*run
	// succeeded has, for each namespace, the creation time of the newest run that succeeded recently.
	succeeded map[string]time.Time
	// queueMoved is when a queued run last started or ended.
	queueMoved *time.Time
}

func newSightings() sightings {
	return sightings{map[types.UID]*run{}, map[string]time.Time{}, new(time.Time)}
}

func (s sightings) noteMove(times ...time.Time) {
	*s.queueMoved = slices.MaxFunc(append(times, *s.queueMoved), time.Time.Compare)
}

func (s sightings) note(r *run, now time.Time) {
	created, namespace := r.Metadata.CreationTimestamp, r.Metadata.Namespace
	if r.outcome().Status == metav1.ConditionTrue && now.Sub(created) < memory && created.After(s.succeeded[namespace]) {
		s.succeeded[namespace] = created
	}
	if r.isQueued() {
		s.noteMove(r.Status.StartTime, r.Status.CompletionTime)
	}
	if r.matters(now) {
		s.runs[r.Metadata.UID] = r
	} else {
		delete(s.runs, r.Metadata.UID)
	}
}

// NewRuns returns an empty Runs for PipelineRuns, and one for TaskRuns.
func NewRuns(c *cluster.Client) []*Runs {
	return []*Runs{
		{cluster: c, kind: "PipelineRun", seen: newSightings()},
		{cluster: c, kind: "TaskRun", seen: newSightings()},
	}
}

func (r *Runs) request() *rest.Request {
	return r.cluster.Kube.CoreV1().RESTClient().Get().
		AbsPath("/apis/tekton.dev/v1", strings.ToLower(r.kind)+"s").SetHeader("Accept", "application/json")
}

// Load reads the runs of all namespaces once.
func (r *Runs) Load(ctx context.Context) (Counts, error) {
	counts, _, err := r.load(ctx)
	return counts, err
}

func (r *Runs) load(ctx context.Context) (counts Counts, version string, err error) {
	seen, now := newSightings(), time.Now()
	version, err = cluster.Stream(ctx, r.request, func(one *run) {
		counts.add(one, now)
		seen.note(one, now)
	})
	if err != nil {
		return counts, "", fmt.Errorf("listing the %ss: %w", r.kind, err)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.seen = seen
	return counts, version, nil
}

// Watch reads the runs and then follows them, until an error ends it.
func (r *Runs) Watch(ctx context.Context) error {
	_, version, err := r.load(ctx)
	if err != nil {
		return err
	}
	err = cluster.Follow(ctx, r.request, version, func(one *run, deleted bool) {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if r.seen.note(one, time.Now()); deleted {
			delete(r.seen.runs, one.Metadata.UID)
		}
	})
	// Without the watch, the cached runs would soon look stuck, so forget them.
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.seen = newSightings()
	return fmt.Errorf("watching the %ss: %w", r.kind, err)
}

// addTo copies what still matters, and forgets the rest.
func (r *Runs) addTo(all sightings, now time.Time) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	maps.DeleteFunc(r.seen.runs, func(_ types.UID, one *run) bool { return !one.matters(now) })
	maps.DeleteFunc(r.seen.succeeded, func(_ string, created time.Time) bool { return now.Sub(created) > memory })
	maps.Copy(all.runs, r.seen.runs)
	all.noteMove(*r.seen.queueMoved)
	for namespace, created := range r.seen.succeeded {
		if created.After(all.succeeded[namespace]) {
			all.succeeded[namespace] = created
		}
	}
}
