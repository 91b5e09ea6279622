package takeover

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

func TestUndoKeepsALaterSchedulerWhileRunsWait(t *testing.T) {
	kueueCRDs := recording.Read(t, "1.23.1/scheduler/prerequisites.yaml")
	withKueue := func(t testing.TB) (*unstructured.Unstructured, release.Objects) {
		csv, objects := recording.Model("1.23.1", "profile: lite")(t)
		return csv, append(objects, kueueCRDs...)
	}
	s := newTestCluster(t, withKueue, recording.Options{}, controlplane.Options{})
	s.cluster.MustApply(t, `{apiVersion: tekton.dev/v1, kind: PipelineRun, spec: {pipelineRef: {name: a}},
		metadata: {namespace: team-a, name: waits, labels: {kueue.x-k8s.io/queue-name: pipelines-queue}}}`)
	s.osp(append(apply, "--set=scheduler.enabled=true,catalog.enabled=false")...)
	s.refuses("TakeoverSchedulerRunning", migrate("--undo")...)
	s.kubectl("delete", "-n", "team-a", "pipelinerun/waits")
	s.osp(migrate("--undo")...)
	s.isGivenBack()
}
