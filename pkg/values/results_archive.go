package values

// Archive says what the Results watcher stores, and which runs it deletes afterwards.
type Archive struct {
	// Also store runs that have not finished yet. On by default.
	IncompleteRuns *bool `json:"incompleteRuns,omitzero" key:"disable_storing_incomplete_runs" as:"not"`
	// Store the Events of runs. Off by default.
	Events *bool `json:"events,omitzero" key:"store_event"`
	// Send logs to the API. The default follows `results.logs`.
	Logs *bool `json:"logs,omitzero" key:"logs_api"`
	// Put a time before each line of a log. Off by default.
	LogTimestamps *bool `json:"logTimestamps,omitzero" key:"logs_timestamps"`
	// The labels of a run to copy into its summary. Defaults to `tekton.dev/pipeline`.
	SummaryLabels []string `json:"summaryLabels,omitzero" key:"summary_labels"`
	// The annotations of a run to copy into its summary.
	SummaryAnnotations []string `json:"summaryAnnotations,omitzero" key:"summary_annotations"`
	// Annotate each run with the names of its records. On by default.
	AnnotateRuns *bool `json:"annotateRuns,omitzero" key:"disable_crd_update" as:"not"`
	// How long the deletion of a run waits for it to be stored. Defaults to 10m.
	StoreDeadline *Duration `json:"storeDeadline,omitzero" key:"store_deadline"`
	// How long a finished TaskRun waits for the log forwarder. Defaults to 150s.
	ForwardBuffer *Duration `json:"forwardBuffer,omitzero" key:"forward_buffer"`
	// How long storing one log may take. Defaults to 5m.
	LogTimeout *Duration `json:"logTimeout,omitzero" key:"update_log_timeout"`
	// How long storing one run may take. Defaults to 30s.
	ReconcileTimeout *Duration `json:"reconcileTimeout,omitzero" key:"dynamic_reconcile_timeout"`
	// When to look again at a run that may not be deleted yet. Defaults to 10m.
	RequeueInterval *Duration `json:"requeueInterval,omitzero" key:"requeue_interval"`
	// Deletion of stored runs from the cluster.
	Deletion ArchiveDeletion `json:"deletion,omitzero"`
}

// ArchiveDeletion says which stored runs the Results watcher deletes.
type ArchiveDeletion struct {
	// How long a finished run is kept. If unset or `0s`, no run is deleted. A negative duration deletes each run at
	// once.
	GracePeriod *Duration `json:"gracePeriod,omitzero" key:"completed_run_grace_period" pattern:"^(0|-?([0-9]+(\\.[0-9]+)?(ns|us|ms|s|m|h))+)$"`
	// Delete only the runs that match this label selector.
	LabelSelector *string `json:"labelSelector,omitzero" key:"label_selector"`
	// Do not delete a run that has an owner reference. On by default.
	CheckOwner *bool `json:"checkOwner,omitzero" key:"check_owner"`
}
