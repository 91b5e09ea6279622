package takeover

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
)

var fromOperator, fromManifests procedure

// The steps look their procedure up, so Go cannot initialise these in their declaration.
func init() {
	config := step{"config", "Storing the OpenShiftPipelineConfig", (*run).storeConfig}
	handOver := []step{
		{adoptStep, "Adopting the objects", (*run).adopt},
		{installStep, "Installing the Helm release", (*run).install},
	}
	dropReleases := step{"undo-release", "Dropping the Helm releases, and none of their objects", (*run).dropReleases}
	removeCreated := step{"undo-created", "Removing what the chart added", (*run).removeCreated}

	stopOperator := []step{
		{"stop-operator", "Stopping the operator", (*run).stopOperator},
		{"remove-webhooks", "Removing the operator's own webhooks", (*run).removeOperatorWebhooks},
		{"release", "Releasing every object from the operator", (*run).releaseAll},
	}
	fromOperator = procedure{
		name: "operator", format: operatorFormat, adopt: fields.Adopt, manager: fields.Operator, stop: stopOperator,
		apply: slices.Concat([]step{config}, stopOperator, handOver, []step{
			{retireStep, "Removing the operator's proxy webhook and pruner", (*run).retire},
			{catalogStep, "Replacing the operator's Tasks and templates with the catalog", (*run).installCatalog},
		}),
		undo: []step{
			dropReleases,
			{"undo-objects", "Restoring the operator's objects", (*run).restoreOperatorObjects},
			{"undo-start-operator", "Starting the operator", (*run).startOperator},
			{"undo-webhooks", "Restoring the operator's webhooks", (*run).restoreWebhooks},
			removeCreated,
			{lastUndoStep, "Waiting until the operator works", (*run).awaitOperator},
		},
		cleanup: []step{
			{"cleanup-resources", "Deleting the operator's resources", (*run).deleteResources},
			{"cleanup-crds", "Deleting the operator's CRDs and Deployments", (*run).deleteOperator},
			{remainsStep, "Deleting the operator's roles, settings and labels", (*run).deleteRemains},
			{"cleanup-console", "Telling the console where Results is", (*run).showResults},
		},
		questions: wording{
			apply: "Stop the operator and take the cluster over?", undo: "Give the cluster back to the operator?",
			cleanup: "Delete the operator's resources and CRDs?",
		},
		summaries: wording{
			undo: "The operator has the cluster again, and runs it by its TektonConfig.\n", cleanup: "The operator is gone.\n",
		},
	}

	stopMoved := step{"stop-moved", "Stopping the controllers that move", (*run).stopMoved}
	fromManifests = procedure{
		name: "manifests", format: manifestsFormat, manager: fields.Helm, stop: []step{stopMoved},
		adopt: func(live, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			return fields.AdoptApplied(withoutTracking(live), manifest)
		},
		apply: slices.Concat([]step{
			config,
			{"copy", "Copying the signing key, and what else those that move mount", (*run).copyMounted},
			{"pause", "Pausing the Pipelines controller, if the resolvers move", (*run).pauseForResolvers},
			stopMoved,
			{"resume", "Starting the resolvers and the Pipelines controller", (*run).startResolvers},
		}, handOver, []step{{catalogStep, "Installing the catalog, if the values have it", (*run).installCatalog}}),
		undo: []step{
			dropReleases,
			{"undo-move", "Starting the moved controllers where they ran before", (*run).moveBack},
			{"undo-objects", "Restoring the objects", func(r *run, ctx context.Context) error { return r.restore(ctx, false) }},
			removeCreated,
			{"undo-namespace", "Removing the copies and labels, and giving Helm its earlier records", (*run).restoreNamespace},
			{lastUndoStep, "Waiting for the pods", (*run).awaitRestored},
		},
		cleanup: []step{{"cleanup-moved", "Deleting the stopped workloads and the records of the earlier chart", (*run).deleteMoved}},
		questions: wording{
			apply: "Take this Tekton over?", undo: "Give the cluster back to the earlier install?",
			cleanup: "Delete the workloads that were stopped?",
		},
		summaries: wording{
			undo:    "Tekton runs as it was installed before.\n",
			cleanup: "The stopped workloads are gone. Their namespaces stay, with the original keys and tokens.\n",
		},
	}
}
