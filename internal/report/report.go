// Package report writes a command's findings for people, scripts and CI systems.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Format is a way to write a report.
type Format string

// The formats, as -o spells them.
const (
	Text   Format = "text"
	JSON   Format = "json"
	JUnit  Format = "junit"
	GitHub Format = "github"
)

// Formats lists every format, the default first.
var Formats = []Format{Text, JSON, JUnit, GitHub}

// Report is the outcome of one command.
type Report struct {
	// Command is the command's name, such as "check --pre".
	Command string
	// Findings are those that belong to no check.
	Findings finding.List
	Checks   []Check
	// Result is the command's own data, for the "result" key of JSON.
	Result any
	// Text is the same data for people. It goes to stdout in the text and github formats, and into system-out in
	// JUnit.
	Text string
	// Exact is set if Result and Text are input for another tool, such as the values that migrate prints. They are
	// then written unchanged, while everything else is still redacted.
	Exact bool
	// Strict makes warnings fail the report.
	Strict bool
}

// Check is the outcome of one check.
type Check struct {
	// Name is what --skip takes.
	Name string
	// Description says what holds if the check passes, and Failure what is wrong if it fails or warns.
	Description, Failure string
	// Skipped says why the check did not run.
	Skipped  string
	Findings finding.List
}

// Status is passed, warned, failed or skipped.
func (c Check) Status(strict bool) string {
	switch {
	case c.Findings.Fails(strict):
		return "failed"
	case c.Skipped != "":
		return "skipped"
	case c.Findings.Count(finding.Warning) > 0:
		return "warned"
	}
	return "passed"
}

// All returns the report's own findings, then those of its checks.
func (r Report) All() finding.List {
	all := append(finding.List{}, r.Findings...)
	for _, check := range r.Checks {
		all.Add(check.Findings...)
	}
	return all
}

// Failed reports whether the command should fail.
func (r Report) Failed() bool { return r.All().Fails(r.Strict) }

// Write writes the report. As text, findings go to stderr and the rest to
// stdout; every other format goes to stdout whole.
func (r Report) Write(stdout, stderr io.Writer, format Format) error {
	r, err := r.redacted()
	if err != nil {
		return err
	}
	switch format {
	case Text:
		return r.writeText(stdout, stderr)
	case JSON:
		return r.writeJSON(stdout)
	case JUnit:
		return r.writeJUnit(stdout)
	case GitHub:
		return r.writeGitHub(stdout)
	}
	return fmt.Errorf("unknown report format %q", format)
}

func (r Report) writeJSON(w io.Writer) error {
	type check struct {
		Name        string         `json:"name"`
		Description string         `json:"description"`
		Status      string         `json:"status"`
		Skipped     string         `json:"skipped,omitempty"`
		Codes       []finding.Code `json:"codes,omitempty"`
	}
	document := struct {
		Command  string       `json:"command"`
		OK       bool         `json:"ok"`
		Checks   []check      `json:"checks,omitempty"`
		Findings finding.List `json:"findings"`
		Result   any          `json:"result,omitempty"`
	}{Command: r.Command, OK: !r.Failed(), Findings: r.All(), Result: r.Result}
	for _, c := range r.Checks {
		entry := check{Name: c.Name, Description: c.Description, Status: c.Status(r.Strict), Skipped: c.Skipped}
		for _, f := range c.Findings {
			if !slices.Contains(entry.Codes, f.Code) {
				entry.Codes = append(entry.Codes, f.Code)
			}
		}
		document.Checks = append(document.Checks, entry)
	}
	compact, err := compactJSON(document)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	// A JSON parser reads the escaped bracket as before, but a CI system no longer sees a command.
	if err := json.Indent(&text, inlineCommand.ReplaceAll(compact, []byte(`$1\u005b`)), "", "  "); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w, &text)
	return err
}
