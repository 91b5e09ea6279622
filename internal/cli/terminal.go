package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// confirmation is --yes.
type confirmation struct{ yes bool }

func addYesFlag(cmd *cobra.Command) *confirmation {
	c := &confirmation{}
	cmd.Flags().BoolVarP(&c.yes, "yes", "y", false, "go ahead without asking")
	return c
}

// ask returns nil if the user agrees, by --yes or on stdin.
func (c *confirmation) ask(cmd *cobra.Command, question string) error {
	if c.yes {
		return nil
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "%s [y/N] ", question)
	answers := make(chan string, 1)
	go func() {
		// End of input counts as no.
		line, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	var answer string
	select {
	case answer = <-answers:
	case <-cmd.Context().Done():
	}
	if !report.IsTerminal(cmd.InOrStdin()) || cmd.Context().Err() != nil {
		fmt.Fprintln(cmd.ErrOrStderr())
	}
	if answer != "y" && answer != "yes" {
		return errors.New("not confirmed, so nothing was changed: answer yes, or pass --yes")
	}
	return nil
}

// progress tells on stderr what a command is doing. It is safe for concurrent use.
type progress struct {
	mutex    sync.Mutex
	out      io.Writer
	terminal bool
}

func newProgress(cmd *cobra.Command) *progress {
	return &progress{out: cmd.ErrOrStderr(), terminal: report.IsTerminal(cmd.ErrOrStderr())}
}

// Step prints a line that stays, in a log too.
func (p *progress) Step(format string, args ...any) {
	p.Status("")
	p.mutex.Lock()
	defer p.mutex.Unlock()
	fmt.Fprintln(p.out, report.Printable(fmt.Sprintf(format, args...)))
}

// Status shows a line, such as a count, until the next one replaces it. It shows
// only on a terminal. Clear it with "" before printing anything else.
func (p *progress) Status(format string, args ...any) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.terminal {
		// A line that wraps could not be erased.
		fmt.Fprintf(p.out, "\r\x1b[K%.78s", strings.ReplaceAll(report.Printable(fmt.Sprintf(format, args...)), "\n", " "))
	}
}

// waiting returns a function that prints one line for each object that is waited for, even if stderr is not a
// terminal.
func (p *progress) waiting() func(finding.Finding) {
	told := map[finding.Place]bool{}
	return func(f finding.Finding) {
		if !told[f.Place] {
			told[f.Place] = true
			p.Step("Waiting for %s: %s", f.Place, f.Cause)
		}
	}
}
