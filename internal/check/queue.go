package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// DrainQueue is the remedy for runs that still need a scheduler which is about to go.
const DrainQueue = "Let new runs pass the queue, and do this again when `helm osp status` shows none in it:\n" +
	"helm osp apply --set scheduler.enabled=true,scheduler.queueNewRuns=false"

// queuedRuns also counts the runs that have started. Only the controller gives their quota back, and frees their
// Workloads.
func queuedRuns(ctx context.Context, in *Input) (finding.List, error) {
	isOurController := func(o drift.Object) bool {
		return o.Live != nil && o.Live.GetKind() == "Deployment" && o.Live.GetName() == kueue.Controller &&
			release.RefOf(o.Live) == in.Release
	}
	if *in.values().Scheduler.Enabled || !slices.ContainsFunc(in.Objects, isOurController) {
		return nil, nil
	}
	cause, err := health.InQueue(ctx, in.Cluster)
	if cause == "" {
		return nil, err
	}
	return finding.List{queuedRunsStranded.At(in.Config.Place("scheduler", "enabled"), cause, DrainQueue)}, nil
}

// queueProbe names a queue, which makes the webhook see it even in the install namespace.
var queueProbe = probe{pipelineRuns, "PipelineRun",
	"{metadata: {labels: {" + kueue.QueueLabel + ": check}}, spec: {pipelineRef: {name: check}}}"}

// queueWorks asks the webhook itself, whose pod is ready even without a configuration that it can use.
func queueWorks(ctx context.Context, in *Input) (findings finding.List, _ error) {
	scheduler := in.values().Scheduler
	if !*scheduler.Enabled {
		return nil, skipped("the scheduler is off")
	}
	place := finding.Place{Object: "Deployment/" + in.Release.Namespace + "/" + kueue.Webhook}
	logs := fmt.Sprintf("Check that its pod runs, and that nobody has edited the ConfigMap %s. Its log tells more:\n"+
		"oc -n %s logs deployment/%s", kueue.ConfigMap, in.Release.Namespace, kueue.Webhook)
	run, err := in.Cluster.Dynamic.Resource(pipelineRuns).Namespace(in.Release.Namespace).
		Create(ctx, queueProbe.object(), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	switch {
	case leavesOpen(ctx, err):
		return nil, err
	case err != nil && strings.Contains(err.Error(), "evaluate CEL"):
		findings.Add(expressionFails.At(in.Config.Place("scheduler", "expressions"),
			"a minimal PipelineRun is refused: "+err.Error(), "Test for what a run may lack, with has() or `in`."))
	case err != nil:
		findings.Add(webhookFailing.At(place, "a valid PipelineRun is refused: "+err.Error(), logs))
	case cluster.Text(run, "spec", "status") != "PipelineRunPending":
		findings.Add(webhookFailing.At(place, "a new PipelineRun is not held back, so the webhook is not in force", runApply))
	}
	inactive, err := in.inactiveQueue(ctx, scheduler.TenantClusterQueue())
	return append(findings, inactive...), err
}

func (in *Input) inactiveQueue(ctx context.Context, name string) (finding.List, error) {
	if name == "" {
		return nil, nil
	}
	object, err := in.Cluster.Lookup(ctx, kueue.ClusterQueues, "", name)
	place := finding.Place{Object: "ClusterQueue/" + name}
	if object == nil {
		if err != nil {
			return nil, err
		}
		return finding.List{
			queueInactive.At(place, "it does not exist", "Create it. If it is the chart's, run `helm osp apply`."),
		}, nil
	}
	cause := "Kueue has not looked at it"
	for _, condition := range cluster.Items(object.Object, "status", "conditions") {
		if condition["type"] != "Active" {
			continue
		}
		// An administrator may hold a queue on purpose.
		if condition["status"] == "True" || condition["reason"] == "Stopped" {
			return nil, nil
		}
		cause = fmt.Sprint(condition["message"])
	}
	return finding.List{queueInactive.At(place, cause,
		"Check that Kueue is running. On a hub, `oc describe multikueueclusters` tells why a spoke "+
			"cannot be reached.")}, nil
}
