package prune

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	codeInvalidAnnotation = finding.Define("PruneAnnotationInvalid", finding.Warning,
		"A namespace has an operator.tekton.dev/prune.* annotation that makes no sense, so nothing is pruned there.")
	codeNotStored = finding.Define("PruneNotStored", finding.Warning,
		"Old runs stay, because Results has marked them or a part of them as not stored, and they would be lost.")
	codeUnseen = finding.Define("PruneCustomRunsUnseen", finding.Warning,
		"Old PipelineRuns stay, because they have CustomRuns and the account may not see whether those have finished.")
	codeHeld = finding.Define("PruneHeld", finding.Warning,
		"Runs were deleted, but finalizers keep them from going.")
	codeFailed = finding.Define("PruneFailed", finding.Error,
		"The runs of a namespace could not be listed or deleted.")
)
