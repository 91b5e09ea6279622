package cli

import (
	"fmt"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/takeover"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// The forms in which migrate prints a configuration, beside the reports.
const (
	asValues report.Format = "values"
	asConfig report.Format = "config"
)

type migrateCommand struct {
	file    string
	sets    values.Sets
	explain bool
	strict  bool
	output  *choice[report.Format]
	live    *liveFlags
}

func newMigrateCommand() *cobra.Command {
	m := &migrateCommand{}
	cmd := &cobra.Command{
		Use:   "migrate",
		Short: "Convert a TektonConfig to values, or take over a running Tekton",
		Long: `Convert a TektonConfig to the chart's values. The values go to standard output and
hold only what differs from the chart's defaults. Whatever is left out or changed
is reported on standard error.

Without -f, the settings are read from the cluster, and the plan of a takeover is
shown too. Tekton may be installed by Red Hat's or upstream's operator, from its
release manifests, or by another chart. Nothing changes until you add --apply. If
that is interrupted, run it again. You can go back with --undo until you run --cleanup.`,
		Example: `  # Convert a file
  helm osp migrate -f tektonconfig.yaml > values.yaml

  # See where each setting went
  oc get tektonconfig config -o yaml | helm osp migrate -f - --explain

  # Read the plan, take the cluster over, and later remove the operator's remains
  helm osp migrate --agent
  helm osp migrate --agent --apply
  helm osp migrate --cleanup`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return m.run(cmd) },
	}
	cmd.Flags().StringVarP(&m.file, "file", "f", "", "file with a TektonConfig, or - for standard input")
	_ = cmd.MarkFlagFilename("file", "yaml", "yml", "json")
	cmd.Flags().BoolVar(&m.explain, "explain", false, "also list where each setting went")
	cmd.Flags().BoolVar(&m.strict, "strict", false, "fail on warnings too")
	m.output = addOutputFlag(cmd, asValues, asConfig, report.JSON, report.JUnit, report.GitHub)
	registerSets(cmd, &m.sets)
	m.live = addLiveFlags(cmd)
	return cmd
}

func (m *migrateCommand) run(cmd *cobra.Command) error {
	if !cmd.Flags().Changed("file") {
		return m.runLive(cmd)
	}
	// A conversion allocates a few megabytes and exits. Collecting them at the usual pace takes a fifth of its time.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	source, err := readSource(cmd, m.file)
	if err != nil {
		return err
	}
	result, findings := migrate.Convert(source, migrate.Options{Sets: m.sets})
	return m.print(cmd, result, findings, nil)
}

// conversion is the result of migrate in a JSON report.
type conversion struct {
	Namespace string         `json:"namespace"`
	Values    map[string]any `json:"values"`
	Trace     []migrate.Step `json:"trace,omitempty"`
	Plan      *takeover.Plan `json:"plan,omitempty"`
}

// print writes no values for a conversion that fails, so that a pipe cannot install half of one.
func (m *migrateCommand) print(
	cmd *cobra.Command, result *migrate.Result, findings finding.List, plan *takeover.Plan,
) error {
	r := report.Report{Findings: append(m.strayFlags(cmd), findings...), Exact: true}
	format := m.output.value
	if result != nil && !findings.Fails(m.strict) {
		converted := conversion{Namespace: result.Namespace, Values: result.Config.Map(), Trace: result.Trace, Plan: plan}
		if !m.explain {
			converted.Trace = nil
		}
		r.Result, r.Text = converted, string(result.Config.YAML())
		if format == asConfig {
			r.Text = string(result.Config.ResourceYAML())
		}
	}
	err := m.reports().write(cmd, r)
	if plan != nil && format != report.JSON {
		fmt.Fprint(cmd.ErrOrStderr(), "\n"+report.Printable(plan.String()))
	}
	if m.explain && result != nil && format != report.JSON {
		fmt.Fprint(cmd.ErrOrStderr(), "\n"+report.Printable(explanation(result.Trace)))
	}
	return err
}

func (m *migrateCommand) reports() *reportFlags {
	format := m.output.value
	if format == asValues || format == asConfig {
		format = report.Text
	}
	return &reportFlags{format: &choice[report.Format]{value: format}, strict: m.strict}
}

func explanation(trace []migrate.Step) string {
	rows := [][]string{{"LINE", "SETTING", "OUTCOME", "VALUE OR REASON"}}
	for _, step := range trace {
		from := strconv.Itoa(step.From.Line)
		// The objects of an install without an operator have no lines.
		if step.From.Line == 0 {
			from, rows[0][0] = step.From.Object, "OBJECT"
		}
		rows = append(rows, []string{from, step.From.Path, string(step.Outcome), step.To + step.Reason})
	}
	return table(rows)
}
