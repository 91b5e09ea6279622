package report

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Printable makes text from files, pods, Events and errors fit for a terminal or a CI log: it hides credentials, and
// keeps the text from sending commands to the terminal or the CI system.
func Printable(text string) string { return inert(redact.Text(text)) }

func inert(text string) string { return withoutCommands(withoutControls(text)) }

func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// GitHub's runner obeys :: after any indentation, and ##[ anywhere in a line, as Azure's does ##vso[.
var (
	leadingCommand = regexp.MustCompile(`(?m)^([\s\p{Z}]*)::`)
	inlineCommand  = regexp.MustCompile(`(##(?:vso)?)\[`)
)

func withoutCommands(text string) string {
	return inlineCommand.ReplaceAllString(leadingCommand.ReplaceAllString(text, `$1\::`), `$1\[`)
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// ShellWord quotes a word for a command in a remedy, if a POSIX shell would not take it as it is.
func ShellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// redacted returns a copy of the report without credentials.
func (r Report) redacted() (Report, error) {
	r.Findings, r.Checks = redactedFindings(r.Findings), slices.Clone(r.Checks)
	for i, check := range r.Checks {
		r.Checks[i].Skipped, r.Checks[i].Findings = redact.Text(check.Skipped), redactedFindings(check.Findings)
	}
	if r.Exact {
		return r, nil
	}
	r.Text = redact.Text(r.Text)
	if r.Result == nil {
		return r, nil
	}
	result, err := compactJSON(r.Result)
	r.Result = json.RawMessage(jsonString.ReplaceAllFunc(result, redactedString))
	return r, err
}

func redactedFindings(findings finding.List) finding.List {
	findings = slices.Clone(findings)
	for i := range findings {
		f := &findings[i]
		for _, text := range []*string{&f.Cause, &f.Remedy, &f.Place.Path} {
			*text = redact.Text(*text)
		}
	}
	return findings
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

func redactedString(literal []byte) []byte {
	var text string
	_ = json.Unmarshal(literal, &text) // This cannot fail, because the encoder has just written the literal.
	literal, _ = compactJSON(redact.Text(text))
	return literal
}

func compactJSON(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}
