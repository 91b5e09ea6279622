package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var backupInClear = finding.Define("BackupHoldsKeys", finding.Note,
	"The backup is not encrypted, and holds the signing keys and the tenants' Secrets.")

func newBackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save the configuration, the keys, the teams' pipelines and the run history",
		Long: `Write one archive from which "helm osp restore" rebuilds CI on an empty cluster. It holds the
configuration, the signing keys, the tenants' namespaces with their Tekton objects and the
Secrets and ServiceAccounts that those name, the Results database and the log files.
It changes nothing in the cluster. FILE may be - for standard output.`,
		Example: `  # Encrypted for a key that age-keygen made
  helm osp backup ci.tar.gz.age --recipient age1...

  # Straight to an object store
  helm osp backup - --recipient keys.txt | aws s3 cp - s3://backups/ci.tar.gz.age`,
		Args: cobra.ExactArgs(1),
	}
	connection, output := addClusterFlags(cmd), addReportFlags(cmd)
	keys := cmd.Flags().StringArray("recipient", nil, "encrypt for this public key of age, or for those in this file")
	runs := cmd.Flags().Bool("runs", false, "add the finished PipelineRuns and TaskRuns that are in the cluster")
	withoutHistory := cmd.Flags().Bool("without-history", false, "leave out the Results database and the log files")
	overwrite := cmd.Flags().Bool("overwrite", false, "replace FILE if it exists, once the new backup is whole")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		write, err := backupDestination(cmd, args[0], *overwrite)
		if err != nil {
			return err
		}
		recipients, err := archive.Recipients(*keys)
		if err != nil {
			return err
		}
		installation, config, _, err := resolve(cmd, connection, &configFlags{})
		if err != nil {
			return err
		}
		if !installation.Located() && installation.TektonConfig == nil {
			return errors.New("this cluster has no OpenShift Pipelines to back up\nCheck the context of your kubeconfig")
		}
		b := &backup.Backup{
			Cluster: installation.Cluster, Namespace: installation.Namespace, Config: config, Runs: *runs,
			Progress: newProgress(cmd),
		}
		if *withoutHistory {
			b.History = backup.SkipHistory
		}
		var summary archive.Summary
		if err := write(func(out io.Writer) (err error) {
			summary, err = b.Write(cmd.Context(), out, recipients)
			return err
		}); err != nil {
			return err
		}
		r := report.Report{Result: summary, Text: describeBackup(args[0], summary)}
		if len(recipients) == 0 {
			r.Findings.Add(backupInClear.At(finding.Place{}, "the backup holds the signing keys and other Secrets, unencrypted",
				"Keep it as safe as those, or encrypt it with --recipient."))
		}
		return output.write(cmd, r)
	}
	return cmd
}

// backupDestination returns the function that gives the archive its place.
func backupDestination(cmd *cobra.Command, path string, overwrite bool) (func(func(io.Writer) error) error, error) {
	switch stdout := cmd.OutOrStdout(); path {
	case "":
		return nil, usageError{errors.New("name a file, or - for standard output")}
	case "-":
		if report.IsTerminal(stdout) {
			return nil, usageError{errors.New("standard output is a terminal: name a file, or use a pipe")}
		}
		cmd.SetOut(cmd.ErrOrStderr()) // No report may end up in the archive.
		return func(write func(io.Writer) error) error { return write(stdout) }, nil
	}
	file := archive.File{Path: path, Replace: overwrite, Remedy: "Name a new file, or pass --overwrite"}
	return func(write func(io.Writer) error) error {
		if err := file.Write(write); err != nil {
			return err
		}
		return file.Keep()
	}, file.Check()
}

func describeBackup(path string, summary archive.Summary) string {
	if path == "-" {
		path = "the backup"
	}
	var rows [][]string
	for _, kind := range slices.Sorted(maps.Keys(summary.Objects)) {
		rows = append(rows, []string{"  " + kind, fmt.Sprint(summary.Objects[kind])})
	}
	if summary.Database != nil {
		rows = append(rows, []string{"  records of Results", fmt.Sprint(summary.Database.Records)})
	}
	if summary.Logs > 0 {
		rows = append(rows, []string{"  log files", fmt.Sprint(summary.Logs)})
	}
	return fmt.Sprintf("Wrote %s, with the configuration and:\n%sLeft out:\n  - %s\n",
		path, table(rows), strings.Join(summary.LeftOut, "\n  - "))
}
