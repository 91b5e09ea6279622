package prune

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Workers is the number of namespaces that are pruned at once, and the number
// of deletions under way. It is low, since each deletion sets off more work for the garbage collector.
const Workers = 8

// Pruner reads and deletes runs. It is safe for concurrent use.
type Pruner struct {
	client *rest.RESTClient
	slots  chan struct{}
}

// New returns a Pruner for a cluster.
func New(config *rest.Config) (*Pruner, error) {
	config = dynamic.ConfigFor(config)
	config.APIPath, config.GroupVersion = "/apis", &schema.GroupVersion{Group: "tekton.dev", Version: "v1"}
	config.QPS, config.RateLimiter = -1, nil
	client, err := rest.RESTClientFor(config)
	return &Pruner{client: client, slots: make(chan struct{}, Workers)}, err
}

func (k Kind) resource() string { return strings.ToLower(string(k)) + "s" }

// Select returns the runs of a namespace that may be deleted. The findings report expired runs that are kept because
// deleting them might lose something.
func (p *Pruner) Select(
	ctx context.Context, namespace string, policy Policy,
) (expired []*Run, findings finding.List, err error) {
	return p.selectFrom(ctx, nil, namespace, policy)
}

func (p *Pruner) selectFrom(
	ctx context.Context, known prefetched, namespace string, policy Policy,
) (expired []*Run, findings finding.List, err error) {
	now := time.Now()
	found, err := p.inventory(ctx, known, namespace, policy, now)
	if err != nil {
		return nil, nil, err
	}
	if policy.PipelineRuns && len(policy.expired(found, now)) > 0 {
		found.customRuns, err = p.runs(ctx, known, customRun, namespace)
	}
	if err != nil && !cluster.IsAbsent(err) && !cluster.IsDenied(err) {
		return nil, nil, err
	}
	expired = policy.expired(found, now)
	spare := func(mustStay func(*Run) bool, code finding.Kind, cause, remedy string) {
		before := len(expired)
		if expired = found.spare(expired, mustStay); len(expired) < before {
			findings.Add(code.At(finding.Place{Object: "Namespace/" + namespace},
				fmt.Sprintf("%d old runs stay, because %s", before-len(expired), cause), remedy))
		}
	}
	if cluster.IsDenied(err) {
		spare(func(run *Run) bool { return run.hasCustomRuns }, codeUnseen,
			"their CustomRuns may still be running", "Grant the permission to list customruns.tekton.dev.")
	}
	spare(func(run *Run) bool { return run.notStored }, codeNotStored, "Results has not stored them",
		"Check that Results works, with `helm osp check`. If it has been removed for good, remove the annotation "+
			"results.tekton.dev/stored from the PipelineRuns, TaskRuns and CustomRuns.")
	return expired, findings, nil
}

func (p *Pruner) inventory(
	ctx context.Context, known prefetched, namespace string, policy Policy, now time.Time,
) (found inventory, err error) {
	if policy.PerResource {
		if found.pipelines, err = p.names(ctx, "pipelines", namespace); err != nil {
			return found, err
		}
		if found.tasks, err = p.names(ctx, "tasks", namespace); err != nil {
			return found, err
		}
	}
	found.pipelineRuns, err = p.runs(ctx, known, PipelineRun, namespace)
	// TaskRuns are the bulk of the data. Unless they are pruned too, read them only to see whether an expired
	// PipelineRun must be kept.
	if err == nil && (policy.TaskRuns || len(policy.expired(found, now)) > 0) {
		found.taskRuns, err = p.runs(ctx, known, TaskRun, namespace)
	}
	return found, err
}

// Delete deletes runs and returns those whose deletion was accepted, with the first error. A run
// that is refused does not hold up the others. One that has changed since it
// was selected, or was created again under its name, waits for the next time.
// progress is called after each run, never concurrently.
func (p *Pruner) Delete(ctx context.Context, runs []*Run, progress func()) ([]*Run, error) {
	var (
		group errgroup.Group
		mutex sync.Mutex
	)
	deleted := make([]*Run, len(runs))
	for i, run := range runs {
		if ctx.Err() != nil {
			group.Go(ctx.Err)
			break
		}
		p.slots <- struct{}{}
		group.Go(func() error {
			err := p.delete(ctx, run)
			<-p.slots
			mutex.Lock()
			defer mutex.Unlock()
			progress()
			if err == nil {
				deleted[i] = run
			} else if !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
				return err
			}
			return nil
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(deleted, func(run *Run) bool { return run == nil }), err
}

func (p *Pruner) delete(ctx context.Context, run *Run) error {
	return p.client.Delete().Namespace(run.Namespace).Resource(run.Kind.resource()).Name(run.Name).
		Body(&metav1.DeleteOptions{
			Preconditions:     &metav1.Preconditions{UID: &run.uid, ResourceVersion: &run.version},
			PropagationPolicy: new(metav1.DeletePropagationBackground),
		}).Do(ctx).Error()
}

// Failure turns an error of Select or Delete into a finding.
func Failure(namespace string, err error) finding.Finding {
	return codeFailed.At(finding.Place{Object: "Namespace/" + namespace}, err.Error(),
		"Fix the cause. The agent tries again by itself; without it, run `helm osp prune` again.")
}
