package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// The exit statuses are a contract with users' scripts.
const (
	statusFine        = 0
	statusFailed      = 1
	statusUsage       = 2
	statusDifferences = 3
)

var commandFailed = finding.Define("CommandFailed", finding.Error,
	"The command failed, for example because the cluster did not answer or refused a write. In text output, this is "+
		"the line `Error:`.")

var (
	// errReported ends a command whose findings already say why it failed.
	errReported = errors.New("failed")
	// errDifferences ends `diff --exit-code` when there is something to apply.
	errDifferences = errors.New("differences found")
)

// usageError is an invalid command line, regardless of what the files and the cluster hold.
type usageError struct{ error }

// reportedError is an error whose command has printed its report.
type reportedError struct{ error }

func (e reportedError) Unwrap() error { return e.error }

// end is how every command ends: it prints the report, with whatever error has cut the command short.
func (f *reportFlags) end(cmd *cobra.Command, r report.Report, err error) error {
	if r.Command == "" {
		r.Command = strings.TrimPrefix(cmd.CommandPath(), cmd.Root().CommandPath()+" ")
	}
	r.Strict = f.strict
	if refusal, is := errors.AsType[finding.Refusal](err); is {
		shown := r.All()
		r.Findings = slices.Concat(r.Findings,
			slices.DeleteFunc(slices.Clone(refusal.Findings), func(f finding.Finding) bool {
				return slices.Contains(shown, f)
			}))
		err = errReported
	} else if err != nil && f.format.value != report.Text {
		cause, remedy, _ := strings.Cut(cluster.Explain(err).Error(), "\n")
		r.Findings = slices.Concat(r.Findings, finding.List{commandFailed.At(finding.Place{}, cause, remedy)})
	}
	if writeErr := r.Write(cmd.OutOrStdout(), cmd.ErrOrStderr(), f.format.value); writeErr != nil && err == nil {
		err = fmt.Errorf("writing the report: %w", writeErr)
	}
	switch {
	case err != nil:
		return reportedError{err}
	case r.Failed():
		return errReported
	}
	return nil
}

// write prints the report of a command that had no error. The command still fails if a finding makes the report fail.
func (f *reportFlags) write(cmd *cobra.Command, r report.Report) error { return f.end(cmd, r, nil) }

// fail ends a command that has no result.
func (f *reportFlags) fail(cmd *cobra.Command, findings finding.List, err error) error {
	return f.end(cmd, report.Report{Findings: findings}, err)
}

// ensureReport prints a report for a command that returned an error before it could print its own.
func ensureReport(cmd *cobra.Command, err error) error {
	if err == nil || errors.Is(err, errReported) || errors.Is(err, errDifferences) || errors.As(err, new(reportedError)) {
		return err
	}
	flags := &reportFlags{format: &choice[report.Format]{value: report.Text}}
	if output := cmd.Flags().Lookup("output"); output != nil &&
		slices.Contains(report.Formats, report.Format(output.Value.String())) {
		flags.format.value = report.Format(output.Value.String())
	}
	flags.strict, _ = cmd.Flags().GetBool("strict") // It is false for a command without the flag.
	return flags.fail(cmd, nil, err)
}

func exitStatus(cmd *cobra.Command, err error) int {
	var usage usageError
	switch err = ensureReport(cmd, err); {
	case err == nil:
		return statusFine
	case errors.Is(err, errDifferences):
		return statusDifferences
	case errors.Is(err, errReported):
		return statusFailed
	case errors.As(err, &usage):
		fmt.Fprintf(cmd.ErrOrStderr(), "Error: %s\nRun '%s --help' for usage.\n", report.Printable(err.Error()),
			cmd.CommandPath())
		return statusUsage
	default:
		fmt.Fprintf(cmd.ErrOrStderr(), "Error: %s\n", report.Printable(cluster.Explain(err).Error()))
		return statusFailed
	}
}
