package chart

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/render"
)

func rule(group, resources string, more ...admissionv1.OperationType) admissionv1.RuleWithOperations {
	return admissionv1.RuleWithOperations{
		Operations: append(more, admissionv1.Create, admissionv1.Update),
		Rule:       admissionv1.Rule{APIGroups: []string{group}, APIVersions: []string{"*"}, Resources: []string{resources}},
	}
}

// writtenRules are what the webhooks write into their configurations as they start, before they serve.
// Each covers all of its API group here, which is no less than the real one does.
var writtenRules = map[string]admissionv1.RuleWithOperations{
	"webhook.pipeline.tekton.dev":                                rule("tekton.dev", "*"),
	"validation.webhook.pipeline.tekton.dev":                     rule("tekton.dev", "*", admissionv1.Delete),
	"config.webhook.pipeline.tekton.dev":                         rule("", "configmaps"),
	"webhook.triggers.tekton.dev":                                rule("triggers.tekton.dev", "*"),
	"validation.webhook.triggers.tekton.dev":                     rule("triggers.tekton.dev", "*", admissionv1.Delete),
	"config.webhook.triggers.tekton.dev":                         rule("", "configmaps"),
	"validation.pipelinesascode.tekton.dev":                      rule("pipelinesascode.tekton.dev", "*"),
	"validation.webhook.manual-approval.openshift-pipelines.org": rule("openshift-pipelines.org", "*"),
}

// webhooksOf returns the webhooks that fail closed, with the rules that they have once they run.
func webhooksOf(t *testing.T, objects release.Objects) (webhooks []admissionv1.ValidatingWebhook) {
	for _, object := range objects.OfKind("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration") {
		// Both kinds have the fields that are read here.
		configuration, err := cluster.Decode[admissionv1.ValidatingWebhookConfiguration](object)
		if err != nil {
			t.Fatal(err)
		}
		for _, webhook := range configuration.Webhooks {
			if written, known := writtenRules[webhook.Name]; known {
				webhook.Rules = append(webhook.Rules, written)
			} else if webhook.Rules == nil {
				t.Errorf("writtenRules lacks %s", webhook.Name)
			}
			if *webhook.FailurePolicy == admissionv1.Fail {
				webhooks = append(webhooks, webhook)
			}
		}
	}
	return webhooks
}

// isAsked ignores the namespace selector, which users' labels decide. Of a match condition it
// sees only whether it names the object: TestLifeCycle has the API server evaluate them.
func isAsked(webhook admissionv1.ValidatingWebhook, object *unstructured.Unstructured) bool {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	covered := slices.ContainsFunc(webhook.Rules, func(r admissionv1.RuleWithOperations) bool {
		return r.APIGroups[0] == resource.Group && (r.Resources[0] == "*" || slices.Contains(r.Resources, resource.Resource))
	})
	selector, err := metav1.LabelSelectorAsSelector(webhook.ObjectSelector)
	selected := webhook.ObjectSelector == nil || err != nil || selector.Matches(labels.Set(object.GetLabels()))
	return covered && selected && !slices.ContainsFunc(webhook.MatchConditions, func(c admissionv1.MatchCondition) bool {
		return strings.Contains(c.Expression, fmt.Sprintf("%q", object.GetKind()+"/"+object.GetName()))
	})
}

func TestNoObjectDependsOnAWebhookOfItsOwnRelease(t *testing.T) {
	chart := render.Values(t, append(everything(t), "agent: {image: registry.example.test/helm-osp:1}")...)
	objects := slices.Concat(chart.Objects, chart.Hooks)
	for _, workload := range objects.OfKind("Deployment", "StatefulSet", "Job") {
		template, _, _ := unstructured.NestedMap(workload.Object, "spec", "template")
		pod := &unstructured.Unstructured{Object: template}
		pod.SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: "Pod"})
		pod.SetName(workload.GetName())
		objects = append(objects, pod)
	}
	for _, webhook := range webhooksOf(t, chart.Objects) {
		for _, object := range objects {
			if isAsked(webhook, object) {
				t.Errorf("%s/%s is refused while %s is down", object.GetKind(), object.GetName(), webhook.Name)
			}
		}
		// An upgrade meets the configurations of the revision before, and users' objects arrive at any time.
		server := strings.Replace(webhook.ClientConfig.Service.Name, "manual-approval-", "manual-approval-gate-", 1)
		container := release.PodOf(chart.Object("Deployment/" + server)).Containers[0]
		if container.StartupProbe == nil && container.ReadinessProbe == nil {
			t.Errorf("a rollout stops the old pod of %s before the new one listens", server)
		}
	}
}

