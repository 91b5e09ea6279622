package values

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

// What loading a configuration can find.
var (
	NotAConfiguration = finding.Define("NotAConfiguration", finding.Error,
		"The file is neither a values file nor a single OpenShiftPipelineConfig.")
	EmptyConfiguration = finding.Define("EmptyConfiguration", finding.Warning,
		"The file is empty. If all files are empty, this is an error for `apply`, `check --pre`, `prune` and "+
			"`tenants sync`.")
	InvalidSet = finding.Define("InvalidSet", finding.Error,
		"A --set flag cannot be parsed.")
	UnknownKey = finding.Define("UnknownKey", finding.Error,
		"The values hold a key that the chart does not have.")
	InvalidValue = finding.Define("InvalidValue", finding.Error,
		"A value has the wrong type, form or range.")
	MissingValue = finding.Define("MissingValue", finding.Error,
		"A value is missing that another value requires.")
	ConflictingValues = finding.Define("ConflictingValues", finding.Error,
		"Two values are each valid, but cannot be combined.")
	DeprecatedValue = finding.Define("DeprecatedValue", finding.Note,
		"The setting works, but its component is going to drop it.")
	IneffectiveValue = finding.Define("IneffectiveValue", finding.Warning,
		"The value is valid, but what it asks for will not happen.")
	IncompleteSetting = finding.Define("IncompleteSetting", finding.Note,
		"The value usually needs a second value, which is not set.")
	UnfilledPlaceholder = finding.Define("UnfilledPlaceholder", finding.Warning,
		"A string contains what looks like a template's placeholder. This is only a note where the string may be "+
			"meant as a template.")
	IgnoredDocument = finding.Define("IgnoredDocument", finding.Note,
		"The file holds other documents beside the configuration, which are ignored. This is a warning if they "+
			"hold settings.")
	InlineCredential = finding.Define("InlineCredential", finding.Error,
		"A credential is written into the configuration, but must be in a Secret.")
	PossibleCredential = finding.Define("PossibleCredential", finding.Warning,
		"A value looks like a credential. Values end up in Git, in the Helm release and in the "+
			"OpenShiftPipelineConfig.")
)
