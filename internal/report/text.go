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

var colours = map[string]string{"passed": "32", "warned": "33", "failed": "31", "skipped": "2", "error": "31", "warning": "33", "note": "36"}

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

func (r Report) checkLines(paint func(word, line string) string) string {
	var text strings.Builder
	for _, check := range r.Checks {
		status := check.Status(r.Strict)
		line := fmt.Sprintf("%-7s  %s", status, check.Description)
		if check.Skipped != "" {
			line += ": " + check.Skipped
		}
		text.WriteString(paint(status, inert(line)) + "\n")
	}
	return text.String()
}
