package prune

import (
	"cmp"
	"path"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// Kind is a kind of run.
type Kind string

// The kinds that are pruned.
const (
	PipelineRun Kind = "PipelineRun"
	TaskRun     Kind = "TaskRun"
)

// customRun is never pruned. It is read only as a child of a PipelineRun.
const customRun Kind = "CustomRun"

// Run is what pruning needs to know of a PipelineRun or TaskRun.
type Run struct {
	Kind      Kind   `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`

	uid     types.UID
	version string
	// definition is the Pipeline or Task of this namespace that it ran, if any.
	definition string
	// parent is the PipelineRun that it is part of, if any. If owned, it is deleted along with that.
	parent string
	owned  bool

	finished, terminating bool
	started, completed    time.Time
	// notStored is true while Results lacks the run's final state.
	notStored                    bool
	hasFinalizers, hasCustomRuns bool
}

func (r *Run) String() string { return path.Join(string(r.Kind), r.Namespace, r.Name) }

// inventory is the content of one namespace.
type inventory struct {
	pipelineRuns, taskRuns, customRuns []*Run
	// pipelines and tasks hold the names that exist.
	pipelines, tasks map[string]bool
}

// expired returns the finished runs that the policy does not keep, and that have no unfinished part.
func (p Policy) expired(found inventory, now time.Time) []*Run {
	exists := found.byName()
	// A child of a PipelineRun is deleted together with it, and not before.
	standalone := func(run *Run) bool { return !run.owned && exists[run.parent] == nil }

	var doomed []*Run
	if p.PipelineRuns {
		doomed = p.surplus(found.pipelineRuns, found.pipelines, standalone, now)
	}
	if p.TaskRuns {
		doomed = append(doomed, p.surplus(found.taskRuns, found.tasks, standalone, now)...)
	}
	// A PipelineRun that timed out is finished before its child runs are.
	return found.spare(doomed, func(run *Run) bool { return !run.finished })
}

func (i inventory) byName() map[string]*Run {
	pipelineRuns := make(map[string]*Run, len(i.pipelineRuns))
	for _, run := range i.pipelineRuns {
		pipelineRuns[run.Name] = run
	}
	return pipelineRuns
}

// spare removes from doomed the runs that must stay, and their ancestors, whose deletion would delete them too.
func (i inventory) spare(doomed []*Run, mustStay func(*Run) bool) []*Run {
	pipelineRuns, stays := i.byName(), map[*Run]bool{}
	for _, run := range slices.Concat(i.pipelineRuns, i.taskRuns, i.customRuns) {
		if mustStay(run) {
			for ; run != nil && !stays[run]; run = pipelineRuns[run.parent] {
				stays[run] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(doomed), func(run *Run) bool { return stays[run] })
}

// surplus follows tkn: only finished runs count, the count goes by start time, and the age by completion time. Per
// resource, the operator called tkn for each Pipeline or Task in the namespace, so runs of any other Pipeline or Task
// are kept.
func (p Policy) surplus(runs []*Run, definitions map[string]bool, standalone func(*Run) bool, now time.Time) []*Run {
	if p.Keep <= 0 && p.KeepSince <= 0 {
		return nil
	}
	runs = slices.DeleteFunc(slices.Clone(runs), func(run *Run) bool {
		return !run.finished || run.terminating || !standalone(run) || p.PerResource && !definitions[run.definition]
	})
	slices.SortFunc(runs, func(a, b *Run) int {
		return cmp.Or(b.started.Compare(a.started), b.completed.Compare(a.completed), cmp.Compare(b.Name, a.Name))
	})
	var surplus []*Run
	seen := map[string]int{}
	for _, run := range runs {
		group := ""
		if p.PerResource {
			group = run.definition
		}
		seen[group]++
		young := p.KeepSince > 0 && (run.completed.IsZero() || now.Sub(run.completed) <= p.KeepSince)
		if seen[group] > p.Keep && !young {
			surplus = append(surplus, run)
		}
	}
	return surplus
}
