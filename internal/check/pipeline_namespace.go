package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// enter chooses or creates the namespace for the run.
func (t *smokeTest) enter(ctx context.Context) error {
	if t.namespace = t.options.RunNamespace; t.namespace != "" {
		return nil
	}
	namespace, err := t.Cluster.Kube.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: "helm-osp-check-", Labels: map[string]string{"openshift-pipelines.org/check": "true"},
	}}, metav1.CreateOptions{FieldManager: cluster.FieldManager})
	if cluster.IsDenied(err) {
		t.namespace, t.account = t.Release.Namespace, "default"
		t.findings.Add(runNarrowed.At(finding.Place{},
			"you may not create a namespace, so the run is in the install namespace",
			"To test a team's path, name its namespace with --run-namespace."))
		return nil
	} else if err != nil {
		return fmt.Errorf("creating a namespace for the run: %w", err)
	}
	t.namespace, t.made = namespace.Name, append(t.made, made{namespaces, namespace})
	return nil
}

func (t *smokeTest) ownsNamespace() bool { return len(t.made) > 0 && t.made[0].resource == namespaces }

// RunServiceAccount returns the ServiceAccount of a run that names none.
func (in *Input) RunServiceAccount() string {
	if defaults := in.Target.Objects.Find("ConfigMap", "config-defaults"); defaults != nil {
		return cmp.Or(cluster.Text(defaults, "data", "default-service-account"), "default")
	}
	return "default"
}

// awaitServiceAccount waits for the ServiceAccount, since Tekton fails a run at once without it.
func (t *smokeTest) awaitServiceAccount(ctx context.Context) error {
	if !t.ownsNamespace() {
		return nil
	}
	account, v, patience := t.RunServiceAccount(), t.values(), 15*time.Second
	byAgent := account == tenant.ServiceAccountName && v.HasAgent() && *v.Tenants.ServiceAccount.Enabled
	if byAgent {
		patience = time.Minute
	}
	t.say("Waiting for the new namespace %s to get the ServiceAccount %s", t.namespace, account)
	exists, err := t.await(ctx, patience, func(ctx context.Context) (bool, error) {
		found, err := t.Cluster.Lookup(ctx, corev1.SchemeGroupVersion.WithResource("serviceaccounts"), t.namespace, account)
		return found != nil, err
	})
	if err != nil {
		return err
	}
	cause := fmt.Sprintf("a new namespace does not get the ServiceAccount %s, so a team's first run fails", account)
	switch {
	case exists && byAgent:
		// Its binding to the SCC is written next, and takes a moment to reach admission.
		return cluster.Sleep(ctx, cluster.AdmissionDelay)
	case exists:
	case byAgent:
		t.findings.Add(runFailed.At(finding.Place{Object: "Namespace/" + t.namespace}, cause,
			fmt.Sprintf("Check that the agent is running: oc -n %s logs -l "+
				"app.kubernetes.io/name=openshift-pipelines-agent", t.Release.Namespace)))
	default:
		t.findings.Add(runFailed.At(t.Config.Place("pipelines", "defaults", "serviceAccount"), cause,
			"Remove this value or, for the ServiceAccount pipeline, add the agent with `helm osp apply --agent`. "+
				"If you set each namespace up yourself, test one of them with --run-namespace."))
	}
	return nil
}

// cleanUp deletes by UID what the test run has made, also after an interrupt.
func (t *smokeTest) cleanUp(interruptible context.Context) {
	ctx := context.WithoutCancel(interruptible)
	for _, m := range slices.Backward(t.made) {
		err := t.Cluster.Dynamic.Resource(m.resource).Namespace(m.object.GetNamespace()).
			Delete(ctx, m.object.GetName(), *metav1.NewPreconditionDeleteOptions(string(m.object.GetUID())))
		// What is in the test run's own namespace goes with that.
		if err != nil && !cluster.IsAbsent(err) && (m.resource == namespaces || !t.ownsNamespace()) {
			t.findings.Add(runLeftBehind.At(finding.Place{}, err.Error(),
				fmt.Sprintf("Delete it: oc -n %s delete %s %s", t.namespace, m.resource.Resource, m.object.GetName())))
		}
	}
	for _, m := range t.made {
		if m.resource == pipelineRuns && t.findings.HasErrors() {
			t.dropFinalizers(ctx, taskRuns, partsOf(m.object))
			t.dropFinalizers(ctx, pipelineRuns, metav1.ListOptions{FieldSelector: "metadata.name=" + m.object.GetName()})
		}
	}
	if t.ownsNamespace() && interruptible.Err() == nil {
		t.say("Deleting the namespace %s", t.namespace)
		// The deletion continues by itself, so a timeout is not a failure.
		_, _ = t.await(interruptible, 20*time.Second, func(ctx context.Context) (bool, error) {
			namespace, err := t.Cluster.Lookup(ctx, namespaces, "", t.namespace)
			return namespace == nil, err
		})
	}
}

// dropFinalizers lets the test run's runs go, even if Results or Chains is broken. If it fails, the runs stay until
// those components work again.
func (t *smokeTest) dropFinalizers(
	ctx context.Context, resource schema.GroupVersionResource, selection metav1.ListOptions,
) {
	for run, err := range t.Cluster.Each(ctx, resource, t.namespace, selection) {
		if runs := t.Cluster.Metadata.Resource(resource).Namespace(t.namespace); err == nil {
			// Delete first: a controller can add its finalizer back to a run that is not being deleted.
			_ = runs.Delete(ctx, run.Name, *metav1.NewPreconditionDeleteOptions(string(run.UID)))
			_, _ = runs.Patch(ctx, run.Name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`),
				metav1.PatchOptions{})
		}
	}
}
