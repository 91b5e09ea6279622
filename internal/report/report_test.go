package report

import (
	"encoding/json"
	"encoding/xml"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func written(t *testing.T, r Report, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := r.Write(&out, &out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// everywhere puts a text into each part of a report that can hold a user's.
func everywhere(text string) Report {
	findings := finding.List{
		{Code: "A", Severity: finding.Error, Place: finding.Place{Path: text}, Cause: text, Remedy: text},
	}
	return Report{
		Findings: findings, Checks: []Check{{Findings: findings}, {Skipped: text}},
		Text: text + "\n", Result: map[string][]string{"diff": {text}},
	}
}

func TestNoFormatShowsACredential(t *testing.T) {
	const address = "http://ann:hunter2@proxy"
	for _, format := range Formats {
		r := everywhere(address)
		if out := written(t, r, format); strings.Contains(out, "hunter2") || !strings.Contains(out, "@proxy") {
			t.Errorf("%s: %s", format, out)
		}
		if r.Findings[0].Cause != address {
			t.Errorf("%s changes the caller's findings", format)
		}
		r.Exact = true
		if out := written(t, r, format); strings.Count(out, address) != 1 {
			t.Errorf("%s: only the exact result should have the password: %s", format, out)
		}
	}
}

func TestNoTextIsACommandToCI(t *testing.T) {
	const text = "a\n::error::b\n  ::add-mask::c\r::d ##[error]e ##vso[task.complete]"
	command := regexp.MustCompile(`(?m)^\s*::|\r|##(vso)?\[`)
	for _, format := range []Format{Text, JSON, JUnit} {
		if out := written(t, everywhere(text), format); command.MatchString(out) {
			t.Errorf("%s: %s", format, out)
		}
	}
	var fromJSON struct{ Findings finding.List }
	if err := json.Unmarshal([]byte(written(t, everywhere(text), JSON)), &fromJSON); err != nil ||
		fromJSON.Findings[0].Cause != text {
		t.Errorf("JSON gives %v, %v", fromJSON, err)
	}
	var fromXML struct {
		Output string `xml:"testsuite>system-out"`
	}
	if err := xml.Unmarshal([]byte(written(t, everywhere(text), JUnit)), &fromXML); err != nil ||
		fromXML.Output != text+"\n" {
		t.Errorf("JUnit gives %q, %v", fromXML, err)
	}
	github := regexp.MustCompile(`^::stop-commands::(\w+)\n(?s:.*)\n::(\w+)::\n(::error title=A::.*\n){2}$`)
	out := written(t, everywhere(text), GitHub)
	if parts := github.FindStringSubmatch(out); parts == nil || parts[1] != parts[2] {
		t.Errorf("github: %s", out)
	}
}

func TestACheckLineHasTheNameAndIsTrueOfTheOutcome(t *testing.T) {
	check := func(name, skipped string, severity finding.Severity) Check {
		return Check{Name: name, Description: "It works", Failure: "It is broken", Skipped: skipped,
			Findings: finding.List{{Severity: severity}}}
	}
	r := Report{Checks: []Check{
		check("a", "", finding.Note), check("bb", "", finding.Warning), check("ccc", "", finding.Error),
		check("d", "no access", finding.Note), check("e", "no access", finding.Error),
	}}
	const want = `passed   a    It works
warned   bb   It is broken
failed   ccc  It is broken
skipped  d    no access
failed   e    It is broken; a part was skipped: no access
`
	if got := written(t, r, Text); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestShellWord(t *testing.T) {
	for _, word := range []string{"", "a.b/c=d", "a b", "it's", "$(echo a)", "`echo a`", "*", "~", "a\nb", `\"`, "#a"} {
		out, err := exec.Command("sh", "-c", "printf '[%s]' "+ShellWord(word)).Output()
		if err != nil || string(out) != "["+word+"]" {
			t.Errorf("%q arrives as %q (%v)", word, out, err)
		}
	}
}
