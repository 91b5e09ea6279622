package values

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

// What loading a configuration can find.
var (
	NotAConfiguration = finding.Define("NotAConfiguration", finding.Error,
		"The file is neither the chart's values nor one OpenShiftPipelineConfig.")
	EmptyConfiguration = finding.Define("EmptyConfiguration", finding.Warning,
		"The file is empty. If all files are, it is an error for apply, check --pre, prune and tenants sync.")
	InvalidSet = finding.Define("InvalidSet", finding.Error,
		"A --set flag cannot be parsed.")
	UnknownKey = finding.Define("UnknownKey", finding.Error,
		"The values hold a key that the chart does not have.")
	InvalidValue = finding.Define("InvalidValue", finding.Error,
		"A value has the wrong type, form or range.")
	MissingValue = finding.Define("MissingValue", finding.Error,
		"A value is absent that another one needs.")
	ConflictingValues = finding.Define("ConflictingValues", finding.Error,
		"Values that are each valid do not go together.")
	DeprecatedValue = finding.Define("DeprecatedValue", finding.Note,
		"The setting works, but its component is going to drop it.")
	IneffectiveValue = finding.Define("IneffectiveValue", finding.Warning,
		"The value is valid, but what it asks for will not happen.")
	IncompleteSetting = finding.Define("IncompleteSetting", finding.Note,
		"The value mostly needs a second one, which is not set.")
	UnfilledPlaceholder = finding.Define("UnfilledPlaceholder", finding.Warning,
		"A text holds what looks like a template's placeholder. It is a note where the text may be a template of its own.")
	IgnoredDocument = finding.Define("IgnoredDocument", finding.Note,
		"The file holds other documents beside the configuration. It is a warning where they hold settings.")
	InlineCredential = finding.Define("InlineCredential", finding.Error,
		"A credential is written out, where it must be in a Secret.")
	PossibleCredential = finding.Define("PossibleCredential", finding.Warning,
		"A value looks like a credential. Values end up in Git, in the release and in the OpenShiftPipelineConfig.")
)
