package prune

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var now = time.Date(2026, 6, 1, 12, 0, 30, 0, time.UTC)

func randomNamespace(random *rand.Rand) (found inventory) {
	found.pipelines, found.tasks = map[string]bool{"a": true, "b": true}, map[string]bool{"a": true}
	newRun := func(kind Kind, i int) *Run {
		started := now.Add(-time.Duration(random.IntN(600)) * time.Minute)
		run := &Run{
			Kind: kind, Name: fmt.Sprint(kind, i), definition: []string{"a", "b", ""}[random.IntN(3)], started: started,
			finished: random.IntN(5) > 0,
		}
		if run.finished {
			run.completed = started.Add(time.Duration(random.Int64N(int64(now.Sub(started)) + 1)))
		}
		return run
	}
	for i := range random.IntN(15) {
		found.pipelineRuns = append(found.pipelineRuns, newRun(PipelineRun, i))
	}
	for i := range random.IntN(30) {
		run := newRun(TaskRun, i)
		if random.IntN(2) == 0 {
			run.parent, run.owned = fmt.Sprint(PipelineRun, random.IntN(15)), random.IntN(4) > 0
		}
		found.taskRuns = append(found.taskRuns, run)
	}
	return found
}

func TestWhatIsSelected(t *testing.T) {
	selected := 0
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 0))
		found := randomNamespace(random)
		policy := Policy{
			PipelineRuns: random.IntN(4) > 0, TaskRuns: random.IntN(2) > 0, PerResource: random.IntN(3) == 0,
			Keep: random.IntN(5), KeepSince: time.Duration(random.IntN(3)) * 2 * time.Hour,
		}
		expired := policy.expired(found, now)
		selected += len(expired)
		all := slices.Concat(found.pipelineRuns, found.taskRuns)
		isPart := func(run *Run) bool {
			return run.owned || slices.ContainsFunc(found.pipelineRuns, func(p *Run) bool { return p.Name == run.parent })
		}
		for _, run := range all {
			newer, asNew := 0, 0
			for _, other := range all {
				if other != run && other.Kind == run.Kind && other.finished && !isPart(other) &&
					(!policy.PerResource || other.definition == run.definition) {
					if other.started.After(run.started) {
						newer++
					}
					if !other.started.Before(run.started) {
						asNew++
					}
				}
			}
			mayGo := run.finished && !isPart(run) && policy.Keep+int(policy.KeepSince) > 0 &&
				map[Kind]bool{PipelineRun: policy.PipelineRuns, TaskRun: policy.TaskRuns}[run.Kind] &&
				(policy.KeepSince == 0 || now.Sub(run.completed) > policy.KeepSince) &&
				(!policy.PerResource ||
					map[Kind]map[string]bool{PipelineRun: found.pipelines, TaskRun: found.tasks}[run.Kind][run.definition]) &&
				!slices.ContainsFunc(found.taskRuns, func(part *Run) bool { return part.parent == run.Name && !part.finished })
			// Among runs that started at the same time, either may be the one that stays.
			if goes := slices.Contains(expired, run); goes && (!mayGo || asNew < policy.Keep) ||
				!goes && mayGo && newer >= policy.Keep {
				t.Fatalf("seed %d: %+v goes: %t, under %+v, with %d newer", seed, run, goes, policy, newer)
			}
		}
	}
	if selected < 1000 {
		t.Errorf("only %d runs were ever selected", selected)
	}
}

func TestAnnotations(t *testing.T) {
	cluster := Policy{Schedule: "@daily", PipelineRuns: true, Keep: 100}
	for _, c := range []struct {
		annotations map[string]string
		want        Policy
		invalid     bool
	}{
		{nil, cluster, false},
		{map[string]string{"skip": "true", "keep": "many"}, Policy{}, false},
		{map[string]string{
			"keep": "3", "resources": "TaskRun, pipelinerun", "prune-per-resource": "true", "schedule": "0 2 * * *",
		},
			Policy{Schedule: "0 2 * * *", PipelineRuns: true, TaskRuns: true, Keep: 3, PerResource: true}, false},
		{map[string]string{"keep-since": "60", "strategy": "keep-since"},
			Policy{Schedule: "@daily", PipelineRuns: true, KeepSince: time.Hour}, false},
		{map[string]string{"keep-since": "60"},
			Policy{Schedule: "@daily", PipelineRuns: true, Keep: 100, KeepSince: time.Hour}, false},
		{map[string]string{"strategy": "keep-since"}, Policy{}, true},
		{map[string]string{"keep": "0"}, Policy{}, true},
		{map[string]string{"schedule": "TZ=UTC"}, Policy{}, true},
		{map[string]string{"resources": "pods"}, Policy{}, true},
		{map[string]string{"kepp": "500"}, Policy{}, true},
	} {
		namespace := &metav1.ObjectMeta{Name: "team", Annotations: map[string]string{}}
		for key, value := range c.annotations {
			namespace.Annotations[annotationPrefix+key] = value
		}
		if got, findings := cluster.For(namespace); got != c.want || (findings != nil) != c.invalid {
			t.Errorf("%v gives %+v and %q", c.annotations, got, findings)
		}
	}
}

func TestDue(t *testing.T) {
	for _, c := range []struct {
		schedule        string
		since, deadline time.Duration
		want            bool
	}{
		{"0 12 * * *", time.Minute, 0, true},
		{"0 8 * * *", time.Minute, 0, false},
		{"0 8 * * *", 48 * time.Hour, 0, true},
		{"0 8 * * *", 48 * time.Hour, time.Hour, false},
		{"@every 2h", time.Minute, 0, true},
		{"", 48 * time.Hour, 0, false},
	} {
		if got := (Policy{Schedule: c.schedule, Deadline: c.deadline}).Due(now.Add(-c.since), now); got != c.want {
			t.Errorf("%+v is due: %t", c, got)
		}
	}
}
