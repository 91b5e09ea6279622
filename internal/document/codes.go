package document

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

// The ways in which a file can be unreadable.
var (
	InvalidSyntax = finding.Define("InvalidSyntax", finding.Error, "The file is not valid YAML or JSON.")
	DuplicateKey  = finding.Define("DuplicateKey", finding.Error,
		"A map has the same key twice, so one of its values would be lost.")
	InputTooLarge = finding.Define("InputTooLarge", finding.Error,
		"The input is larger than 16 MiB, has too many entries, is nested too deeply, or has YAML aliases that "+
			"expand too far.")
)
