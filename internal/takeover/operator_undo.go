package takeover

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// mayUndo refuses to start an operator whose finalizers would then delete Tekton's objects by name, and to leave the
// cluster with no operator at all.
func (o operatorInstaller) mayUndo(ctx context.Context, j *journal) error {
	const remedy = "Stay with Helm, and run `helm osp migrate --cleanup`. Do not start the operator."
	t := o.t
	if t.Installation.TektonConfig == nil {
		return finding.Refuse(operatorResourceDeleted.At(place(tektonConfigRef),
			"it is gone, so there is nothing to give the cluster back to", remedy))
	}
	resources, err := operatorResources(ctx, t.objects())
	if err != nil {
		return err
	}
	// Once it runs again, the operator replaces installer sets as a matter of course.
	i := slices.IndexFunc(resources, func(r resource) bool { return r.deleted && !r.passing })
	if i >= 0 && !j.isDone("undo-start-operator") {
		return finding.Refuse(operatorResourceDeleted.At(place(resources[i].Ref),
			"it is being deleted, so the operator would delete Tekton as it starts", remedy))
	}
	recorded := j.installerObjects()
	if j.isDone(lastUndoStep) || len(recorded.ofKind(subscriptionKind))+len(recorded.ofKind(csvKind)) > 0 {
		return nil
	}
	present, err := findOperator(ctx, t.objects())
	if err == nil && len(present) == 0 {
		return finding.Refuse(operatorMissing.At(finding.Place{},
			"the operator was removed by hand, so the journal cannot bring it back, and the cluster would be left with none",
			"Install the operator again, at version "+cluster.Text(t.Installation.TektonConfig, "status", "version")+
				", and then run this again."))
	}
	return err
}

func proxyWebhook(namespace string) Ref {
	return cluster.NewKey(deploymentKind, namespace, owner.ProxyWebhook)
}

// restoreOperatorObjects first frees the Leases of the proxy webhook. Its certificate comes back empty,
// and it writes a new one only as leader.
func restoreOperatorObjects(ctx context.Context, r *run) error {
	if proxy := r.journal.before[proxyWebhook(r.installation.Namespace)]; proxy != nil {
		if err := releaseLeases(ctx, r.editor, objectList{proxy}); err != nil {
			return err
		}
	}
	return restoreRecorded(ctx, r, false)
}

// restoreWebhooks gives the proxy webhook's configurations, which fail closed, the CA of a pod that serves.
// Without one they get no rules, and that pod writes both when it can.
func restoreWebhooks(ctx context.Context, r *run) error {
	var served []map[string]any
	for ref, configuration := range r.journal.before {
		for _, webhook := range cluster.Items(configuration.Object, "webhooks") {
			config := &unstructured.Unstructured{Object: webhook}
			if isOperatorWebhook(ref) && cluster.Text(config, "clientConfig", "service", "name") == owner.ProxyWebhook &&
				cluster.Text(config, "clientConfig", "caBundle") != "" {
				served = append(served, webhook)
			}
		}
	}
	if r.journal.before[proxyWebhook(r.installation.Namespace)] != nil {
		if err := r.awaitRollout(ctx, proxyWebhook(r.installation.Namespace)); err != nil {
			return err
		}
	}
	if served != nil {
		authority, err := awaitProxyCertificate(ctx, r)
		if err != nil {
			return err
		}
		for _, webhook := range served {
			if webhook["clientConfig"].(map[string]any)["caBundle"] = authority; authority == "" {
				delete(webhook, "rules")
			}
		}
	}
	return restoreRecorded(ctx, r, true)
}

// awaitProxyCertificate returns the CA of the proxy webhook, in base 64. Without waiting it may be "".
func awaitProxyCertificate(ctx context.Context, r *run) (authority string, err error) {
	ref := cluster.NewKey(secretKind, r.installation.Namespace, "proxy-webhook-certs")
	err = r.editor.Await(ctx, func(ctx context.Context) (string, error) {
		secret, err := r.editor.Get(ctx, ref)
		if secret != nil {
			authority = cluster.Text(secret, "data", "ca-cert.pem")
		}
		if authority == "" && !r.options.NoWait {
			return "the proxy webhook to write its certificate into " + ref.String(), err
		}
		return "", err
	})
	if err != nil {
		return "", err
	}
	// The pod reads the Secret from its cache.
	return authority, cluster.Sleep(ctx, cluster.AdmissionDelay)
}

