package migrate

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	notATektonConfig = finding.Define("NotATektonConfig", finding.Error,
		"The input holds no TektonConfig.")
	severalResources = finding.Define("SeveralTektonConfigs", finding.Error,
		"The input holds two TektonConfigs, or two ManualApprovalGates. A cluster has one of each.")
	invalidSetting = finding.Define("InvalidSetting", finding.Error,
		"A TektonConfig setting has the wrong type or an unfilled placeholder.")
	conflictingSettings = finding.Define("ConflictingSettings", finding.Error,
		"Two TektonConfig settings exclude each other.")
	// No setting gives this any more. A released code stays defined.
	_ = finding.Define("UnsupportedSetting", finding.Error,
		"The TektonConfig switches on something that the chart does not have.")

	unknownSetting = finding.Define("UnknownSetting", finding.Warning,
		"The operator ignores this unknown key, so the migration leaves it out.")
	ignoredSetting = finding.Define("IgnoredSetting", finding.Warning,
		"The operator accepts this setting but does not act on it. It is left out, because it would start to take "+
			"effect under the chart.")
	assumedDefault = finding.Define("AssumedDefault", finding.Warning,
		"The file lacks a setting that is important, and may be only part of the live object. The operator's "+
			"default is assumed.")
	doubtfulSetting = finding.Define("DoubtfulSetting", finding.Warning,
		"The setting is converted unchanged, but probably does not do what was intended.")
	changedSetting = finding.Define("ChangedSetting", finding.Warning,
		"The chart will not do exactly what the operator did with this setting.")
	settingNeedsAgent = finding.Define("SettingNeedsAgent", finding.Warning,
		"The TektonConfig asks for work that only the agent does, and agent.image is not set.")

	obsoleteSetting = finding.Define("ObsoleteSetting", finding.Note,
		"No supported version acts on this setting, so it is left out.")
	notCarried = finding.Define("SettingNotCarried", finding.Note,
		"The setting concerns something that is not installed, so it is left out.")
	addonsNotInstalled = finding.Define("AddonsNotInstalled", finding.Note,
		"The catalog does not have the community Tasks that the operator installs.")
	adaptedSetting = finding.Define("AdaptedSetting", finding.Note,
		"The setting is converted to a different form that has the same effect.")
	retentionInEffect = finding.Define("RetentionInEffect", finding.Note,
		"Says which runs will be deleted, and when. Migration never shortens retention.")
)
