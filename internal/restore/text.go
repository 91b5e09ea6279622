package restore

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// String describes the plan for people.
func (p *Plan) String() string {
	header := p.restore.Archive.Header
	var text strings.Builder
	fmt.Fprintf(&text, "The backup was made on %s from %s, which ran %s.\n",
		header.Created.UTC().Format(time.DateTime+" MST"), header.Server, header.Running)
	fmt.Fprintf(&text, "Restoring it to %s will:\n", p.restore.Installation.Cluster.Config.Host)
	if p.retires {
		text.WriteString("  - stop the database that the takeover kept, and retain its volume\n")
	}
	if p.install != nil {
		fmt.Fprintf(&text, "  - apply OpenShift Pipelines %s to %s, once its keys are in place\n", p.Installs, p.Namespace)
	} else {
		fmt.Fprintf(&text, "  - leave OpenShift Pipelines in %s as it is\n", p.Namespace)
	}
	if p.takesRecords() || p.takesLogs() {
		whose := ""
		if only := p.restore.Namespaces; len(only) > 0 {
			whose = " for " + strings.Join(only, ", ")
		}
		fmt.Fprintf(&text, "  - add what Results lacks%s, out of %d records and %d log files\n", whose, p.Records, p.Logs)
	}
	if len(p.Objects) > 0 {
		text.WriteString("  - restore these objects:\n\n" + p.table())
	}
	return text.String()
}

// String describes a finished restore for people.
func (o *Outcome) String() string {
	total := map[Action]int{}
	for _, counts := range o.Objects {
		for action, count := range counts {
			total[action] += count
		}
	}
	return fmt.Sprintf("Restored %d objects, %d records and %d log files. %d objects were there already, "+
		"%d differ and stay, and %d failed.\n", total[Create]+total[Extend]+total[Replace], o.Records, o.Logs,
		total[Same], total[Differs], total[Failed])
}

func (o *Outcome) table() string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	actions := slices.DeleteFunc(slices.Clone(Actions), func(action Action) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Values(o.Objects)), func(c map[Action]int) bool {
			return c[action] > 0
		})
	})
	fmt.Fprint(columns, "    KIND")
	for _, action := range actions {
		fmt.Fprint(columns, "\t", strings.ToUpper(string(action)))
	}
	for _, kind := range slices.Sorted(maps.Keys(o.Objects)) {
		fmt.Fprint(columns, "\n    ", kind)
		for _, action := range actions {
			fmt.Fprint(columns, "\t", o.Objects[kind][action])
		}
	}
	_ = columns.Flush() // A Builder takes everything.
	return text.String() + "\n"
}
