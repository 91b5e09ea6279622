package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/report"
)

// choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   T
	allowed []T
}

// addOutputFlag adds -o, whose default is the first of the formats.
func addOutputFlag[T ~string](cmd *cobra.Command, formats ...T) *choice[T] {
	c := &choice[T]{value: formats[0], allowed: formats}
	cmd.Flags().VarP(c, "output", "o", "output format: "+strings.Join(c.words(), ", "))
	// This fails only for a flag that does not exist or is registered twice.
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(c.words(), cobra.ShellCompDirectiveNoFileComp))
	return c
}

func (c *choice[T]) String() string { return string(c.value) }
func (c *choice[T]) Type() string   { return "format" }

func (c *choice[T]) Set(word string) error {
	if !slices.Contains(c.allowed, T(word)) {
		return fmt.Errorf("use one of %s", strings.Join(c.words(), ", "))
	}
	c.value = T(word)
	return nil
}

func (c *choice[T]) words() []string {
	words := make([]string, len(c.allowed))
	for i, word := range c.allowed {
		words[i] = string(word)
	}
	return words
}

// reportFlags are -o and --strict.
type reportFlags struct {
	format *choice[report.Format]
	strict bool
}

func addReportFlags(cmd *cobra.Command) *reportFlags {
	f := &reportFlags{format: addOutputFlag(cmd, report.Formats...)}
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	return f
}

// table aligns rows in columns.
func table(rows [][]string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush() // Writing to a strings.Builder cannot fail.
	return text.String()
}
