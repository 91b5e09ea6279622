package tenant

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// patch is a JSON merge patch. It names only what is ours, so whatever others added stays.
type patch struct {
	Metadata patchMetadata        `json:"metadata"`
	Subjects *[]rbacv1.Subject    `json:"subjects,omitempty"`
	Rules    *[]rbacv1.PolicyRule `json:"rules,omitempty"`
}

type patchMetadata struct {
	// ResourceVersion makes the patch fail if the object has changed since it was seen.
	ResourceVersion string            `json:"resourceVersion"`
	Labels          map[string]string `json:"labels,omitempty"`
	Annotations     map[string]string `json:"annotations,omitempty"`
}

// Outcome is the result of applying a plan.
type Outcome struct {
	Done []Change
	// Failures are the writes that the API server refused.
	Failures finding.List
	// Stale are the objects that have changed since the view saw them. Their namespace needs a new plan.
	Stale []string
}

// Apply carries out a plan. A write that fails holds up only those that depend on it.
func Apply(ctx context.Context, c client.Client, plan Plan) Outcome {
	var outcome Outcome
	for _, chain := range plan.chains {
		for _, step := range chain {
			err := step.write(ctx, c)
			if err == nil {
				outcome.Done = append(outcome.Done, step)
				continue
			}
			switch {
			case ctx.Err() != nil, apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
				return outcome
			case apierrors.IsConflict(err) && step.Action != Create, apierrors.IsAlreadyExists(err), isGone(err, step):
				outcome.Stale = append(outcome.Stale, step.Object)
			default:
				outcome.Failures.Add(codeWriteFailed.At(finding.Place{Object: step.Object},
					fmt.Sprintf("cannot %s it: %v", step.Action, err),
					"Fix the cause. The agent keeps trying; without the agent, run `helm osp tenants sync` again."))
			}
			break
		}
	}
	return outcome
}

// isGone tells a vanished object or namespace from a binding whose role is missing, which is NotFound too.
func isGone(err error, step Change) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || !apierrors.IsNotFound(err) || status.ErrStatus.Details == nil {
		return false
	}
	name := status.ErrStatus.Details.Name
	return name == step.object.GetNamespace() || name == step.object.GetName() && step.Action != Create
}

func (c Change) write(ctx context.Context, to client.Client) error {
	// The client decodes the response into the object, so copy it: its maps and slices belong to the cache.
	object := c.object.DeepCopyObject().(client.Object)
	version := object.GetResourceVersion()
	switch c.Action {
	case Create:
		return to.Create(ctx, object)
	case Update:
		c.fields.Metadata.ResourceVersion = version
		body, err := json.Marshal(c.fields)
		if err != nil {
			return err
		}
		return to.Patch(ctx, object, client.RawPatch(types.MergePatchType, body))
	default:
		var unchanged client.Preconditions
		// An object has no version if its own chain has just written it.
		if version != "" {
			unchanged.ResourceVersion = &version
		}
		return to.Delete(ctx, object, unchanged)
	}
}
