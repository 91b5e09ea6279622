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

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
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
	return ref.IsWebhookConfiguration() && strings.HasSuffix(ref.Name, "."+operatorGroup)
}

// objectList holds the objects that make the operator run, or the workloads that move.
type objectList []*unstructured.Unstructured

func (i objectList) ofKind(kind schema.GroupKind) objectList {
	return filter(i, func(o *unstructured.Unstructured) bool { return cluster.KeyOf(o).GroupKind() == kind })
}

// running returns what runs the operator or would start it again.
func (i objectList) running() objectList {
	return filter(i, func(o *unstructured.Unstructured) bool { return !cluster.KeyOf(o).IsWorkload() || replicas(o) > 0 })
}

func replicas(workload *unstructured.Unstructured) int64 {
	count, _, _ := unstructured.NestedInt64(workload.Object, "spec", "replicas")
	return count
}

// findOperator returns the operator's Subscriptions, ClusterServiceVersions and Deployments, in that order.
func findOperator(ctx context.Context, editor *cluster.Editor) (objectList, error) {
	// OLM copies the ClusterServiceVersion into every namespace.
	versions, err := editor.List(ctx, csvKind, "", "!olm.copiedFrom")
	if err != nil {
		return nil, err
	}
	versions = filter(versions, ownsTektonConfig)
	subscriptions, err := editor.List(ctx, subscriptionKind, "", "")
	if err != nil {
		return nil, err
	}
	var operator objectList
	for _, subscription := range subscriptions {
		if installs, err := installsOperator(ctx, editor, subscription, versions); err != nil {
			return nil, err
		} else if installs {
			operator = append(operator, subscription)
		}
	}
	deployments, err := findOperatorDeployments(ctx, editor, versions)
	return slices.Concat(operator, versions, deployments), err
}

func ownsTektonConfig(csv *unstructured.Unstructured) bool {
	return slices.ContainsFunc(cluster.Items(csv.Object, "spec", "customresourcedefinitions", "owned"),
		func(crd map[string]any) bool {
			return crd["name"] == "tektonconfigs."+operatorGroup
		})
}

// installsOperator ignores a tenant's Subscription to the package, from which OLM installs nothing.
func installsOperator(
	ctx context.Context, editor *cluster.Editor, subscription *unstructured.Unstructured, versions objectList,
) (bool, error) {
	byPackage := owner.IsOperatorPackage(cluster.Text(subscription, "spec", "name"))
	installed := []string{
		cluster.Text(subscription, "status", "installedCSV"), cluster.Text(subscription, "status", "currentCSV"),
	}
	for _, csv := range versions {
		if csv.GetNamespace() == subscription.GetNamespace() && (byPackage || slices.Contains(installed, csv.GetName())) {
			return true, nil
		}
	}
	if !byPackage {
		return false, nil
	}
	tenant, err := owner.IsTenantNamespace(ctx, editor.Client, subscription.GetNamespace())
	return !tenant, err
}

func findOperatorDeployments(ctx context.Context, editor *cluster.Editor, versions objectList) (objectList, error) {
	operators, err := owner.Operators(ctx, editor.Client)
	if err != nil {
		return nil, err
	}
	var refs []Ref
	for _, operator := range operators {
		refs = append(refs, cluster.KeyTo(deploymentKind, &operator))
	}
	// A rebuild of the operator may have any package name and any image.
	for _, csv := range versions {
		neighbours, err := editor.List(ctx, deploymentKind, csv.GetNamespace(), "")
		if err != nil {
			return nil, err
		}
		refs = append(refs,
			cluster.KeysOf(filter(neighbours, func(d *unstructured.Unstructured) bool { return isOwnedBy(d, versions) }))...)
	}
	return editor.GetAll(ctx, slices.Compact(cluster.SortKeys(refs)))
}

func isOwnedBy(object metav1.Object, owners objectList) bool {
	return slices.ContainsFunc(object.GetOwnerReferences(), func(reference metav1.OwnerReference) bool {
		return slices.ContainsFunc(owners, func(o *unstructured.Unstructured) bool { return o.GetUID() == reference.UID })
	})
}

// stopOperator returns once no pod of the operator is left. While one runs, its finalizers delete by name.
func stopOperator(ctx context.Context, r *run) error {
	operator, err := findOperator(ctx, r.editor)
	if err != nil {
		return err
	}
	parts, err := bundleParts(ctx, r.editor, operator)
	if err == nil && len(operator.running()) > 0 {
		err = r.journal.installerHasWritten(ctx)
	}
	var leases objectList
	if err == nil {
		leases, err = leasesOf(ctx, r.editor, operator.ofKind(deploymentKind).running())
	}
	if err == nil {
		err = r.journal.record(ctx, page{Operator: slices.Concat(operator, parts, filter(leases, isRenewed))})
	}
	if err != nil {
		return err
	}
	// OLM scales a Deployment back up for as long as its ClusterServiceVersion
	// exists, and brings that back for as long as the Subscription does.
	for _, kind := range []schema.GroupKind{subscriptionKind, csvKind} {
		if err := r.editor.DeleteAndAwait(ctx, cluster.KeysOf(operator.ofKind(kind))); err != nil {
			return err
		}
	}
	for _, deployment := range operator.ofKind(deploymentKind).running() {
		if err := r.editor.Scale(ctx, cluster.KeyOf(deployment), 0); err != nil {
			return err
		}
	}
	return r.editor.Await(ctx, func(ctx context.Context) (string, error) {
		return firstRunningPod(ctx, r.editor, r.journal.installerObjects().ofKind(deploymentKind))
	})
}

// installerHasWritten marks for repetition the steps whose work an installer undoes when it comes back.
func (j *journal) installerHasWritten(ctx context.Context) error {
	done := len(j.Done)
	if j.repeat(step{name: adoptStep}, step{name: retireStep}, step{name: catalogStep}); len(j.Done) == done {
		return nil
	}
	return j.save(ctx)
}

func (j *journal) installerObjects() objectList {
	var operator objectList
	for _, ref := range cluster.SortKeys(slices.Collect(maps.Keys(j.operator))) {
		operator = append(operator, j.operator[ref])
	}
	return operator
}

// firstRunningPod names a pod of the Deployments that has not ended, or a ReplicaSet that would start one.
func firstRunningPod(ctx context.Context, editor *cluster.Editor, deployments objectList) (string, error) {
	for _, deployment := range deployments {
		options := metav1.ListOptions{LabelSelector: labels.Set(selectorOf(deployment)).String()}
		sets, err := editor.Client.Kube.AppsV1().ReplicaSets(deployment.GetNamespace()).List(ctx, options)
		if err != nil {
			return "", fmt.Errorf("listing the ReplicaSets of %s: %w", deployment.GetName(), err)
		}
		for _, set := range sets.Items {
			if *set.Spec.Replicas > 0 {
				return cluster.Ref("ReplicaSet", &set) + " to be scaled down", nil
			}
		}
		options.FieldSelector = "status.phase!=Succeeded,status.phase!=Failed"
		pods, err := editor.Client.Kube.CoreV1().Pods(deployment.GetNamespace()).List(ctx, options)
		if err != nil {
			return "", fmt.Errorf("listing the pods of %s: %w", deployment.GetName(), err)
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
