package report

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

var colours = map[string]string{
	"passed": "32", "warned": "33", "failed": "31", "skipped": "2", "error": "31", "warning": "33", "note": "36",
}

// painter returns a function that colours the leading word of a line, on a terminal.
func painter(w io.Writer) func(word, line string) string {
	if !IsTerminal(w) || os.Getenv("NO_COLOR") != "" {
		return plain
	}
	return func(word, line string) string {
		return "\x1b[" + colours[word] + "m" + word + "\x1b[0m" + strings.TrimPrefix(line, word)
	}
}

func plain(_, line string) string { return line }

func (r Report) writeText(stdout, stderr io.Writer) error {
	text := r.Text
	if !r.Exact {
		text = inert(text)
	}
	if _, err := io.WriteString(stdout, r.checkLines(painter(stdout))+text); err != nil {
		return err
	}
	paint := painter(stderr)
	for _, f := range r.All() {
		if _, err := fmt.Fprintln(stderr, paint(string(f.Severity), inert(f.String()))); err != nil {
			return err
		}
	}
	return nil
}

// checkLines gives each check a line with its status, its name for --skip, and a sentence that is true of the outcome.
func (r Report) checkLines(paint func(word, line string) string) string {
	width := 0
	for _, check := range r.Checks {
		width = max(width, len(check.Name))
	}
	var text strings.Builder
	for _, check := range r.Checks {
		status, outcome := check.Status(r.Strict), check.Failure
		switch status {
		case "passed":
			outcome = check.Description
		case "skipped":
			outcome = check.Skipped
		}
		if check.Skipped != "" && status != "skipped" {
			outcome += "; a part was skipped: " + check.Skipped
		}
		text.WriteString(paint(status, inert(fmt.Sprintf("%-7s  %-*s  %s", status, width, check.Name, outcome))) + "\n")
	}
	return text.String()
}
