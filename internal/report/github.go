package report

import (
	"crypto/rand"
	"fmt"
	"io"
	"strings"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// The escapes of GitHub's workflow commands, for the message and for a property.
var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C").Replace
)

var githubLevels = map[finding.Severity]string{
	finding.Error: "error", finding.Warning: "warning", finding.Note: "notice",
}

func (r Report) writeGitHub(w io.Writer) error {
	var out strings.Builder
	text := r.checkLines(plain) + withoutControls(r.Text)
	// A diff can show a user's value that the runner would execute as a workflow command.
	if strings.Contains(text, "::") || inlineCommand.MatchString(text) {
		token := rand.Text()
		text = fmt.Sprintf("::stop-commands::%s\n%s\n::%s::\n", token, strings.TrimSuffix(text, "\n"), token)
	}
	out.WriteString(text)
	for _, f := range r.All() {
		out.WriteString(annotation(f))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func annotation(f finding.Finding) string {
	var properties []string
	if f.Place.File != "" {
		properties = append(properties, "file="+escapeProperty(f.Place.File))
		if f.Place.Line > 0 {
			properties = append(properties, fmt.Sprintf("line=%d", f.Place.Line))
		}
	}
	properties = append(properties, "title="+escapeProperty(string(f.Code)))
	message := f.Cause
	if place := f.Place.String(); place != "" {
		message = place + ": " + message
	}
	if f.Remedy != "" {
		message += "\n" + f.Remedy
	}
	command := fmt.Sprintf("::%s %s::%s", githubLevels[f.Severity], strings.Join(properties, ","), escapeMessage(message))
	return withoutControls(command) + "\n"
}
