// Package prune deletes old PipelineRuns and TaskRuns, as the operator's
// CronJobs did with `tkn delete --keep`.
package prune

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const annotationPrefix = "operator.tekton.dev/prune."

// Policy says when a namespace is pruned, and what stays.
type Policy struct {
	// Schedule is in cron's notation. While it is empty, nothing is pruned.
	Schedule               string
	PipelineRuns, TaskRuns bool
	// Keep is a number of runs, and KeepSince an age. Zero means unset. A run stays if either keeps it.
	Keep      int
	KeepSince time.Duration
	// PerResource counts the runs of each Pipeline and Task by themselves.
	PerResource bool
	// Deadline is how late a scheduled pruning may start. Zero means no limit.
	Deadline time.Duration
}

// PolicyOf takes the cluster's policy from effective values, and reports whether they prune on a schedule.
func PolicyOf(v values.Values) (policy Policy, on bool) {
	schedule := v.Pruner.Schedule
	policy = Policy{
		Schedule: string(*schedule.Cron), PerResource: *schedule.PerResource,
		PipelineRuns: slices.Contains(schedule.Resources, "pipelinerun"),
		TaskRuns:     slices.Contains(schedule.Resources, "taskrun"),
	}
	if schedule.Keep.Type == intstr.Int {
		policy.Keep = int(schedule.Keep.IntVal)
	} else {
		// An invalid duration gives zero, which deletes nothing.
		policy.KeepSince, _ = time.ParseDuration(schedule.Keep.StrVal)
	}
	policy.Deadline, _ = time.ParseDuration(string(ptr.Deref(schedule.StartingDeadline, "")))
	return policy, *v.Pruner.Enabled && *v.Pruner.Mode == values.PruneOnSchedule
}

// String says which runs are kept, and when the others are deleted.
func (p Policy) String() string {
	var kinds, limits []string
	if p.PipelineRuns {
		kinds = append(kinds, "PipelineRuns")
	}
	if p.TaskRuns {
		kinds = append(kinds, "TaskRuns")
	}
	if p.Keep > 0 {
		limits = append(limits, "the newest "+strconv.Itoa(p.Keep))
	}
	if p.KeepSince > 0 {
		limits = append(limits, "those younger than "+strings.TrimSuffix(p.KeepSince.String(), "0s"))
	}
	if p.Schedule == "" || kinds == nil || limits == nil {
		return "not pruned"
	}
	if p.PerResource {
		kinds[len(kinds)-1] += " of each Pipeline or Task"
	}
	return fmt.Sprintf("%s: %s, at %q", strings.Join(kinds, " and "), strings.Join(limits, " and "), p.Schedule)
}

// Due reports whether a scheduled time has come after since, and is still within the deadline.
func (p Policy) Due(since, now time.Time) bool {
	schedule, err := ParseSchedule(p.Schedule)
	if err != nil {
		return false
	}
	if p.Deadline > 0 && now.Sub(since) > p.Deadline {
		since = now.Add(-p.Deadline)
	}
	next := schedule.Next(since)
	if every, isInterval := schedule.(cron.ConstantDelaySchedule); isInterval {
		// The cron library counts an interval from the time given. That time advances every minute, so a longer
		// interval would never be due.
		next = since.Truncate(every.Delay).Add(every.Delay)
	}
	return !next.IsZero() && !next.After(now)
}

// ParseSchedule reads a schedule as a CronJob does. Times are in UTC.
func ParseSchedule(text string) (cron.Schedule, error) {
	// CronJobs refuse a time zone here too, and the parser panics on one that stands alone.
	if strings.Contains(strings.ToUpper(text), "TZ=") {
		return nil, errors.New("a schedule is in UTC and takes no time zone")
	}
	return cron.ParseStandard("TZ=UTC " + text)
}

