package migrate

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// RunRetention says in one sentence which runs effective values let any component delete.
func RunRetention(v values.Values) string {
	pruner := Retention(v.Pruner)
	if !*v.Pruner.Enabled && len(OtherDeleters(v)) > 0 {
		pruner = "no pruner runs"
	}
	parts := append([]string{pruner}, OtherDeleters(v)...)
	if *v.Results.Enabled {
		records := "Results keeps its records for " + *v.Results.Retention.MaxAge
		for _, policy := range v.Results.Retention.Policies {
			records += fmt.Sprintf(", or %s by the policy %s", *policy.Retention, *policy.Name)
		}
		parts = append(parts, records)
	}
	return strings.Join(parts, "; ")
}

// OtherDeleters says which runs are deleted by other components than a pruner, in one clause for each.
func OtherDeleters(v values.Values) (clauses []string) {
	if deletes := watcherRetention(v); deletes != "" {
		clauses = append(clauses, deletes)
	}
	if pac := v.PipelinesAsCode; *pac.Enabled && *pac.Settings.KeepRuns.Default > 0 {
		clauses = append(clauses, fmt.Sprintf("Pipelines as Code keeps the newest %d of each of its PipelineRuns",
			*pac.Settings.KeepRuns.Default))
	}
	return clauses
}

// watcherRetention follows the flags of the Results watcher, which deletes the runs that it has stored.
func watcherRetention(v values.Values) string {
	deletion := v.Results.Archive.Deletion
	arguments := append([]string{
		"-completed_run_grace_period=" + string(ptr.Deref(deletion.GracePeriod, "")),
		"-label_selector=" + ptr.Deref(deletion.LabelSelector, ""),
	}, v.Results.Watcher.Workload.ExtraArgs...)
	overrides, _ := document.From(v.Overrides) // They were read from JSON.
	for _, kind := range []string{"Deployment", "StatefulSet"} {
		containers := overrides.Get(kind+"/tekton-results-watcher", "spec", "template", "spec", "containers")
		for i := 0; containers != nil && i < len(containers.Items); i++ {
			if own := containers.Items[i]; own.TextAt("name") == "watcher" && own.Get("args") != nil {
				arguments = own.Get("args").Texts()
			}
		}
	}
	period, _ := component.Flag(arguments, "completed_run_grace_period")
	grace, err := time.ParseDuration(period)
	if !*v.Results.Enabled || period == "" || err == nil && grace == 0 {
		return ""
	}
	runs, when := "finished runs", "after "+period
	if selector, _ := component.Flag(arguments, "label_selector"); selector != "" {
		runs += " that match " + selector
	}
	if grace < 0 {
		when = "as soon as it has stored them"
	}
	return "Results deletes " + runs + " " + when
}

// Retention says in one sentence which runs the values let a pruner delete. RunRetention counts the other deleters too.
func Retention(pruner values.Pruner) string {
	switch {
	case !*pruner.Enabled:
		return "no pruner runs, so no run is deleted"
	case *pruner.Mode == values.PruneOnEvent:
		return "the event-based pruner " + eventRetention(pruner.Event)
	}
	schedule := pruner.Schedule
	when := fmt.Sprintf("on the schedule %q", *schedule.Cron)
	if *schedule.Cron == "" {
		when = "only in namespaces that have a schedule of their own"
	}
	kept := "those of the last " + schedule.Keep.String()
	if schedule.Keep.IntVal > 0 {
		kept = "the newest " + schedule.Keep.String() +
			map[bool]string{true: " of each Pipeline or Task", false: " of each namespace"}[*schedule.PerResource]
	}
	return fmt.Sprintf("finished %ss are pruned %s, keeping %s", strings.Join(schedule.Resources, "s and "), when, kept)
}

func eventRetention(event values.EventPruner) string {
	var limits []string
	if event.TTL != nil {
		limits = append(limits, "for "+string(*event.TTL))
	}
	for i, limit := range []*int32{event.HistoryLimit, event.SuccessfulHistoryLimit, event.FailedHistoryLimit} {
		if limit != nil {
			limits = append(limits,
				fmt.Sprintf("up to %d %s", *limit, []string{"of each outcome", "successful ones", "failed ones"}[i]))
		}
	}
	if limits == nil {
		limits = []string{"up to 100 of each outcome"}
	}
	kept := "keeps finished runs " + strings.Join(limits, ", and ")
	if *event.EnforcedLevel != "global" || len(event.Namespaces) > 0 {
		kept += ", or fewer where a namespace's own limits count"
	}
	return kept
}
