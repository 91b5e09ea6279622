package health

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const (
	// patience is how long a run may wait before it counts as stuck.
	patience = 30 * time.Second
	// storePatience is how long Results may take to store a finished run.
	storePatience = time.Minute
	// memory is how long a run's failure counts, unless a later run in its namespace succeeds.
	memory = 15 * time.Minute
)

// run is the part of a PipelineRun or TaskRun that is decoded.
type run struct {
	Kind     string
	Metadata struct {
		Name, Namespace                      string
		UID                                  types.UID
		CreationTimestamp, DeletionTimestamp time.Time
		Finalizers                           []string
		Labels                               struct {
			Queue string `json:"kueue.x-k8s.io/queue-name"`
		}
		Annotations struct {
			Stored string `json:"results.tekton.dev/stored"`
		}
	}
	Spec struct {
		ManagedBy  string
		Workspaces []struct{ PersistentVolumeClaim struct{ ClaimName string } }
	}
	Status struct {
		Conditions                []condition
		StartTime, CompletionTime time.Time
	}
}

type condition struct {
	Type, Reason, Message string
	Status                metav1.ConditionStatus
}

func (r *run) outcome() condition {
	for _, c := range r.Status.Conditions {
		if c.Type == "Succeeded" {
			return c
		}
	}
	return condition{}
}

func (r *run) finished() bool {
	status := r.outcome().Status
	return status == metav1.ConditionTrue || status == metav1.ConditionFalse
}

// isQueued reports whether the scheduler manages a run, or has done so. TaskRuns only inherit the label.
func (r *run) isQueued() bool { return r.Kind == "PipelineRun" && r.Metadata.Labels.Queue != "" }

// inQueue reports whether a run waits for its turn, or has it.
func (r *run) inQueue() bool {
	return r.isQueued() && !r.finished() && r.Metadata.DeletionTimestamp.IsZero()
}

func byAge(a, b *run) int {
	return cmp.Or(a.Metadata.CreationTimestamp.Compare(b.Metadata.CreationTimestamp),
		cmp.Compare(a.Metadata.UID, b.Metadata.UID))
}

// missingObject matches the API server's words in a run's message.
var missingObject = regexp.MustCompile(
	`(serviceaccount|task|pipeline)s?(?:\.tekton\.dev)? \\?"([a-z0-9.-]+)\\?" not found`)

// fault says what stops a run, going by the reasons that Tekton gives it. It is false for a run that is making
// progress, or has failed in its own steps.
func (r *run) fault(now time.Time) (finding.Kind, bool) {
	outcome := r.outcome()
	switch {
	case !r.Metadata.DeletionTimestamp.IsZero():
		// The garbage collector's finalizer only waits for child runs, which are reported separately.
		held := slices.ContainsFunc(r.Metadata.Finalizers, func(name string) bool {
			return name != metav1.FinalizerDeleteDependents
		})
		return runFinalizerHeld, held && now.Sub(r.Metadata.DeletionTimestamp) > patience
	case r.finished():
		kind, known := failure(outcome)
		return kind, known && now.Sub(r.Status.CompletionTime) < memory
	case now.Sub(r.Metadata.CreationTimestamp) < patience:
		return finding.Kind{}, false
	case outcome.Status == "":
		// Another controller may own it, as MultiKueue's does.
		return runsNotStarted, r.Spec.ManagedBy == "" || r.Spec.ManagedBy == "tekton.dev/pipeline"
	}
	return obstacle(outcome)
}

func failure(outcome condition) (finding.Kind, bool) {
	switch outcome.Reason {
	case "TaskRunImagePullFailed":
		return runImagePullFailed, true
	case "PodCreationFailed", "PodAdmissionFailed":
		if missingObject.MatchString(outcome.Message) {
			return runAccountMissing, true
		}
		return runPodRefused, true
	case "TaskRunResolutionFailed", "CouldntGetTask", "CouldntGetPipeline":
		return runTaskMissing, true
	}
	return finding.Kind{}, false
}

func obstacle(outcome condition) (finding.Kind, bool) {
	switch outcome.Reason {
	case "ExceededResourceQuota":
		return runQuotaExceeded, true
	case "PullImageFailed":
		return runImagePullFailed, true
	case "ExceededNodeResources":
		return runUnschedulable, true
	case "Pending":
		return runUnschedulable, strings.Contains(outcome.Message, `"PodScheduled":"False"`)
	case "ResolvingTaskRef", "ResolvingPipelineRef", "ResolvingStepActionRef":
		return runTaskMissing, true
	}
	return finding.Kind{}, false
}

// awaitsResults reports whether a run finished recently and has the finalizer of Results, but is not stored yet.
func (r *run) awaitsResults(now time.Time) bool {
	return r.finished() && r.Metadata.Annotations.Stored != "true" && now.Sub(r.Status.CompletionTime) < memory &&
		slices.ContainsFunc(r.Metadata.Finalizers, func(name string) bool {
			return strings.HasPrefix(name, "results.tekton.dev")
		})
}

// matters reports whether a run has a problem, or could count as having one just because time passes.
func (r *run) matters(now time.Time) bool {
	_, faulty := r.fault(now)
	return faulty || !r.finished() || !r.Metadata.DeletionTimestamp.IsZero() || r.awaitsResults(now)
}

// Counts are the runs of one kind, by state.
type Counts struct {
	// Pending runs have no status yet, or are held back on purpose.
	Pending   int `json:"pending"`
	Running   int `json:"running"`
	Stuck     int `json:"stuck"`
	Succeeded int `json:"succeeded"`
	Failed    int `json:"failed"`
	Cancelled int `json:"cancelled"`
}

func (c *Counts) add(r *run, now time.Time) {
	_, faulty := r.fault(now)
	switch outcome := r.outcome(); {
	case outcome.Status == metav1.ConditionTrue:
		c.Succeeded++
	case outcome.Status == metav1.ConditionFalse && strings.HasSuffix(outcome.Reason, "Cancelled"):
		c.Cancelled++
	case outcome.Status == metav1.ConditionFalse:
		c.Failed++
	case faulty:
		c.Stuck++
	case outcome.Status == "" || strings.HasSuffix(outcome.Reason, "Pending"):
		c.Pending++
	default:
		c.Running++
	}
}