// awaitOperator waits for the operator's Leases and webhook. Its Deployments prove nothing, because they have no
// readiness probe, and the TektonConfig stays Ready even while no operator runs.
func awaitOperator(ctx context.Context, r *run) error {
	if r.options.NoWait {
		return nil
	}
	var deployments objectList
	err := r.editor.Await(ctx, func(ctx context.Context) (string, error) {
		operator, err := findOperator(ctx, r.editor)
		deployments = operator.ofKind(deploymentKind).running()
		if err != nil || len(deployments) >= max(1, len(r.journal.installerObjects().ofKind(deploymentKind))) {
			return "", err
		}
		return approveInstallPlan(ctx, r, operator.ofKind(subscriptionKind))
	})
	if err == nil {
		err = r.awaitRollout(ctx, cluster.KeysOf(deployments)...)
	}
	if err != nil || !r.journal.operatorLed() {
		return err
	}
	return r.editor.Await(ctx, func(ctx context.Context) (string, error) { return notWorking(ctx, r, deployments) })
}

// operatorLed reports whether the operator held Leases when it was stopped, and so can be expected to again.
func (j *journal) operatorLed() bool { return len(j.installerObjects().ofKind(leaseKind)) > 0 }

// notWorking names what a running operator has yet to do.
func notWorking(ctx context.Context, r *run, deployments objectList) (string, error) {
	for _, held := range r.journal.installerObjects().ofKind(leaseKind) {
		lease, err := r.editor.Get(ctx, cluster.KeyOf(held))
		leads := false
		if lease != nil {
			leads, err = holderRuns(ctx, r.editor, lease)
		}
		if err != nil || !leads {
			return "the operator to take " + cluster.KeyOf(held).String(), err
		}
	}
	resources, err := operatorResources(ctx, r.editor)
	if i := slices.IndexFunc(resources, func(r resource) bool { return r.deleted && r.passing }); i >= 0 {
		return "the operator to replace " + resources[i].String(), err
	}
	if err != nil || !slices.ContainsFunc(deployments, func(d *unstructured.Unstructured) bool {
		return strings.HasSuffix(d.GetName(), "-webhook")
	}) {
		return "", err
	}
	if refusal := r.editor.DryRunUpdate(ctx, tektonConfigRef); refusal != nil {
		//nolint:nilerr // It is waited for.
		return "the operator's webhook to admit the TektonConfig: " + refusal.Error(), nil
	}
	return "", nil
}

// approveInstallPlan lets OLM install the operator that ran before, where a Subscription needs approval. An InstallPlan
// covers every Subscription of its namespace, so one that holds anything else is left to the user.
func approveInstallPlan(ctx context.Context, r *run, subscriptions objectList) (pending string, _ error) {
	for _, subscription := range subscriptions {
		name := cluster.Text(subscription, "status", "installPlanRef", "name")
		if name == "" {
			continue
		}
		ref := cluster.NewKey(schema.GroupKind{Group: olmGroup, Kind: "InstallPlan"}, subscription.GetNamespace(), name)
		plan, err := r.editor.Get(ctx, ref)
		if plan == nil {
			return ref.String(), err
		}
		approved, _, _ := unstructured.NestedBool(plan.Object, "spec", "approved")
		versions, _, _ := unstructured.NestedStringSlice(plan.Object, "spec", "clusterServiceVersionNames")
		ran := func(version string) bool {
			return r.journal.operator[cluster.NewKey(csvKind, ref.Namespace, version)] != nil &&
				version == cluster.Text(subscription, "spec", "startingCSV")
		}
		switch {
		case cluster.Text(plan, "status", "phase") == "Failed":
			return fmt.Sprintf("OLM, whose %s has failed: %s", ref, cluster.Text(plan, "status", "message")), nil
		case approved:
		case len(versions) == 1 && ran(versions[0]):
			r.options.Progress.Step("Approving %s, which installs %s again and nothing else", ref, versions[0])
			return ref.String(), r.editor.Merge(ctx, ref, map[string]any{"spec": map[string]any{"approved": true}})
		default:
			return fmt.Sprintf("you to approve %s, "+
				"which installs %s: oc patch installplan %s -n %s --type=merge -p '{\"spec\": {\"approved\": true}}'",
				ref, strings.Join(versions, " and "), ref.Name, ref.Namespace), nil
		}
	}
	return "OLM to install the operator", nil
}
