package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var flagIgnored = finding.Define("FlagIgnored", finding.Warning,
	"A flag belongs to another mode of `migrate`, and has no effect in this one. Under `--strict` this is a note.")

// The modes of migrate, as a message names them.
const (
	convertMode = "-f"
	planMode    = "the plan"
	applyMode   = "--apply"
	undoMode    = "--undo"
	cleanupMode = "--cleanup"
)

// modesOf lists the modes in which a flag has an effect. A flag that is not listed applies to every mode, or is one
// of Helm's.
var modesOf = map[string][]string{
	"explain":       {convertMode, planMode},
	"set":           {convertMode, planMode, applyMode},
	"set-string":    {convertMode, planMode, applyMode},
	"set-json":      {convertMode, planMode, applyMode},
	"chart":         {planMode, applyMode},
	"skip":          {planMode, applyMode},
	"keep-images":   {planMode, applyMode},
	"without-agent": {planMode, applyMode},
	"agent":         {planMode, applyMode},
	"backup":        {applyMode},
	"wait":          {applyMode, undoMode},
	"yes":           {applyMode, undoMode, cleanupMode},
	"timeout":       {planMode, applyMode, undoMode, cleanupMode},
}

func (m *migrateCommand) mode(cmd *cobra.Command) string {
	switch {
	case cmd.Flags().Changed("file"):
		return convertMode
	case m.live.apply:
		return applyMode
	case m.live.undo:
		return undoMode
	case m.live.cleanup:
		return cleanupMode
	}
	return planMode
}

// strayFlags names the flags that have no effect in this mode. Scripts written for published versions may pass such
// flags, so they never fail the command.
func (m *migrateCommand) strayFlags(cmd *cobra.Command) (findings finding.List) {
	mode := m.mode(cmd)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		modes := modesOf[flag.Name]
		if modes == nil || slices.Contains(modes, mode) {
			return
		}
		stray := flagIgnored.At(finding.Place{}, "--"+flag.Name+" has no effect with "+mode,
			"Leave it out. It applies only to "+strings.Join(modes, " or ")+".")
		if m.strict {
			stray.Severity = finding.Note
		}
		findings.Add(stray)
	})
	return findings
}
