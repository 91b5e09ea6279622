package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// probe is an object that is created by dry run.
type probe struct {
	resource   schema.GroupVersionResource
	kind, body string
}

var tasks = pipelineRuns.GroupVersion().WithResource("tasks")

const goodTask = "spec: {steps: [{name: check, image: registry.invalid/check}]}"

const pipelinesWebhook = health.Webhook

// webhookProbe pairs an object that is valid with one that only the webhook, not the CRD's schema, refuses.
type webhookProbe struct {
	deployment string
	good       probe
	bad        string
	// namespace is set where the webhook accepts anything in its own namespace.
	namespace string
}

var webhookProbes = []webhookProbe{
	{pipelinesWebhook, probe{tasks, "Task", goodTask}, "spec: {steps: []}", ""},
	{"tekton-triggers-webhook",
		probe{
			eventListeners.GroupVersion().WithResource("triggerbindings"), "TriggerBinding",
			"spec: {params: [{name: a, value: b}]}",
		},
		"spec: {params: [{name: a, value: b}, {name: a, value: c}]}", ""},
	{"pipelines-as-code-webhook",
		probe{schema.GroupVersionResource{
			Group: "pipelinesascode.tekton.dev", Version: "v1alpha1", Resource: "repositories",
		}, "Repository", `spec: {url: "https://git.invalid/helm-osp/check"}`},
		`spec: {url: ""}`, metav1.NamespaceDefault},
}

func (p probe) object() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(p.body), &object.Object); err != nil {
		panic(err) // The bodies are constants.
	}
	object.SetGroupVersionKind(p.resource.GroupVersion().WithKind(p.kind))
	object.SetGenerateName("helm-osp-check-")
	return object
}

// send returns the server's refusal of the object separately from an error that says nothing about the object.
func (p probe) send(ctx context.Context, c *cluster.Client, namespace string) (refusal, err error) {
	_, err = c.Dynamic.Resource(p.resource).Namespace(namespace).
		Create(ctx, p.object(), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if leavesOpen(ctx, err) {
		return nil, err
	}
	return err, nil
}

// leavesOpen reports whether an error of a dry run says nothing about the object.
func leavesOpen(ctx context.Context, err error) bool {
	return cluster.IsDenied(err) || errors.Is(err, cluster.ErrNoAnswer) || ctx.Err() != nil
}

func webhooks(ctx context.Context, in *Input) (findings finding.List, _ error) {
	for _, webhook := range webhookProbes {
		if !in.runs(webhook.deployment) {
			continue
		}
		found, err := in.probeWebhook(ctx, webhook)
		if findings.Add(found...); err != nil {
			return findings, err
		}
	}
	return findings, nil
}

func (in *Input) probeWebhook(ctx context.Context, webhook webhookProbe) (finding.List, error) {
	bad, namespace := webhook.good, cmp.Or(webhook.namespace, in.Release.Namespace)
	bad.body = webhook.bad
	place := finding.Place{Object: "Deployment/" + in.Release.Namespace + "/" + webhook.deployment}
	restart := fmt.Sprintf("Check that its pod is running, and restart it: oc -n %s rollout restart "+
		"deployment/%s", in.Release.Namespace, webhook.deployment)
	if refusal, err := webhook.good.send(ctx, in.Cluster, namespace); err != nil {
		return nil, err
	} else if refusal != nil {
		return finding.List{
			webhookFailing.At(place, fmt.Sprintf("a valid %s is refused: %v", bad.kind, refusal), restart),
		}, nil
	}
	if refusal, err := bad.send(ctx, in.Cluster, namespace); refusal != nil || err != nil {
		return nil, err
	}
	return finding.List{webhookFailing.At(place,
		fmt.Sprintf("an invalid %s is accepted, so the webhook has not registered its rules", bad.kind), restart)}, nil
}

func conversion(ctx context.Context, in *Input) (finding.List, error) {
	old := probe{
		schema.GroupVersionResource{Group: tasks.Group, Version: "v1beta1", Resource: tasks.Resource}, "Task", goodTask,
	}
	refusal, err := old.send(ctx, in.Cluster, in.Release.Namespace)
	if refusal == nil {
		return nil, err
	}
	return finding.List{conversionFailing.At(finding.Place{Object: crdKind + "/tasks.tekton.dev"}, refusal.Error(),
		"The Pipelines webhook writes its certificate into the CRDs. Check that its pod is running, "+
			"and restart it.")}, nil
}

// ownerReferences sends its dry run as the controller's ServiceAccount. The admission plugin that checks owner
// references discovers new kinds only periodically, and does not check administrators.
func ownerReferences(ctx context.Context, in *Input) (finding.List, error) {
	c := in.Cluster
	exempt, err := c.Can(ctx, cluster.Permission{Verb: "update", Group: "*", Resource: "*/finalizers"})
	if exempt {
		c, err = c.As("system:serviceaccount:" + in.Release.Namespace + ":tekton-pipelines-controller")
	}
	if err != nil {
		return nil, err
	}
	owned := probe{
		tasks, "Task",
		goodTask + "\nmetadata: {ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: check, " +
			"uid: check, blockOwnerDeletion: true}]}",
	}
	refusal, err := owned.send(ctx, c, in.Release.Namespace)
	if cluster.IsDenied(err) {
		return nil, skipped("you may not act as the controller")
	}
	if refusal == nil || !strings.Contains(refusal.Error(), "cannot find RESTMapping") {
		return nil, err
	}
	return finding.List{kindNotMapped.At(finding.Place{Object: crdKind + "/taskruns.tekton.dev"},
		"the API server's admission does not know this kind yet, so a run that starts now fails", "Wait half a minute.")}, nil
}
