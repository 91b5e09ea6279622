package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Pipeline is the one check that writes. It goes through the same steps as a team's first run, and then deletes what
// it has created.
var Pipeline = Check{Name: "run", run: runPipeline,
	Description: "A run in a new namespace succeeds, and is stored and signed",
	Failure:     "A run in a new namespace did not succeed, or was not stored, signed or cleaned up",
	Needs: needs(
		need(InCluster, "", []string{"create", "get", "delete"}, "namespaces"),
		need(InCluster, "", get, "serviceaccounts"),
		need(InCluster, "", list, "pods", "events"),
		need(InCluster, "tekton.dev", []string{"create", "delete"}, "tasks", "pipelines"),
		need(InCluster, "tekton.dev", []string{"create", "get", "list", "patch", "delete"}, "pipelineruns"),
		need(InCluster, "tekton.dev", []string{"list", "patch", "delete"}, "taskruns"),
		need(InRelease, "", get, "configmaps"),
		need(InRelease, "", []string{"get", "create"}, "pods/portforward"))}

var (
	pipelines = pipelineRuns.GroupVersion().WithResource("pipelines")
	taskRuns  = pipelineRuns.GroupVersion().WithResource("taskruns")
)

// A cluster may forbid inline specs. The step needs only the shell image, which every run pulls anyway.
const (
	testTask     = `spec: {steps: [{name: check, image: %q, command: [sh, -c, "true"]}]}`
	testPipeline = `spec: {tasks: [{name: check, taskRef: %s}]}`
	byName       = `{name: %s}`
	byResolver   = `{resolver: cluster, params: [{name: kind, value: task}, {name: name, value: %s}, ` +
		`{name: namespace, value: %s}]}`
	testRun   = `spec: {pipelineRef: {name: %s}, taskRunTemplate: {serviceAccountName: %q}}`
	inlineRun = `spec: {taskRunTemplate: {serviceAccountName: %q},
  pipelineSpec: {tasks: [{name: check, taskSpec: {steps: [{name: check, image: %q, command: [sh, -c, "true"]}]}}]}}`
)

const mendOthers = "Remove that cause, and whatever the other checks report."

// smokeTest is one test run.
type smokeTest struct {
	*Input
	deadline time.Time
	// namespace is where it runs, and account is its ServiceAccount, or "" for the default one.
	namespace, account string
	// made is what has to be deleted, in the order of creation.
	made []made
	// run is the latest PipelineRun that was made from runSpec.
	run      *unstructured.Unstructured
	runSpec  string
	findings finding.List
}

type made struct {
	resource schema.GroupVersionResource
	object   metav1.Object
}

func runPipeline(ctx context.Context, in *Input) (_ finding.List, err error) {
	if *in.values().Pipelines.Features.VerificationNoMatchPolicy == "fail" {
		return nil, skipped("pipelines.features.verificationNoMatchPolicy lets no unsigned Task run")
	}
	t := &smokeTest{Input: in, deadline: in.deadline}
	if in.options.RunWait > 0 {
		t.deadline = time.Now().Add(in.options.RunWait)
	}
	for _, step := range []func(context.Context) error{
		t.enter, t.awaitServiceAccount, t.start, t.awaitRun, t.injected, t.awaitRecord, t.awaitSignature,
	} {
		if err = step(ctx); err != nil || t.findings.HasErrors() {
			break
		}
	}
	t.cleanUp(ctx)
	if cluster.IsTransient(err) {
		// Returning it as an error would make the caller repeat the whole run.
		return append(t.findings, runFailed.At(finding.Place{}, err.Error(), mendOthers)), nil
	}
	return t.findings, err
}

func (t *smokeTest) say(format string, args ...any) {
	if t.options.Step != nil {
		t.options.Step(format, args...)
	}
}

// await polls until the deadline, or for patience if that is sooner. It returns false if the time ran out.
func (t *smokeTest) await(
	ctx context.Context, patience time.Duration, try func(context.Context) (bool, error),
) (bool, error) {
	err := cluster.Poll(ctx, time.Second/2, min(time.Until(t.deadline), patience), try)
	if errors.Is(err, cluster.ErrTimeout) {
		return false, nil
	}
	return err == nil, err
}

// create makes an object. A refusal is a finding, and then the object is nil.
func (t *smokeTest) create(ctx context.Context, p probe) (*unstructured.Unstructured, error) {
	object, err := t.Cluster.Dynamic.Resource(p.resource).Namespace(t.namespace).
		Create(ctx, p.object(), metav1.CreateOptions{})
	switch {
	case err == nil:
		t.made = append(t.made, made{p.resource, object})
		return object, nil
	case cluster.IsDenied(err) || ctx.Err() != nil:
		return nil, err
	}
	t.findings.Add(runFailed.At(finding.Place{}, fmt.Sprintf("its %s was refused: %v", p.kind, err), mendOthers))
	return nil, nil
}

func (t *smokeTest) start(ctx context.Context) error {
	shell := ""
	for _, workload := range t.Target.Objects.OfKind("Deployment", "StatefulSet") {
		if image := release.ImagesOf(workload)["-shell-image"]; image != "" {
			shell = image
		}
	}
	if t.account != "" && len(t.values().Pipelines.Features.ForbiddenInlineSpecs) == 0 {
		// A user who may not create namespaces may have no permission here except to create runs.
		t.runSpec = fmt.Sprintf(inlineRun, t.account, shell)
		return t.createRun(ctx)
	}
	task, err := t.create(ctx, probe{tasks, "Task", fmt.Sprintf(testTask, shell)})
	if task == nil {
		return err
	}
	reference := fmt.Sprintf(byName, task.GetName())
	if t.resolves() {
		reference = fmt.Sprintf(byResolver, task.GetName(), t.namespace)
	}
	pipeline, err := t.create(ctx, probe{pipelines, "Pipeline", fmt.Sprintf(testPipeline, reference)})
	if pipeline == nil {
		return err
	}
	t.runSpec = fmt.Sprintf(testRun, pipeline.GetName(), t.account)
	return t.createRun(ctx)
}

func (t *smokeTest) createRun(ctx context.Context) (err error) {
	t.run, err = t.create(ctx, probe{pipelineRuns, "PipelineRun", t.runSpec})
	return err
}

// resolves reports whether the cluster resolver may read a Task of the run's namespace.
func (t *smokeTest) resolves() bool {
	resolver := t.values().Pipelines.Resolvers.Cluster
	allowed := len(resolver.AllowedNamespaces) == 0 || slices.Contains(resolver.AllowedNamespaces, t.namespace)
	blocked := slices.Contains(resolver.BlockedNamespaces, t.namespace) || slices.Contains(resolver.BlockedNamespaces, "*")
	return *resolver.Enabled && t.runs("tekton-pipelines-remote-resolvers") && allowed && !blocked
}

// injected checks that the agent's webhook has handled the pod, in a namespace that cannot have opted out.
func (t *smokeTest) injected(ctx context.Context) error {
	if v := t.values(); !v.HasAgent() || !*v.Tenants.Injection.Enabled || !t.ownsNamespace() {
		return nil
	}
	pods, err := t.Cluster.Kube.CoreV1().Pods(t.namespace).List(ctx, partsOf(t.run))
	if err != nil {
		return err
	}
	for _, pod := range pods.Items {
		if !slices.ContainsFunc(pod.Spec.Containers[0].Env, func(v corev1.EnvVar) bool { return v.Name == "SSL_CERT_DIR" }) {
			t.findings.Add(runFailed.At(placeOf(t.run),
				"its pod did not get the proxy settings and the CAs from the agent's webhook", runApply))
		}
	}
	return nil
}
