package change

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/agent"
	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
)

const gateWebhookKind = "MutatingWebhookConfiguration"

// gate is a webhook that every run passes and that fails closed. Tekton fails a TaskRun for good when its pod is
// refused, and an event is lost when its PipelineRun is. So the pods of a new one are started before its
// configuration gets rules.
type gate struct {
	title, deployment, configuration string
	// prefixes are how the names of the objects that it needs begin.
	prefixes []string
}

var (
	agentGate     = gate{"the agent", agent.Name, agent.Name, []string{agent.Name}}
	schedulerGate = gate{"the scheduler's webhook", kueue.Webhook, kueue.WebhookConfiguration,
		[]string{kueue.Webhook, kueue.WebhookConfiguration, kueue.ConfigMap}}
)

func (g gate) needs(object *unstructured.Unstructured) bool {
	return object != nil &&
		slices.ContainsFunc(g.prefixes, func(prefix string) bool { return strings.HasPrefix(object.GetName(), prefix) })
}

// startGatesFirst returns what it has written, even if it also returns an error.
func (p *Plan) startGatesFirst(ctx context.Context, options Options) ([]drift.Change, error) {
	written, err := p.startFirst(ctx, agentGate, options)
	if err != nil {
		return written, err
	}
	more, err := p.startFirst(ctx, schedulerGate, options)
	return append(written, more...), err
}

func (p *Plan) startFirst(ctx context.Context, g gate, options Options) (written []drift.Change, _ error) {
	changes := slices.DeleteFunc(slices.Clone(p.Changes), func(c drift.Change) bool { return !g.needs(c.Of.Wanted) })
	gainsRules := func(c drift.Change) bool {
		return c.Of.Wanted.GetKind() == gateWebhookKind && (c.Of.Live == nil || !hasRules(c.Of.Live))
	}
	isController := func(o drift.Object) bool { return o.Live != nil && o.Live.GetName() == "tekton-pipelines-controller" }
	guardsRuns := !options.NoWait && slices.ContainsFunc(changes, gainsRules) &&
		slices.ContainsFunc(p.Input.Objects, isController)
	if guardsRuns {
		options.Progress.Step("Starting %s", g.title)
	}
	for _, change := range changes {
		// A pod that is made before OpenShift has given its ServiceAccount a pull secret never gets one.
		needsPullSecret := change.Action == drift.Create && change.Of.Wanted.GetKind() == "ServiceAccount" &&
			agentGate.needs(change.Of.Wanted) && agentimage.IsInternal(*p.Input.Config.Effective().Agent.Image)
		if !guardsRuns && !needsPullSecret {
			continue
		}
		written = append(written, change)
		if err := p.writeAhead(ctx, change.Of); err != nil {
			return written, fmt.Errorf("writing %s: %w", change.Object, err)
		}
		if needsPullSecret {
			p.awaitPullSecret(ctx, change.Of.Wanted.GetName())
		}
	}
	if !guardsRuns {
		return written, nil
	}
	var trouble string
	defer options.Progress.Status("")
	err := cluster.Poll(ctx, time.Second, options.Checks.Wait, func(ctx context.Context) (_ bool, err error) {
		if trouble, err = p.gateTrouble(ctx, g); trouble != "" {
			options.Progress.Status("Waiting for %s: %s", g.title, trouble)
		}
		return trouble == "", err
	})
	if errors.Is(err, cluster.ErrTimeout) {
		err = fmt.Errorf("%s does not start: %s", g.title, trouble)
	}
	return written, err
}

// awaitPullSecret ignores a timeout, because the registry may allow anonymous pulls. If it does not, the pod's status
// will say so.
func (p *Plan) awaitPullSecret(ctx context.Context, name string) {
	_ = cluster.Poll(ctx, time.Second/5, 15*time.Second, func(ctx context.Context) (bool, error) {
		account, err := p.Cluster.Kube.CoreV1().ServiceAccounts(p.Namespace).Get(ctx, name, metav1.GetOptions{})
		return err == nil && len(account.ImagePullSecrets) > 0, err
	})
}

func hasRules(configuration *unstructured.Unstructured) bool {
	return slices.ContainsFunc(cluster.Items(configuration.Object, "webhooks"), func(webhook map[string]any) bool {
		return webhook["rules"] != nil
	})
}

func (p *Plan) gateTrouble(ctx context.Context, g gate) (string, error) {
	var live []*unstructured.Unstructured
	objects := p.Input.Target.Objects
	for _, wanted := range []*unstructured.Unstructured{
		objects.Find("Deployment", g.deployment), objects.Find(gateWebhookKind, g.configuration),
	} {
		object, err := p.Cluster.Get(ctx, wanted.GroupVersionKind(), wanted.GetNamespace(), wanted.GetName())
		if object == nil {
			return "its " + wanted.GetKind() + " is gone", err
		}
		live = append(live, object)
	}
	if trouble, err := check.Rollout(ctx, p.Cluster, live[0]); trouble != "" || err != nil {
		return trouble, err
	}
	for _, webhook := range cluster.Items(live[1].Object, "webhooks") {
		if bundle, _, _ := unstructured.NestedString(webhook, "clientConfig", "caBundle"); bundle == "" {
			return "OpenShift has not put its service CA into the webhook configuration", nil
		}
	}
	// The nodes take a moment to route a Service to its first endpoint.
	return "", cluster.Sleep(ctx, 2*cluster.AdmissionDelay)
}
