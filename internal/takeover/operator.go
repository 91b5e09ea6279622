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

// installation is the objects that make the operator run, or the workloads that move.
type installation []*unstructured.Unstructured

func (i installation) ofKind(kind schema.GroupKind) installation {
	return filter(i, func(o *unstructured.Unstructured) bool { return cluster.KeyOf(o).GroupKind() == kind })
}

// running returns what runs the operator or would start it again.
func (i installation) running() installation {
	return filter(i, func(o *unstructured.Unstructured) bool { return !cluster.KeyOf(o).IsWorkload() || replicas(o) > 0 })
}

func replicas(workload *unstructured.Unstructured) int64 {
	count, _, _ := unstructured.NestedInt64(workload.Object, "spec", "replicas")
	return count
}

// findOperator returns the operator's Subscriptions, ClusterServiceVersions and Deployments, in that order.
func (t *Takeover) findOperator(ctx context.Context) (installation, error) {
	// OLM copies the ClusterServiceVersion into every namespace.
	versions, err := t.objects().List(ctx, csvKind, "", "!olm.copiedFrom")
	if err != nil {
		return nil, err
	}
	versions = filter(versions, ownsTektonConfig)
	subscriptions, err := t.objects().List(ctx, subscriptionKind, "", "")
	if err != nil {
		return nil, err
	}
	var operator installation
	for _, subscription := range subscriptions {
		if installs, err := t.installsOperator(ctx, subscription, versions); err != nil {
			return nil, err
		} else if installs {
			operator = append(operator, subscription)
		}
	}
	deployments, err := t.findOperatorDeployments(ctx, versions)
	return slices.Concat(operator, versions, deployments), err
}

func ownsTektonConfig(csv *unstructured.Unstructured) bool {
	return slices.ContainsFunc(cluster.Items(csv.Object, "spec", "customresourcedefinitions", "owned"), func(crd map[string]any) bool {
		return crd["name"] == "tektonconfigs."+operatorGroup
	})
}

// installsOperator passes over a tenant's Subscription to the package, from which OLM installs nothing.
func (t *Takeover) installsOperator(ctx context.Context, subscription *unstructured.Unstructured, versions installation) (bool, error) {
	byPackage := owner.IsOperatorPackage(cluster.Text(subscription, "spec", "name"))
	installed := []string{cluster.Text(subscription, "status", "installedCSV"), cluster.Text(subscription, "status", "currentCSV")}
	for _, csv := range versions {
		if csv.GetNamespace() == subscription.GetNamespace() && (byPackage || slices.Contains(installed, csv.GetName())) {
			return true, nil
		}
	}
	if !byPackage {
		return false, nil
	}
	tenant, err := owner.IsTenantNamespace(ctx, t.Site.Cluster, subscription.GetNamespace())
	return !tenant, err
}

func (t *Takeover) findOperatorDeployments(ctx context.Context, versions installation) (installation, error) {
	operators, err := owner.Operators(ctx, t.Site.Cluster)
	if err != nil {
		return nil, err
	}
	var refs []Ref
	for _, operator := range operators {
		refs = append(refs, cluster.KeyTo(deploymentKind, &operator))
	}
	// A rebuild of the operator may have any package name and any image.
	for _, csv := range versions {
		neighbours, err := t.objects().List(ctx, deploymentKind, csv.GetNamespace(), "")
		if err != nil {
			return nil, err
		}
		refs = append(refs, cluster.KeysOf(filter(neighbours, func(d *unstructured.Unstructured) bool { return isOwnedBy(d, versions) }))...)
	}
	return t.objects().GetAll(ctx, slices.Compact(cluster.SortKeys(refs)))
}

func isOwnedBy(object metav1.Object, owners installation) bool {
	return slices.ContainsFunc(object.GetOwnerReferences(), func(reference metav1.OwnerReference) bool {
		return slices.ContainsFunc(owners, func(o *unstructured.Unstructured) bool { return o.GetUID() == reference.UID })
	})
}

// stopOperator returns once no pod of the operator is left. While one runs, its finalizers delete by name.
func (r *run) stopOperator(ctx context.Context) error {
	operator, err := r.findOperator(ctx)
	if err != nil {
		return err
	}
	parts, err := r.bundleParts(ctx, operator)
	if err == nil && len(operator.running()) > 0 {
		err = r.installerHasWritten(ctx)
	}
	var leases installation
	if err == nil {
		leases, err = r.leasesOf(ctx, operator.ofKind(deploymentKind).running())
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
		if err := r.objects().DeleteAndAwait(ctx, cluster.KeysOf(operator.ofKind(kind))); err != nil {
			return err
		}
	}
	for _, deployment := range operator.ofKind(deploymentKind).running() {
		if err := r.objects().Scale(ctx, cluster.KeyOf(deployment), 0); err != nil {
			return err
		}
	}
	return r.objects().Await(ctx, func(ctx context.Context) (string, error) {
		return r.firstProcess(ctx, r.journal.installation().ofKind(deploymentKind))
	})
}

// installerHasWritten has the steps repeated whose work an installer undoes when it comes back.
func (r *run) installerHasWritten(ctx context.Context) error {
	done := len(r.journal.Done)
	if r.journal.repeat(step{name: adoptStep}, step{name: retireStep}, step{name: catalogStep}); len(r.journal.Done) == done {
		return nil
	}
	return r.journal.save(ctx)
}

func (j *journal) installation() installation {
	var operator installation
	for _, ref := range cluster.SortKeys(slices.Collect(maps.Keys(j.operator))) {
		operator = append(operator, j.operator[ref])
	}
	return operator
}

// firstProcess names a pod of the Deployments that has not ended, or a ReplicaSet that would start one.
func (t *Takeover) firstProcess(ctx context.Context, deployments installation) (string, error) {
	for _, deployment := range deployments {
		options := metav1.ListOptions{LabelSelector: labels.Set(selectorOf(deployment)).String()}
		sets, err := t.Site.Cluster.Kube.AppsV1().ReplicaSets(deployment.GetNamespace()).List(ctx, options)
		if err != nil {
			return "", fmt.Errorf("listing the ReplicaSets of %s: %w", deployment.GetName(), err)
		}
		for _, set := range sets.Items {
			if *set.Spec.Replicas > 0 {
				return cluster.Ref("ReplicaSet", &set) + " to be scaled down", nil
			}
		}
		options.FieldSelector = "status.phase!=Succeeded,status.phase!=Failed"
		pods, err := t.Site.Cluster.Kube.CoreV1().Pods(deployment.GetNamespace()).List(ctx, options)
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
