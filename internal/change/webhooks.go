package change

import (
	"context"
	"fmt"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// BypassDeadWebhooks is Installation.Bypass for the webhooks and the changes of a plan.
func (p *Plan) BypassDeadWebhooks(ctx context.Context, progress Progress) error {
	var configurations []*unstructured.Unstructured
	for _, object := range p.Input.Objects {
		if object.Live != nil && object.Live.Object["webhooks"] != nil {
			configurations = append(configurations, object.Live)
		}
	}
	var written []schema.GroupKind
	for _, change := range p.Changes {
		written = append(written, change.Of.Known().GroupVersionKind().GroupKind())
	}
	return p.Bypass(ctx, configurations, written, progress)
}

// Bypass breaks a deadlock. Tekton's webhooks fail closed and validate some of the chart's own objects, so one that
// is down blocks the change that would fix it. A webhook that no pod serves, and that guards a kind about to be
// written, loses its rules. Its pod, or else Helm, writes them again.
func (s *Installation) Bypass(
	ctx context.Context, configurations []*unstructured.Unstructured, written []schema.GroupKind, progress Progress,
) error {
	apis, err := s.Cluster.APIs()
	if err != nil {
		return err
	}
	resources := slices.DeleteFunc(apis.Resources, func(r cluster.Resource) bool {
		return !slices.Contains(written, schema.GroupKind{Group: r.Group, Kind: r.Kind})
	})
	for _, configuration := range configurations {
		if err := s.bypass(ctx, configuration.DeepCopy(), resources, progress); err != nil {
			return fmt.Errorf("getting past %s: %w", cluster.Ref(configuration.GetKind(), configuration), err)
		}
	}
	return nil
}

func (s *Installation) bypass(
	ctx context.Context, live *unstructured.Unstructured, written []cluster.Resource, progress Progress,
) error {
	// Both kinds of configuration have the fields that are read here.
	configuration, err := cluster.Decode[admissionv1.ValidatingWebhookConfiguration](live)
	if err != nil {
		return err
	}
	blocked := false
	for i, webhook := range configuration.Webhooks {
		service := webhook.ClientConfig.Service
		failsOpen := ptr.Deref(webhook.FailurePolicy, admissionv1.Fail) == admissionv1.Ignore
		if service == nil || failsOpen ||
			!slices.ContainsFunc(written, func(r cluster.Resource) bool { return guards(webhook.Rules, r) }) {
			continue
		}
		if serves, err := s.Cluster.Serves(ctx, service.Namespace, service.Name); err != nil {
			return err
		} else if !serves {
			progress.Step("No pod serves the webhook %s, which would block the change, so it is bypassed", webhook.Name)
			delete(cluster.Items(live.Object, "webhooks")[i], "rules")
			blocked = true
		}
	}
	if !blocked {
		return nil
	}
	resource, err := s.Cluster.Resource(live.GroupVersionKind(), "")
	if err == nil {
		_, err = resource.Update(ctx, live, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
	}
	if err != nil {
		return err
	}
	return cluster.Sleep(ctx, cluster.AdmissionDelay)
}

func guards(rules []admissionv1.RuleWithOperations, r cluster.Resource) bool {
	return slices.ContainsFunc(rules, func(rule admissionv1.RuleWithOperations) bool {
		return slices.Contains(rule.APIGroups, r.Group) &&
			(slices.Contains(rule.Resources, r.Resource) || slices.Contains(rule.Resources, r.Resource+"/*"))
	})
}

// DisownWebhooks removes the Namespace from the owners of the release's webhook configurations, where an
// earlier pod of Knative's has put it. Argo CD never prunes what has an owner, so a configuration would
// outlive its webhook, and refuse every write to the kinds that it guards.
func DisownWebhooks(ctx context.Context, in *check.Input) error {
	isNamespace := func(o metav1.OwnerReference) bool { return o.Kind == "Namespace" && o.Name == in.Release.Namespace }
	for _, wanted := range in.Target.Objects.OfKind("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration") {
		resource, err := in.Cluster.Resource(wanted.GroupVersionKind(), "")
		if err != nil {
			return err
		}
		err = retry.OnError(retry.DefaultBackoff,
			func(err error) bool { return apierrors.IsConflict(err) || cluster.IsTransient(err) }, func() error {
				live, err := resource.Get(ctx, wanted.GetName(), metav1.GetOptions{})
				if err != nil || !slices.ContainsFunc(live.GetOwnerReferences(), isNamespace) {
					return err
				}
				live.SetOwnerReferences(slices.DeleteFunc(live.GetOwnerReferences(), isNamespace))
				_, err = resource.Update(ctx, live, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
				return err
			})
		// The hook may touch only the configurations that can have such an owner.
		if err != nil && !cluster.IsAbsent(err) && !cluster.IsDenied(err) {
			return fmt.Errorf("removing the owner of %s: %w", cluster.Ref(wanted.GetKind(), wanted), err)
		}
	}
	return nil
}
