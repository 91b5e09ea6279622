package takeover

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// operatorWebhooks fail closed and serve the operator alone. The last guards the SCCs that it would grant.
var operatorWebhooks = []Ref{
	mutatingWebhook("webhook.operator.tekton.dev"),
	validatingWebhook("validation.webhook.operator.tekton.dev"),
	validatingWebhook("config.webhook.operator.tekton.dev"),
	validatingWebhook("namespace.operator.tekton.dev"),
}

// isOperatorWebhook tells the operator's own webhook configurations from those of the components.
func isOperatorWebhook(ref Ref) bool {
	return ref.isWebhookConfiguration() && strings.HasSuffix(ref.Name, "."+operatorGroup)
}

// installation is the objects that make the operator run.
type installation []*unstructured.Unstructured

func (i installation) ofKind(kind schema.GroupKind) installation {
	return filter(i, func(o *unstructured.Unstructured) bool { return refOf(o).groupKind() == kind })
}

// running returns what runs the operator or would start it again.
func (i installation) running() installation {
	return filter(i, func(o *unstructured.Unstructured) bool { return o.GetKind() != "Deployment" || replicas(o) > 0 })
}

func replicas(workload *unstructured.Unstructured) int64 {
	count, _, _ := unstructured.NestedInt64(workload.Object, "spec", "replicas")
	return count
}

// findOperator returns the operator's Subscriptions, ClusterServiceVersions and Deployments, in that order.
func (t *Takeover) findOperator(ctx context.Context) (installation, error) {
	// OLM copies the ClusterServiceVersion into every namespace.
	versions, err := t.list(ctx, csvKind, "", "!olm.copiedFrom")
	if err != nil {
		return nil, err
	}
	versions = filter(versions, ownsTektonConfig)
	subscriptions, err := t.list(ctx, subscriptionKind, "", "")
	if err != nil {
		return nil, err
	}
	subscriptions = filter(subscriptions, func(s *unstructured.Unstructured) bool { return installsOperator(s, versions) })
	deployments, err := t.findOperatorDeployments(ctx, versions)
	return slices.Concat(subscriptions, versions, deployments), err
}

func ownsTektonConfig(csv *unstructured.Unstructured) bool {
	return slices.ContainsFunc(cluster.Items(csv.Object, "spec", "customresourcedefinitions", "owned"), func(crd map[string]any) bool {
		return crd["name"] == "tektonconfigs."+operatorGroup
	})
}

func installsOperator(subscription *unstructured.Unstructured, versions installation) bool {
	pkg := cluster.Text(subscription, "spec", "name")
	if strings.HasPrefix(pkg, "openshift-pipelines-operator") || pkg == "tektoncd-operator" {
		return true
	}
	return slices.ContainsFunc(versions, func(csv *unstructured.Unstructured) bool {
		installed := []string{cluster.Text(subscription, "status", "installedCSV"), cluster.Text(subscription, "status", "currentCSV")}
		return csv.GetNamespace() == subscription.GetNamespace() && slices.Contains(installed, csv.GetName())
	})
}

func (t *Takeover) findOperatorDeployments(ctx context.Context, versions installation) (installation, error) {
	var candidates []Ref
	for object, err := range t.Cluster.Each(ctx, deploymentKind.WithVersion("v1").GroupVersion().WithResource("deployments"), "", metav1.ListOptions{}) {
		if err != nil {
			return nil, err
		}
		if strings.Contains(object.Name, "operator") || isOwnedBy(object, versions) {
			candidates = append(candidates, refTo(deploymentKind, object))
		}
	}
	deployments, err := t.getAll(ctx, candidates)
	return filter(deployments, func(d *unstructured.Unstructured) bool { return isOwnedBy(d, versions) || runsOperator(d) }), err
}