var webhookConfigurations = []schema.GroupVersionResource{
	admissionv1.SchemeGroupVersion.WithResource("mutatingwebhookconfigurations"),
	admissionv1.SchemeGroupVersion.WithResource("validatingwebhookconfigurations"),
}

// slowDown makes the user's Helm lose every race: its next write after a webhook's configuration
// waits until that has its rules. No pod serves here, so whatever they cover is refused.
func (u *user) slowDown() {
	var mu sync.Mutex
	configured := false
	proxy := u.cluster.Proxy(u.t, u.cluster.Access)
	proxy.SetFault(func(r controlplane.Request) int {
		mu.Lock()
		defer mu.Unlock()
		switch {
		case !r.IsWrite():
		case strings.Contains(r.Path, "webhookconfigurations"):
			configured = r.Method != http.MethodDelete
		case configured:
			configured = false
			u.setRules(true)
		}
		return 0
	})
	u.helmFlags = []string{"--kubeconfig", proxy.Kubeconfig}
}

// setRules writes or removes the webhooks' rules, and waits until the API server follows.
func (u *user) setRules(written bool) {
	ctx, triggers := u.t.Context(), false
	for _, resource := range webhookConfigurations {
		for webhook, rule := range writtenRules {
			rules := []byte("[]")
			if written {
				rules, _ = json.Marshal([]admissionv1.RuleWithOperations{rule})
			}
			patch := fmt.Appendf(nil, `[{"op": "add", "path": "/webhooks/0/rules", "value": %s}]`, rules)
			_, err := u.cluster.Dynamic.Resource(resource).Patch(ctx, webhook, types.JSONPatchType, patch,
				metav1.PatchOptions{FieldManager: "controller"})
			if err != nil && !apierrors.IsNotFound(err) {
				u.t.Errorf("writing the rules of %s: %v", webhook, err)
			}
			triggers = triggers || err == nil && webhook == "webhook.triggers.tekton.dev"
		}
	}
	follows := func(ctx context.Context) (bool, error) {
		return !triggers || u.isValidated(ctx, "ours", nil) == written, nil
	}
	if err := wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true, follows); err != nil {
		u.t.Errorf("waiting for the API server to follow the webhooks' rules: %v", err)
	}
}

// isValidated reports whether a new ClusterTriggerBinding is sent to the webhook, which is down.
func (u *user) isValidated(ctx context.Context, name string, labels map[string]string) bool {
	resource := schema.GroupVersionResource{
		Group: "triggers.tekton.dev", Version: "v1beta1", Resource: "clustertriggerbindings",
	}
	binding := &unstructured.Unstructured{}
	binding.SetGroupVersionKind(resource.GroupVersion().WithKind("ClusterTriggerBinding"))
	binding.SetName(name)
	binding.SetLabels(labels)
	_, err := u.cluster.Dynamic.Resource(resource).
		Create(ctx, binding, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	return err != nil && strings.Contains(err.Error(), "failed calling webhook")
}

func (u *user) usersObjectsAreValidated() {
	for name, labels := range map[string]map[string]string{
		"github-push":    nil,
		"copy-of-github": {"openshift-pipelines.org/version": "1.23.1"},
	} {
		if !u.isValidated(u.t.Context(), name, labels) {
			u.t.Errorf("a user's ClusterTriggerBinding %s with the labels %v is not validated", name, labels)
		}
	}
	err := u.Pipe(usersObjects, "kubectl", "create", "--dry-run=server", "-f", "-").Refused("webhook.pipeline.tekton.dev")
	if err != nil {
		u.t.Error(err)
	}
}
