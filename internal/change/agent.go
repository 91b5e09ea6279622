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
)

const agentWebhookKind = "MutatingWebhookConfiguration"

// startAgentFirst runs a new agent before its webhook has rules. The webhook fails closed, and Tekton
// fails a TaskRun for good when its pod is refused. It returns what it has written, with an error too.
func (p *Plan) startAgentFirst(ctx context.Context, options Options) (written []drift.Change, _ error) {
	changes := slices.DeleteFunc(slices.Clone(p.Changes), func(c drift.Change) bool { return !isAgents(c.Of.Wanted) })
	gainsRules := func(c drift.Change) bool {
		return c.Of.Wanted.GetKind() == agentWebhookKind && (c.Of.Live == nil || !hasRules(c.Of.Live))
	}
	isController := func(o drift.Object) bool { return o.Live != nil && o.Live.GetName() == "tekton-pipelines-controller" }
	guardsRuns := !options.NoWait && slices.ContainsFunc(changes, gainsRules) && slices.ContainsFunc(p.Subject.Objects, isController)
	if guardsRuns {
		options.Progress.Step("Starting the agent")
	}
	for _, change := range changes {
		// A pod that is made before OpenShift has given its ServiceAccount a pull secret never gets one.
		needsPullSecret := change.Action == drift.Create && change.Of.Wanted.GetKind() == "ServiceAccount" &&
			agentimage.IsInternal(*p.Subject.Config.Effective().Agent.Image)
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
		if trouble, err = p.agentTrouble(ctx); trouble != "" {
			options.Progress.Status("Waiting for the agent: %s", trouble)
		}
		return trouble == "", err
	})
	if errors.Is(err, cluster.ErrTimeout) {
		err = fmt.Errorf("the agent does not start: %s", trouble)
	}
	return written, err
}

func isAgents(object *unstructured.Unstructured) bool {
	return object != nil && strings.HasPrefix(object.GetName(), agent.Name)
}

// awaitPullSecret gives up in silence: the registry may let anyone pull, and if not, the pod says so.
func (p *Plan) awaitPullSecret(ctx context.Context, name string) {
	_ = cluster.Poll(ctx, time.Second/5, 15*time.Second, func(ctx context.Context) (bool, error) {
		account, err := p.Cluster.Kube.CoreV1().ServiceAccounts(p.Namespace).Get(ctx, name, metav1.GetOptions{})
		return err == nil && len(account.ImagePullSecrets) > 0, err
	})
}

func hasRules(configuration *unstructured.Unstructured) bool {
	return slices.ContainsFunc(cluster.Items(configuration.Object, "webhooks"), func(webhook map[string]any) bool { return webhook["rules"] != nil })
}

func (p *Plan) agentTrouble(ctx context.Context) (string, error) {
	var live []*unstructured.Unstructured
	for _, kind := range []string{"Deployment", agentWebhookKind} {
		wanted := p.Subject.Target.Objects.Find(kind, agent.Name)
		object, err := p.Cluster.Get(ctx, wanted.GroupVersionKind(), wanted.GetNamespace(), agent.Name)
		if object == nil {
			return "its " + kind + " is gone", err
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
