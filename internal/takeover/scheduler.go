package takeover

import (
	"context"
	"encoding/base64"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Under the operator, cert-manager issues the certificate of the scheduler's webhook, and under the chart the service
// CA does. Every new run passes that webhook. So the API server trusts both while the pods change, in either direction,
// and the configuration is written last, in a wave of its own.

var schedulerWebhook = mutatingWebhook(kueue.WebhookConfiguration)

// The annotations by which each of the two is asked to write its CA, and no other, into a configuration.
const (
	byCertManager = "cert-manager.io/inject-ca-from"
	byServiceCA   = "service.beta.openshift.io/inject-cabundle"
)

// trustServiceCA prepares the way to the chart.
func trustServiceCA(ctx context.Context, r *run) error {
	bundle, err := r.editor.Get(ctx, cluster.NewKey(configMapKind, r.installation.Namespace, tenant.ServiceBundle))
	if bundle == nil {
		return err
	}
	return trustAlso(ctx, r, []byte(cluster.Text(bundle, "data", "service-ca.crt")), byCertManager)
}

// trustCertManager prepares the way back. cert-manager may have renewed the certificate since the takeover.
func trustCertManager(ctx context.Context, r *run) error {
	if r.journal.before[schedulerWebhook] == nil {
		return nil
	}
	secret, err := r.editor.Get(ctx, cluster.NewKey(secretKind, r.installation.Namespace, "webhook-server-cert"))
	if secret == nil {
		return err
	}
	authority, _ := base64.StdEncoding.DecodeString(cluster.Text(secret, "data", "ca.crt")) // The API server encoded it.
	return trustAlso(ctx, r, authority, byServiceCA)
}

// trustAlso adds a CA to the configuration, and stops the injector that would take it out again.
func trustAlso(ctx context.Context, r *run, authority []byte, injector string) error {
	live, err := r.editor.Get(ctx, schedulerWebhook)
	if live == nil || len(authority) == 0 || live.GetAnnotations()[injector] == "" {
		return err
	}
	return r.editor.Rewrite(ctx, live, fields.Operator,
		func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			unstructured.RemoveNestedField(live.Object, "metadata", "annotations", injector)
			for _, webhook := range cluster.Items(live.Object, "webhooks") {
				encoded, _, _ := unstructured.NestedString(webhook, "clientConfig", "caBundle")
				present, _ := base64.StdEncoding.DecodeString(encoded)
				both := base64.StdEncoding.EncodeToString(slices.Concat(present, []byte("\n"), authority))
				if err := unstructured.SetNestedField(webhook, both, "clientConfig", "caBundle"); err != nil {
					return nil, err
				}
			}
			return live, nil
		})
}

// awaitSchedulerWebhook returns when only pods with the new certificate answer.
func awaitSchedulerWebhook(ctx context.Context, r *run) error {
	deployment := cluster.NewKey(deploymentKind, r.installation.Namespace, kueue.Webhook)
	if r.options.NoWait || r.journal.before[schedulerWebhook] == nil {
		return nil
	}
	if live, err := r.editor.Get(ctx, deployment); live == nil {
		return err
	}
	if err := r.awaitRollout(ctx, deployment); err != nil {
		return err
	}
	if err := drain(ctx, r, kueue.Webhook); err != nil {
		return err
	}
	return cluster.Sleep(ctx, cluster.AdmissionDelay)
}

// droppedScheduler refuses values without the scheduler that the operator runs, as an OpenShiftPipelineConfig may be.
func (t *Takeover) droppedScheduler(ctx context.Context, target *change.Plan) (findings finding.List, _ error) {
	if *target.Input.Config.Effective().Scheduler.Enabled {
		return nil, nil
	}
	schedulers, err := t.objects().List(ctx, schema.GroupKind{Group: operatorGroup, Kind: "TektonScheduler"}, "", "")
	for _, scheduler := range schedulers {
		findings.Add(schedulerRunning.At(place(cluster.KeyOf(scheduler)), "the scheduler runs, and the values have none",
			"Add --set scheduler.enabled=true. You can switch it off after the takeover."))
	}
	return findings, err
}

// mayDropScheduler refuses an undo that would remove a scheduler, added since the takeover, while runs need it.
func (t *Takeover) mayDropScheduler(ctx context.Context, j *journal) error {
	controller := cluster.NewKey(deploymentKind, t.Installation.Namespace, kueue.Controller)
	live, err := t.objects().Get(ctx, controller)
	if live == nil || !release.IsFromOurCharts(live) || j.before[controller] != nil {
		return err
	}
	cause, err := health.InQueue(ctx, t.Installation.Cluster)
	if cause == "" {
		return err
	}
	return finding.Refuse(schedulerRunning.At(place(controller), "the earlier install has no scheduler: "+cause,
		check.DrainQueue))
}

// certificateRemains returns what the operator asked of cert-manager, and then the Secrets that came of it.
// They stay until the clean-up, since an undo needs them.
func certificateRemains(ctx context.Context, r *run) ([]Ref, error) {
	claims := filter(r.journal.allClaims(), func(c claim) bool { return c.Group == "cert-manager.io" })
	var requests, secrets []Ref
	for _, c := range claims {
		live, err := r.editor.Get(ctx, c.Ref)
		if err != nil {
			return nil, err
		}
		if live == nil || live.GetUID() != c.UID {
			continue
		}
		if requests = append(requests, c.Ref); c.Kind == "Certificate" {
			secrets = append(secrets, cluster.NewKey(secretKind, c.Namespace, cluster.Text(live, "spec", "secretName")))
		}
	}
	return append(requests, secrets...), nil
}
