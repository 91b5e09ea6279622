package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// checkFlags are --skip and --timeout.
type checkFlags struct {
	skip    checkNames
	timeout time.Duration
}

func addCheckFlags(cmd *cobra.Command, timeout time.Duration) *checkFlags {
	f := &checkFlags{}
	cmd.Flags().Var(&f.skip, "skip",
		"checks to leave out, by the name in the second column of the report: "+strings.Join(check.Names(), ", "))
	_ = cmd.RegisterFlagCompletionFunc("skip", cobra.FixedCompletions(check.Names(), cobra.ShellCompDirectiveNoFileComp))
	cmd.Flags().DurationVar(&f.timeout, "timeout", timeout, "how long to wait for the release to become healthy")
	return f
}

func (f *checkFlags) options(p *progress) check.Options {
	return check.Options{
		Skip: f.skip, Wait: f.timeout, Waiting: func(f finding.Finding) { p.Status("Waiting: %s: %s", f.Place, f.Cause) },
	}
}

type checkNames []string

func (n *checkNames) String() string { return strings.Join(*n, ",") }
func (n *checkNames) Type() string   { return "checks" }

func (n *checkNames) Set(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		if !slices.Contains(check.Names(), name) {
			return fmt.Errorf("there is no check %q; the checks are %s", name, strings.Join(check.Names(), ", "))
		}
		*n = append(*n, name)
	}
	return nil
}
