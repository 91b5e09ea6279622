package restore

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	objectDiffers = finding.Define("RestoreDiffers", finding.Warning,
		"The cluster has an object, or a configuration, that differs from the backup's. `restore` leaves it as it is.")
	objectFailed = finding.Define("RestoreFailed", finding.Error,
		"The cluster refused an object of the backup. The other objects are restored.")
	namespaceSkipped = finding.Define("NamespaceNotRestored", finding.Warning,
		"A namespace of the backup is being deleted, or someone else has made one of that name. Nothing is put into it.")
	historySkipped = finding.Define("HistoryNotRestored", finding.Warning,
		"The backup has records, logs or runs for which this cluster has no place.")
	notInBackup = finding.Define("NotInBackup", finding.Note,
		"The backup does not hold this, so `restore` cannot bring it back.")
	databaseNotReplaced = finding.Define("DatabaseNotReplaced", finding.Error,
		"`restore --replace-database` would lose records, or the means to undo a takeover.")
)