func isOwnedBy(object metav1.Object, owners installation) bool {
	return slices.ContainsFunc(object.GetOwnerReferences(), func(reference metav1.OwnerReference) bool {
		return slices.ContainsFunc(owners, func(owner *unstructured.Unstructured) bool { return owner.GetUID() == reference.UID })
	})
}

// runsOperator knows the operator's programs by the domain of their metrics, which every
// packaging sets. The proxy webhook has it too, but is a part of what the operator installs.
func runsOperator(deployment *unstructured.Unstructured) bool {
	switch deployment.GetName() {
	case "openshift-pipelines-operator", "tekton-operator", "tekton-operator-webhook":
		return true
	case proxyWebhook:
		return false
	}
	for _, container := range cluster.Items(deployment.Object, "spec", "template", "spec", "containers") {
		for _, variable := range cluster.Items(container, "env") {
			if variable["name"] == "METRICS_DOMAIN" && variable["value"] == "tekton.dev/operator" {
				return true
			}
		}
	}
	return false
}

// stopOperator returns once no pod of the operator is left. While one runs, its finalizers delete by name.
func (r *run) stopOperator(ctx context.Context) error {
	operator, err := r.findOperator(ctx)
	if err != nil {
		return err
	}
	parts, err := r.bundleParts(ctx, operator)
	if err == nil {
		err = r.journal.record(ctx, page{Operator: slices.Concat(operator, parts)})
	}
	if err != nil {
		return err
	}
	// OLM scales a Deployment back up for as long as its ClusterServiceVersion
	// exists, and brings that back for as long as the Subscription does.
	for _, kind := range []schema.GroupKind{subscriptionKind, csvKind} {
		if err := r.deleteAndAwait(ctx, refsOf(operator.ofKind(kind))); err != nil {
			return err
		}
	}
	for _, deployment := range operator.ofKind(deploymentKind).running() {
		if err := r.scale(ctx, refOf(deployment), 0); err != nil {
			return err
		}
	}
	return r.await(ctx, func(ctx context.Context) (string, error) {
		return r.firstProcess(ctx, r.journal.installation().ofKind(deploymentKind))
	})
}

func (j *journal) installation() installation {
	var operator installation
	for _, ref := range sortRefs(slices.Collect(maps.Keys(j.operator))) {
		operator = append(operator, j.operator[ref])
	}
	return operator
}

func (t *Takeover) scale(ctx context.Context, ref Ref, count int64) error {
	patch := map[string]any{"spec": map[string]any{"replicas": count}}
	return describe("scaling", ref, t.patch(ctx, ref, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: cluster.FieldManager}))
}

// firstProcess names a pod of the Deployments that has not ended, or a ReplicaSet that would start one.
func (t *Takeover) firstProcess(ctx context.Context, deployments installation) (string, error) {
	for _, deployment := range deployments {
		options := metav1.ListOptions{LabelSelector: labels.Set(selectorOf(deployment)).String()}
		sets, err := t.Cluster.Kube.AppsV1().ReplicaSets(deployment.GetNamespace()).List(ctx, options)
		if err != nil {
			return "", fmt.Errorf("listing the operator's ReplicaSets: %w", err)
		}
		for _, set := range sets.Items {
			if *set.Spec.Replicas > 0 {
				return cluster.Ref("ReplicaSet", &set) + " to be scaled down", nil
			}
		}
		options.FieldSelector = "status.phase!=Succeeded,status.phase!=Failed"
		pods, err := t.Cluster.Kube.CoreV1().Pods(deployment.GetNamespace()).List(ctx, options)
		if err != nil {
			return "", fmt.Errorf("listing the operator's pods: %w", err)
		}
		if len(pods.Items) > 0 {
			return cluster.Ref("Pod", &pods.Items[0]) + " to end", nil
		}
	}
	return "", nil
}

func selectorOf(workload *unstructured.Unstructured) map[string]string {
	selector, _, _ := unstructured.NestedStringMap(workload.Object, "spec", "selector", "matchLabels")
	return selector
}
