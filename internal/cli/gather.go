package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/gather"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

func newGatherCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gather [FILE]",
		Short: "Write an archive for a bug report, without secrets",
		Long: `Write the status, the values, the chart's objects, their Events and the components' logs
to a tar.gz archive. The data of Secrets, and any text of yours that could be a credential,
is masked wherever it occurs. Anything that cannot be read is listed in missing.txt.`,
		Example:    "  helm osp gather\n  helm osp gather report.tar.gz",
		SuggestFor: []string{"must-gather"},
		Args:       cobra.MaximumNArgs(1),
	}
	target, output := addReadingFlags(cmd), addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path := append(args, "helm-osp-gather-"+time.Now().UTC().Format("20060102-150405")+".tar.gz")[0]
		installation, input, findings, unread := target.running(cmd)
		if installation == nil {
			return output.fail(cmd, findings, unread)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return fmt.Errorf("%w\nName a file that does not exist yet, in an existing directory", err)
		}
		p := newProgress(cmd)
		p.Step("Reading %s", installation.Namespace)
		bundle := gather.Begin(cmd.Context(), file, installation, input)
		bundle.Missed("the release", unread)
		if input != nil {
			r := statusReport(cmd, installation, input, findings)
			for name, format := range map[string]report.Format{"status.txt": report.Text, "status.json": report.JSON} {
				var text bytes.Buffer
				bundle.Missed(name, r.Write(&text, &text, format))
				bundle.AddText(name, text.String())
			}
		}
		bundle.AddLogs(cmd.Context(), func(pod string) { p.Status("Reading the log of %s", pod) })
		p.Status("")
		result, gaps, err := bundle.Close()
		if err = errors.Join(err, file.Close(), cmd.Context().Err()); err != nil {
			return errors.Join(fmt.Errorf("writing %s: %w", path, err), os.Remove(path))
		}
		result.File = path
		return output.write(cmd, report.Report{Findings: gaps, Result: result,
			Text: fmt.Sprintf("Wrote %d files to %s. "+
				"It names your namespaces, hosts and images: look through it before you share it.\n", result.Files, path)})
	}
	return cmd
}
