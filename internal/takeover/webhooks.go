package takeover

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// webhooksOf returns the webhook configurations that lead to one of the Services among the objects.
func webhooksOf(
	ctx context.Context, editor *cluster.Editor, objects []Ref,
) (found []*unstructured.Unstructured, err error) {
	services := map[Ref]bool{}
	for _, ref := range objects {
		if ref.Kind == "Service" {
			services[ref] = true
		}
	}
	leadsThere := func(webhook map[string]any) bool {
		service, _, _ := unstructured.NestedMap(webhook, "clientConfig", "service")
		namespace, _ := service["namespace"].(string)
		name, _ := service["name"].(string)
		return services[Ref{Kind: "Service", Namespace: namespace, Name: name}]
	}
	for _, kind := range []string{"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"} {
		all, err := editor.List(ctx, schema.GroupKind{Group: admissionGroup, Kind: kind}, "", "")
		if err != nil {
			return nil, err
		}
		found = append(found, filter(all, func(c *unstructured.Unstructured) bool {
			return slices.ContainsFunc(cluster.Items(c.Object, "webhooks"), leadsThere)
		})...)
	}
	return found, nil
}

// bypassWebhooks gets writes to the recorded objects past those of Tekton's webhooks that are down.
func bypassWebhooks(ctx context.Context, r *run) error {
	objects := slices.AppendSeq(slices.Collect(maps.Keys(r.journal.claims)), maps.Keys(r.journal.before))
	configurations, err := webhooksOf(ctx, r.editor, objects)
	if err == nil {
		err = r.journal.record(ctx, page{Before: configurations})
	}
	if err != nil {
		return err
	}
	var written []schema.GroupKind
	for _, ref := range objects {
		if !slices.Contains(written, ref.GroupKind()) {
			written = append(written, ref.GroupKind())
		}
	}
	return r.installation.Bypass(ctx, configurations, written, r.options.Progress)
}

// waves is the number of batches in which objects are written, and wave returns an object's batch. Webhooks get their
// rules back only once the others have passed, and their pods restart only after that.
const waves = 4

func waveOf(ref Ref) int {
	switch {
	case ref == schedulerWebhook:
		return 3
	case ref.IsWorkload():
		return 2
	case ref.IsWebhookConfiguration():
		return 1
	}
	return 0
}
