package takeover

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// bundleParts returns what is deleted together with a ClusterServiceVersion that has no Subscription, and that no
// catalog will therefore bring back: its dependents, and the cluster-wide RBAC that OLM deletes by label. OLM deletes
// no CRD.
func bundleParts(ctx context.Context, editor *cluster.Editor, operator objectList) (objectList, error) {
	if len(operator.ofKind(subscriptionKind)) > 0 {
		return nil, nil
	}
	var parts objectList
	for _, csv := range operator.ofKind(csvKind) {
		for _, kind := range []schema.GroupKind{
			{Kind: "ServiceAccount"}, {Kind: "Service"}, configMapKind, secretKind,
			{Group: rbacGroup, Kind: "Role"}, {Group: rbacGroup, Kind: "RoleBinding"},
		} {
			objects, err := editor.List(ctx, kind, csv.GetNamespace(), "")
			if err != nil {
				return nil, err
			}
			parts = append(parts,
				filter(objects, func(o *unstructured.Unstructured) bool { return isOwnedBy(o, objectList{csv}) })...)
		}
		for _, kind := range []string{"ClusterRole", "ClusterRoleBinding"} {
			selector := fmt.Sprintf("olm.owner=%s,olm.owner.namespace=%s", csv.GetName(), csv.GetNamespace())
			objects, err := editor.List(ctx, schema.GroupKind{Group: rbacGroup, Kind: kind}, "", selector)
			if err != nil {
				return nil, err
			}
			parts = append(parts, objects...)
		}
	}
	return parts, nil
}

// startOperator reverses stopOperator, however far that got.
func startOperator(ctx context.Context, r *run) error {
	recorded := r.journal.installerObjects()
	err := releaseLeases(ctx, r.editor, recorded.ofKind(deploymentKind))
	if err != nil {
		return err
	}
	if subscriptions := recorded.ofKind(subscriptionKind); len(subscriptions) > 0 {
		err = resubscribe(ctx, r, subscriptions, recorded.ofKind(csvKind))
	} else if len(recorded.ofKind(csvKind)) > 0 {
		err = recreateBundle(ctx, r.editor, recorded)
	}
	if err != nil {
		return err
	}
	for _, deployment := range recorded.ofKind(deploymentKind) {
		// One that was stopped by hand before the takeover is started too: the cluster needs an operator now.
		if err := r.editor.Scale(ctx, cluster.KeyOf(deployment), max(replicas(deployment), 1)); err != nil {
			return err
		}
	}
	return nil
}

// resubscribe has OLM install the version that ran before, with its RBAC and all else in the bundle.
func resubscribe(ctx context.Context, r *run, subscriptions, versions objectList) error {
	present, err := r.editor.GetAll(ctx, cluster.KeysOf(subscriptions))
	if err != nil || len(present) == len(subscriptions) {
		return err
	}
	// OLM cannot resolve a new Subscription beside a ClusterServiceVersion that none refers to.
	if len(present) == 0 {
		if err := r.editor.DeleteAndAwait(ctx, cluster.KeysOf(versions)); err != nil {
			return err
		}
	}
	for _, recorded := range subscriptions {
		subscription := cluster.AsNew(recorded)
		if installed := cluster.Text(recorded, "status", "installedCSV"); installed != "" {
			if err := unstructured.SetNestedField(subscription.Object, installed, "spec", "startingCSV"); err != nil {
				return err
			}
		}
		if _, err := r.editor.Ensure(ctx, subscription, cluster.FieldManager); err != nil {
			return err
		}
		if r.options.NoWait && cluster.Text(subscription, "spec", "installPlanApproval") == "Manual" {
			r.findings.Add(installPlanPending.At(place(cluster.KeyOf(subscription)),
				"the Subscription needs approval by hand, so OLM waits before it installs the operator",
				fmt.Sprintf("Approve the InstallPlan for %s: oc get installplan -n %s",
					cluster.Text(subscription, "spec", "startingCSV"), subscription.GetNamespace())))
		}
	}
	return nil
}

func recreateBundle(ctx context.Context, editor *cluster.Editor, recorded objectList) error {
	uids := map[types.UID]types.UID{}
	parts := filter(recorded, func(o *unstructured.Unstructured) bool {
		return o.GetKind() != csvKind.Kind && o.GetKind() != leaseKind.Kind
	})
	for _, old := range slices.Concat(recorded.ofKind(csvKind), parts) {
		object := cluster.AsNew(old)
		owners := filter(object.GetOwnerReferences(), func(o metav1.OwnerReference) bool { return uids[o.UID] != "" })
		for i := range owners {
			owners[i].UID = uids[owners[i].UID]
		}
		object.SetOwnerReferences(owners)
		live, err := editor.Ensure(ctx, object, cluster.FieldManager)
		if err != nil {
			return err
		}
		uids[old.GetUID()] = live.GetUID()
	}
	return nil
}
