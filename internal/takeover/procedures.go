package takeover

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
)

var (
	storeConfigStep = step{"config", "Storing the OpenShiftPipelineConfig", storeConfig}
	handOverSteps   = []step{
		{adoptStep, "Adopting the objects", adoptObjects},
		{installStep, "Installing the Helm release", installRelease},
	}
	dropReleasesStep  = step{"undo-release", "Dropping the Helm releases, and none of their objects", dropReleases}
	removeCreatedStep = step{"undo-created", "Removing what the chart added", removeCreated}

	stopOperatorSteps = []step{
		{"stop-operator", "Stopping the operator", stopOperator},
		{"remove-webhooks", "Removing the operator's own webhooks", removeOperatorWebhooks},
		{"release", "Removing the operator's owner references", releaseAll},
	}
	fromOperator = procedure{
		name: "operator", format: operatorFormat, adopt: fields.Adopt, manager: fields.Operator, stop: stopOperatorSteps,
		apply: slices.Concat([]step{storeConfigStep}, stopOperatorSteps, handOverSteps, []step{
			{retireStep, "Removing the operator's proxy webhook and pruner", retireHelpers},
			{catalogStep, "Replacing the operator's Tasks and templates with the catalog", installCatalog},
		}),
		undo: []step{
			dropReleasesStep,
			{"undo-objects", "Restoring the operator's objects", restoreOperatorObjects},
			{"undo-start-operator", "Starting the operator", startOperator},
			{"undo-webhooks", "Restoring the operator's webhooks", restoreWebhooks},
			removeCreatedStep,
			{lastUndoStep, "Waiting until the operator works", awaitOperator},
		},
		cleanup: []step{
			{"cleanup-resources", "Deleting the operator's resources", deleteResources},
			{"cleanup-crds", "Deleting the operator's CRDs and Deployments", deleteOperator},
			{remainsStep, "Deleting the operator's roles, settings and labels", deleteRemains},
			{"cleanup-console", "Telling the console where Results is", showResults},
		},
		questions: wording{
			apply: "Stop the operator and take the cluster over?", undo: "Give the cluster back to the operator?",
			cleanup: "Delete the operator's resources and CRDs?",
		},
		summaries: wording{
			undo: "The operator has the cluster again, and runs it by its TektonConfig.\n", cleanup: "The operator is gone.\n",
		},
	}

	stopMovedStep = step{"stop-moved", "Stopping the controllers that move", stopMoved}
	fromManifests = procedure{
		name: "manifests", format: manifestsFormat, manager: fields.Helm, stop: []step{stopMovedStep},
		adopt: func(live, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			return fields.AdoptApplied(withoutTracking(live), manifest)
		},
		apply: slices.Concat([]step{
			storeConfigStep,
			{"copy", "Copying the signing key, and whatever else the moving controllers mount", copyMounted},
			{"pause", "Pausing the Pipelines controller, if the resolvers move", pauseForResolvers},
			stopMovedStep,
			{"resume", "Starting the resolvers and the Pipelines controller", startResolvers},
		}, handOverSteps, []step{{catalogStep, "Installing the catalog, if the values have it", installCatalog}}),
		undo: []step{
			dropReleasesStep,
			{"undo-move", "Starting the moved controllers where they ran before", moveBack},
			{"undo-objects", "Restoring the objects", func(ctx context.Context, r *run) error {
				return restoreRecorded(ctx, r, false)
			}},
			removeCreatedStep,
			{"undo-namespace", "Removing the copies and labels, and restoring the records of the earlier " +
				"Helm release", restoreNamespace},
			{lastUndoStep, "Waiting for the pods", awaitRestored},
		},
		cleanup: []step{
			{"cleanup-moved", "Deleting the stopped workloads and the records of the earlier chart", deleteMoved},
		},
		questions: wording{
			apply: "Take this Tekton over?", undo: "Give the cluster back to the earlier install?",
			cleanup: "Delete the workloads that were stopped?",
		},
		summaries: wording{
			undo:    "Tekton runs as it was installed before.\n",
			cleanup: "The stopped workloads are gone. Their namespaces stay, with the original keys and tokens.\n",
		},
	}
)