// For applies a namespace's annotations to the cluster's policy. The result has no schedule if the namespace is not
// pruned. There are findings if the reason is an invalid annotation.
func (p Policy) For(namespace metav1.Object) (Policy, finding.List) {
	var findings finding.List
	refuse := func(key string, err error) {
		findings.Add(codeInvalidAnnotation.At(finding.Place{Object: "Namespace/" + namespace.GetName(), Path: key},
			fmt.Sprintf("%.80q: %v; nothing is pruned in this namespace", namespace.GetAnnotations()[key], err),
			"Correct the annotation, or remove it."))
	}
	own := overrides{Policy: p}
	for _, key := range slices.Sorted(maps.Keys(namespace.GetAnnotations())) {
		if name, ours := strings.CutPrefix(key, annotationPrefix); ours {
			if err := own.set(name, namespace.GetAnnotations()[key]); err != nil {
				refuse(key, err)
			}
		}
	}
	if own.skip {
		return Policy{}, nil
	}
	policy := own.resolve()
	if len(findings) == 0 && own.strategy != "" && policy.Keep == 0 && policy.KeepSince == 0 {
		refuse(annotationPrefix+"strategy", fmt.Errorf("it needs %s%s as well", annotationPrefix, own.strategy))
	}
	if len(findings) > 0 {
		return Policy{}, findings
	}
	return policy, nil
}

// overrides is a policy to which annotations are being applied.
type overrides struct {
	Policy
	skip     bool
	strategy string
	// ownKeep and ownKeepSince tell the namespace's values from the cluster's.
	ownKeep, ownKeepSince bool
}

// set is as lenient as the operator about case and spaces, and no more: a value
// that kept the operator from pruning must not start deletions here.
func (o *overrides) set(name, raw string) (err error) {
	value := strings.ToLower(strings.TrimSpace(raw))
	switch name {
	case "skip":
		return setSwitch(&o.skip, value)
	case "prune-per-resource":
		return setSwitch(&o.PerResource, value)
	case "schedule":
		o.Schedule = value
		if _, err := ParseSchedule(value); err != nil {
			return fmt.Errorf(`expected a schedule such as "0 8 * * *" (%w)`, err)
		}
	case "keep":
		o.ownKeep = true
		o.Keep, err = positive(raw, "runs")
	case "keep-since":
		var minutes int
		o.ownKeepSince = true
		minutes, err = positive(raw, "minutes")
		// A Duration ends at 292 years, and would wrap around to the past.
		o.KeepSince = min(time.Duration(minutes), math.MaxInt64/time.Minute) * time.Minute
	case "strategy":
		o.strategy = value
		if value != "" && value != "keep" && value != "keep-since" {
			return errors.New("expected keep or keep-since")
		}
	case "resources":
		if value != "" {
			return o.SetResources(strings.FieldsFunc(value, func(r rune) bool { return r == ',' }))
		}
	default:
		return errors.New("the known annotations are prune. followed by skip, schedule, keep, keep-since, strategy, " +
			"resources or prune-per-resource")
	}
	return err
}

// resolve decides between count and age. Given both, tkn goes by the count
// alone. That is right where the count is the namespace's and the age only
// inherited; but a namespace that names an age must not lose younger runs.
func (o *overrides) resolve() Policy {
	policy := o.Policy
	switch {
	case o.strategy == "keep-since":
		policy.Keep = 0
	case o.strategy == "keep", o.ownKeep && !o.ownKeepSince:
		policy.KeepSince = 0
	}
	return policy
}

// SetResources chooses the kinds to prune, by any of their names in kubectl.
func (p *Policy) SetResources(names []string) error {
	p.PipelineRuns, p.TaskRuns = false, false
	for _, name := range names {
		switch strings.TrimSpace(name) {
		case "pipelinerun", "pipelineruns", "pr":
			p.PipelineRuns = true
		case "taskrun", "taskruns", "tr":
			p.TaskRuns = true
		default:
			return errors.New("expected pipelinerun, taskrun, or both with a comma between")
		}
	}
	return nil
}

func setSwitch(target *bool, value string) error {
	switch value {
	case "":
	case "true", "false":
		*target = value == "true"
	default:
		return errors.New("expected true or false")
	}
	return nil
}

func positive(text, unit string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil || n == 0 {
		return 0, fmt.Errorf("expected a whole number of %s, from 1 to %d", unit, uint32(math.MaxUint32))
	}
	return int(min(n, math.MaxInt32)), nil
}
