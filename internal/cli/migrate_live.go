package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/takeover"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// liveFlags are those of migrate that concern a cluster.
type liveFlags struct {
	cluster                  clusterFlags
	chart                    *string
	change                   *changeFlags
	confirmation             *confirmation
	agent                    *agentFlag
	apply, undo, cleanup     bool
	keepImages, withoutAgent bool
	backup                   string
}

func addLiveFlags(cmd *cobra.Command) *liveFlags {
	f := &liveFlags{
		cluster: addClusterFlags(cmd), chart: addChartFlag(cmd), change: addWaitFlags(cmd),
		confirmation: addYesFlag(cmd), agent: addAgentFlag(cmd),
	}
	cmd.Flags().BoolVar(&f.apply, "apply", false, "take the cluster over, or resume a takeover")
	cmd.Flags().BoolVar(&f.undo, "undo", false, "give the cluster back to its previous installer")
	cmd.Flags().BoolVar(&f.cleanup, "cleanup", false, "after a takeover, remove what is left of the previous installer")
	cmd.Flags().BoolVar(&f.keepImages, "keep-images", false, "keep the images that run now")
	cmd.Flags().BoolVar(&f.withoutAgent, "without-agent", false,
		"take over without the agent, and accept that namespace setup, injection and scheduled pruning stop")
	cmd.Flags().StringVar(&f.backup, "backup", "",
		"path of the backup, which must not exist yet (default: a timestamped file in the current directory)")
	cmd.MarkFlagsMutuallyExclusive("file", "apply", "undo", "cleanup")
	cmd.MarkFlagsMutuallyExclusive("file", "keep-images")
	cmd.MarkFlagsMutuallyExclusive("agent", "without-agent")
	return f
}

func (m *migrateCommand) runLive(cmd *cobra.Command) error {
	f, ctx := m.live, cmd.Context()
	charts, err := release.LoadCharts(*f.chart)
	if err != nil {
		return err
	}
	installation, err := f.cluster.installation(cmd)
	if err != nil {
		return err
	}
	if err := takeover.Locate(ctx, installation); err != nil {
		return err
	}
	if !f.undo && !f.cleanup {
		f.agent.readOnly = !f.apply
		if err := f.agent.addTo(cmd, installation, &m.sets); err != nil {
			return err
		}
	}
	t := &takeover.Takeover{
		Installation: installation, Options: f.change.options(cmd), Charts: charts, Sets: m.sets,
		KeepImages: f.keepImages, WithoutAgent: f.withoutAgent, UploadAgent: f.agent.push,
		Confirm: func(question string) error { return f.confirmation.ask(cmd, question) },
	}
	t.Options.Strict = m.strict
	var outcome takeover.Outcome
	switch {
	case f.apply:
		outcome, err = t.Apply(ctx, f.backup, func(plan *takeover.Plan, findings finding.List) {
			fmt.Fprintln(cmd.ErrOrStderr(), report.Printable(findings.String()+"\n"+plan.String()))
		})
	case f.undo:
		outcome, err = t.Undo(ctx)
	case f.cleanup:
		outcome, err = t.Cleanup(ctx)
	default:
		plan, findings, err := t.Plan(ctx)
		if err != nil {
			return m.reports().fail(cmd, m.strayFlags(cmd), err)
		}
		return m.print(cmd, plan.Conversion, findings, plan)
	}
	r := report.Report{Findings: append(m.strayFlags(cmd), outcome.Findings...), Checks: outcome.Checks}
	if err == nil {
		r.Text = outcome.Summary
	} else if !outcome.Began && errors.As(err, new(finding.Refusal)) {
		r.Text = "Nothing was changed.\n"
	}
	return m.reports().end(cmd, r, err)
}
