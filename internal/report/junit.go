package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out,omitempty"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// writeJUnit writes a case for each check and for each finding outside one.
func (r Report) writeJUnit(w io.Writer) error {
	var checks []Check
	for _, f := range r.Findings {
		checks = append(checks, Check{
			Description: strings.TrimSpace(string(f.Code) + " " + f.Place.String()), Findings: finding.List{f},
		})
	}
	checks = append(checks, r.Checks...)
	if len(checks) == 0 {
		// CI systems treat a file without test cases as a failure.
		checks = []Check{{Description: r.Command}}
	}
	suite := junitSuite{Name: "helm osp " + r.Command, Tests: len(checks), Output: r.Text}
	for _, check := range checks {
		entry := junitCase{Name: check.Description, Class: suite.Name}
		failing := slices.IndexFunc(check.Findings, func(f finding.Finding) bool { return finding.List{f}.Fails(r.Strict) })
		switch {
		case failing >= 0:
			f := check.Findings[failing]
			entry.File, entry.Line = f.Place.File, f.Place.Line
			entry.Failure = &junitMessage{Message: f.Cause, Type: string(f.Code), Text: check.Findings.String()}
			suite.Failures++
		case check.Skipped != "":
			entry.Skipped = &junitMessage{Message: check.Skipped}
			suite.Skipped++
		default:
			entry.Output = check.Findings.String()
		}
		suite.Cases = append(suite.Cases, entry)
	}
	document, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, inlineCommand.ReplaceAll(document, []byte("$1&#91;")))
	}
	return err
}
