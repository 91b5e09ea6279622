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
	// superseded matches the operator's helpers for which the agent or the chart stands in.
	superseded = regexp.MustCompile(`^(tekton-operators?-proxy-.*|proxy-webhook-certs|tekton-resource-pruner(-.*)?|postgres-upgrade-scripts|` +
		`pipelines-as-code-monitoring|openshift-(chains|pruner|triggers|results-api|results-watcher)-monitor)$`)
	// unrivalled matches the operator's parts that the chart has nothing in place of.
	unrivalled = regexp.MustCompile(`^(tkn-cli-serve$|tekton-hub|(tekton-)?dashboard)`)
	// ofDatabase matches what the operator's database needs in order to go on running.
	ofDatabase = regexp.MustCompile(`^((tekton-)?results-postgres|postgres-upgrade-scripts)$`)
)

// retired returns what must not stay once the chart runs, with the webhook configurations
// first: they fail closed, so each goes before the pod that serves it.
func (t *Takeover) retired(ctx context.Context, target *change.Plan, claims []claim) ([]Ref, error) {
	wanted := func(ref Ref) bool { return target.Subject.Target.Objects.Find(ref.Kind, ref.Name) != nil }
	keepsDatabase := usesKeptDatabase(target)
	var claimed, others []Ref
	for _, c := range claims {
		claimed = append(claimed, c.Ref)
		// A controller that the chart does not adopt would run beside the chart's, or unattended.
		// A policy would go on closing pods, with nobody to keep it right.
		runs := c.IsWorkload() || c.Kind == "HorizontalPodAutoscaler" || c.Kind == "NetworkPolicy"
		switch {
		case cmp.Or(c.Namespace, t.Site.Namespace) != t.Site.Namespace || c.IsWebhookConfiguration():
		case !runs && !superseded.MatchString(c.Name), wanted(c.Ref):
		case unrivalled.MatchString(c.Name), keepsDatabase && ofDatabase.MatchString(c.Name):
		default:
			others = append(others, c.Ref)
		}
	}
	configurations, err := t.webhooksOf(ctx, claimed)
	webhooks := filter(cluster.KeysOf(configurations), func(ref Ref) bool { return !wanted(ref) })
	return append(cluster.SortKeys(webhooks), cluster.SortKeys(others)...), err
}

func (r *run) retire(ctx context.Context) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	retired, err := r.retired(ctx, target, r.journal.allClaims())
	if err != nil {
		return err
	}
	webhooks := filter(retired, Ref.IsWebhookConfiguration)
	if err := r.remove(ctx, webhooks); err != nil {
		return err
	}
	if err := cluster.Sleep(ctx, cluster.AdmissionDelay); err != nil {
		return err
	}
	return r.remove(ctx, retired[len(webhooks):])
}

func (r *run) removeOperatorWebhooks(ctx context.Context) error {
	return r.remove(ctx, operatorWebhooks)
}

// remove deletes objects in order, once the journal can bring them back. It spares someone's new object
// under a name that the operator once used.
func (r *run) remove(ctx context.Context, refs []Ref) error {
	objects, err := r.objects().GetAll(ctx, refs)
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
	return r.objects().DeleteAll(ctx, cluster.KeysOf(objects))
}
