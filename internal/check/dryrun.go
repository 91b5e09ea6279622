package check

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var namespaces = corev1.SchemeGroupVersion.WithResource("namespaces")

// dryRun sends each write to the API server, which validates it and stores nothing.
func dryRun(ctx context.Context, in *Input) (finding.List, error) {
	apis, err := in.Cluster.APIs()
	if err != nil {
		return nil, err
	}
	namespace, err := in.Cluster.Lookup(ctx, namespaces, "", in.Release.Namespace)
	if err != nil {
		return nil, err
	}
	changes := drift.Changes(in.Objects)
	// The Tasks of a new version must be validated by that version's webhook, not by the one that runs now.
	if in.Catalog != nil && !slices.ContainsFunc(changes, isPipelinesWebhook) {
		changes = append(changes, drift.Changes(in.Catalog.Objects)...)
	}
	changes = slices.DeleteFunc(changes, func(c drift.Change) bool {
		if c.Of.Wanted == nil || ImmutableChange(c.Of) != "" {
			return true
		}
		// The chart's own CRDs take the server seconds to validate, and have checks of their own.
		_, served := apis.Find(c.Of.Wanted.GroupVersionKind().GroupKind())
		return !served || c.Of.Wanted.GetKind() == crdKind && in.escapeHatch(c.Of.Wanted) == nil
	})
	answers := make([]error, len(changes))
	var requests errgroup.Group
	requests.SetLimit(cluster.Parallel)
	for i, change := range changes {
		requests.Go(func() error {
			answers[i] = in.dryRunObject(ctx, change.Of, namespace != nil)
			return nil
		})
	}
	_ = requests.Wait() // The answers hold the errors.

	var findings finding.List
	for i, answer := range answers {
		switch wanted := changes[i].Of.Wanted; {
		case answer == nil:
		case cluster.IsDenied(answer):
			err = skipped("a dry run needs the permission to write, which you lack")
		case isVerdict(answer):
			place := in.Config.Place(in.escapeHatch(wanted)...)
			if in.escapeHatch(wanted) == nil {
				place = finding.Place{}
			}
			place.Object = changes[i].Object
			findings.Add(serverRefuses.At(place, answer.Error(), "Correct the value that the message names."))
		default:
			return findings, answer
		}
	}
	return findings, err
}

func isPipelinesWebhook(c drift.Change) bool {
	return c.Of.Known().GetKind() == "Deployment" && c.Of.Known().GetName() == pipelinesWebhook
}

// escapeHatch returns the path of the override or extra object that shapes an object, or nil.
func (in *Input) escapeHatch(object *unstructured.Unstructured) []string {
	key := object.GetKind() + "/" + object.GetName()
	for _, section := range []string{"overrides", "extraObjects"} {
		if child(in.Config.Map(), section, key) != nil {
			return []string{section, key}
		}
	}
	return nil
}

// dryRunObject sends one write as a dry run and returns the error. It ignores errors that are caused only by objects
// which the change has yet to create.
func (in *Input) dryRunObject(ctx context.Context, o drift.Object, namespaceExists bool) error {
	wanted, dry := o.Wanted.DeepCopy(), []string{metav1.DryRunAll}
	// The server validates an object before it checks whether the name is taken, and in the same way in any
	// namespace. So a create can stand in where the real write cannot be tried: for an adoption, or in a namespace
	// that does not exist yet.
	exact := o.Live == nil || o.Applied != nil
	if wanted.GetNamespace() == in.Release.Namespace && !namespaceExists {
		wanted.SetNamespace(metav1.NamespaceDefault)
		exact = false
	}
	resource, err := in.Cluster.Resource(wanted.GroupVersionKind(), wanted.GetNamespace())
	if cluster.IsAbsent(err) {
		return nil // Its version comes with the new CRD.
	} else if err != nil {
		return err
	}
	if exact && o.Live != nil {
		kind, patch, patchErr := release.Patch(o.Applied, wanted, o.Live)
		if patchErr != nil {
			return apierrors.NewBadRequest(patchErr.Error())
		}
		_, err = resource.Patch(ctx, wanted.GetName(), kind, patch,
			metav1.PatchOptions{DryRun: dry, FieldManager: release.FieldManager})
	} else {
		if o.Live != nil && wanted.GetKind() == "Service" {
			return nil // A create would conflict with the live Service's own address and ports.
		}
		_, err = resource.Create(ctx, wanted, metav1.CreateOptions{DryRun: dry, FieldManager: release.FieldManager})
	}
	switch {
	case err == nil, cluster.IsDenied(err):
		return err
	case apierrors.IsNotFound(err), apierrors.IsAlreadyExists(err), apierrors.IsConflict(err):
		return nil
	case strings.Contains(err.Error(), "failed calling webhook"),
		strings.Contains(err.Error(), "does not support dry run"):
		return nil // One of our webhooks that is down will be bypassed, and the others cannot be asked.
	case apierrors.IsForbidden(err) && (!exact || strings.Contains(err.Error(), "attempting to grant RBAC permissions")):
		// Either a quota or policy of the substitute namespace refused it, or the check of permissions covers it.
		return nil
	}
	return err
}

// isVerdict reports whether the server refuses the object itself, and so would every time.
func isVerdict(err error) bool {
	var status apierrors.APIStatus
	if !errors.As(err, &status) {
		return false
	}
	return slices.Contains([]int32{
		http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity,
	}, status.Status().Code)
}
