package prune

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	codeInvalidAnnotation = finding.Define("PruneAnnotationInvalid", finding.Warning,
		"A namespace has an operator.tekton.dev/prune.* annotation that is invalid, so nothing is pruned there.")
	codeNotStored = finding.Define("PruneNotStored", finding.Warning,
		"Old runs are kept, because Results has annotated them or one of their child runs as not stored.")
	codeUnseen = finding.Define("PruneCustomRunsUnseen", finding.Warning,
		"Old PipelineRuns are kept, because they have CustomRuns and the pruner lacks the permission to check "+
			"whether those have finished.")
	codeHeld = finding.Define("PruneHeld", finding.Warning,
		"Runs were deleted, but finalizers block their deletion.")
	codeFailed = finding.Define("PruneFailed", finding.Error,
		"The runs of a namespace could not be listed or deleted.")
)
