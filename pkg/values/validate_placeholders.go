package values

import (
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	// The placeholders of Helm, Jinja and ERB, of envsubst, Flux and Terraform, and of manuals.
	// $(NAME) is Kubernetes' and Tekton's own, and (?P<name> part of a regular expression.
	templatePlaceholder = regexp.MustCompile(`\{\{[^{}]+\}\}|\{%.+?%\}|<%.+?%>`)
	shellPlaceholder    = regexp.MustCompile(`\$\{[A-Za-z_][^{}]*\}|\$[A-Z][A-Z0-9_]{2,}\b`)
	manualPlaceholder   = regexp.MustCompile(`(?:^|[^P?])(<[A-Za-z][\w:/#.-]*>)`)
	// Pipelines as Code fills in {{ }} in these settings, as values or as keys of its ConfigMaps.
	takesTemplate = regexp.MustCompile(`^(runURL|taskLogURL|namespaceURL|namespaceTemplate|repositoryTemplate)$|` +
		`^custom-console-url|^auto-configure-repo-`)
)

// checkPlaceholders finds text that a template engine or the reader of a manual should have replaced.
func (v *validation) checkPlaceholders() {
	credentials := slices.DeleteFunc(slices.Clone(v.findings), func(f finding.Finding) bool {
		return f.Code != PossibleCredential.Code && f.Code != InlineCredential.Code
	})
	v.user.Walk(func(path []string, node *document.Node) {
		if len(path) == 0 {
			return
		}
		key, isScript := path[len(path)-1], slices.Contains(path, "command") || slices.Contains(path, "args")
		var found string
		if !takesTemplate.MatchString(key) {
			found = templatePlaceholder.FindString(key + "\n" + node.Text)
		}
		if text := key + " " + node.Text; found == "" && !isScript && !strings.Contains(text, "\n") {
			if found = shellPlaceholder.FindString(text); found == "" && !strings.Contains(text, "</") {
				if match := manualPlaceholder.FindStringSubmatch(text); match != nil {
					found = match[1]
				}
			}
		}
		if found == "" {
			return
		}
		// What looks like a placeholder may be a piece of a password.
		place := v.Place(path...)
		if slices.ContainsFunc(credentials, func(f finding.Finding) bool {
			return strings.HasPrefix(place.Path, f.Place.Path)
		}) {
			return
		}
		quoted := (&document.Node{Kind: document.String, Text: found}).Quoted()
		f := UnfilledPlaceholder.At(place, quoted+" looks like a placeholder, and nothing fills it in",
			"Write the real value, or render your template first.")
		// Alerts, injected sidecars and scripts have templates of their own.
		if path[0] == "extraObjects" || isScript ||
			strings.Contains(strings.ToLower(strings.Join(path, ".")), "annotations") {
			f.Severity = finding.Note
		}
		v.findings.Add(f)
	})
}
