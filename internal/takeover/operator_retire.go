package takeover

import (
	"cmp"
	"context"
	"regexp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

var (
	// superseded matches the operator's helpers that the agent or the chart replaces.
	superseded = regexp.MustCompile(
		`^(tekton-operators?-proxy-.*|proxy-webhook-certs|tekton-resource-pruner(-.*)?|postgres-upgrade-scripts|` +
			`pipelines-as-code-monitoring|openshift-(chains|pruner|triggers|results-api|results-watcher)-monitor)$`)
	// withoutReplacement matches the operator's parts for which the chart has no replacement.
	withoutReplacement = regexp.MustCompile(`^(tkn-cli-serve$|tekton-hub|(tekton-)?dashboard)`)
	// ofDatabase matches what the operator's database needs in order to go on running.
	ofDatabase = regexp.MustCompile(`^((tekton-)?results-postgres|postgres-upgrade-scripts)$`)
)

// retiredObjects returns what must not stay once the chart runs, with the webhook configurations
// first: they fail closed, so each goes before the pod that serves it.
func retiredObjects(ctx context.Context, editor *cluster.Editor, target *change.Plan, claims []claim) ([]Ref, error) {
	wanted := func(ref Ref) bool { return target.Input.Target.Objects.Find(ref.Kind, ref.Name) != nil }
	keepsDatabase := usesKeptDatabase(target)
	var claimed, others []Ref
	for _, c := range claims {
		claimed = append(claimed, c.Ref)
		// A controller that the chart does not adopt would run beside the chart's, or unattended. A NetworkPolicy
		// would keep blocking traffic, with nothing to keep it up to date.
		runs := c.IsWorkload() || c.Kind == "HorizontalPodAutoscaler" || c.Kind == "NetworkPolicy"
		switch {
		case cmp.Or(c.Namespace, target.Namespace) != target.Namespace || c.IsWebhookConfiguration():
		case !runs && !superseded.MatchString(c.Name), wanted(c.Ref):
		case withoutReplacement.MatchString(c.Name), keepsDatabase && ofDatabase.MatchString(c.Name):
		default:
			others = append(others, c.Ref)
		}
	}
	configurations, err := webhooksOf(ctx, editor, claimed)
	webhooks := filter(cluster.KeysOf(configurations), func(ref Ref) bool { return !wanted(ref) })
	return append(cluster.SortKeys(webhooks), cluster.SortKeys(others)...), err
}

func retireHelpers(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	retired, err := retiredObjects(ctx, r.editor, target, r.journal.allClaims())
	if err != nil {
		return err
	}
	webhooks := filter(retired, Ref.IsWebhookConfiguration)
	if err := removeRecorded(ctx, r, webhooks); err != nil {
		return err
	}
	if err := cluster.Sleep(ctx, cluster.AdmissionDelay); err != nil {
		return err
	}
	return removeRecorded(ctx, r, retired[len(webhooks):])
}

func removeOperatorWebhooks(ctx context.Context, r *run) error {
	return removeRecorded(ctx, r, operatorWebhooks)
}

// removeRecorded deletes objects in order, once the journal can bring them back. It spares someone's new object
// under a name that the operator once used.
func removeRecorded(ctx context.Context, r *run, refs []Ref) error {
	objects, err := r.editor.GetAll(ctx, refs)
	objects = filter(objects, func(o *unstructured.Unstructured) bool {
		claim, claimed := r.journal.claims[cluster.KeyOf(o)]
		return !claimed || claim.UID == o.GetUID() || claim.IsWebhookConfiguration()
	})
	if err == nil {
		err = r.journal.record(ctx, page{Before: objects})
	}
	if err != nil {
		return err
	}
	return r.editor.DeleteAll(ctx, cluster.KeysOf(objects))
}
