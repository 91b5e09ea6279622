package gather

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// Three layers keep secrets out of the archive:
//
//  1. Free text, such as a variable's value or a ConfigMap's data, stays only if the chart itself wrote it.
//     A credential can hide under any name, so what a user wrote there is left out.
//  2. What was left out, and the data of every Secret in the namespace, is also hidden wherever else it occurs.
//  3. Whatever has the form of a credential is hidden. Only this layer can know of a tenant's secret in a log.

// freeText names the fields under which any string may be a user's own.
var freeText = []string{
	"env", "args", "extraArgs", "command", "script", "data", "stringData", "binaryData", "httpHeaders", "headers",
	"annotations", "podAnnotations", "commonAnnotations", "extraObjects", "overrides",
}

// structural names the fields within free text that hold only names.
var structural = []string{
	"name", "key", "kind", "apiVersion", "fieldPath", "namespace", "image", "mountPath", "secretName",
}

// OpenShift and Kubernetes write these annotations, from nothing that is secret.
var platformAnnotation = regexp.MustCompile(
	`^(deployment\.kubernetes\.io|meta\.helm\.sh|openshift\.io|pv\.kubernetes\.io|` +
		`volume\.(beta\.)?kubernetes\.io|endpoints\.kubernetes\.io|service\.(alpha|beta)\.openshift\.io)/|/restartedAt$`)

// walk returns a copy of a JSON tree, with each string replaced. free says whether that is free text.
func walk(tree any, free bool, field string, replace func(text string, free bool) string) any {
	switch tree := tree.(type) {
	case string:
		return replace(tree, free)
	case []any:
		items := make([]any, len(tree))
		for i, item := range tree {
			items[i] = walk(item, free, field, replace)
		}
		return items
	case map[string]any:
		// Users choose the keys of these maps, so a key such as "name" does not prove that its value is harmless.
		chosenKeys := strings.HasSuffix(strings.ToLower(field), "data") && field != "metadata" ||
			strings.HasSuffix(strings.ToLower(field), "annotations")
		copied := make(map[string]any, len(tree))
		for key, value := range tree {
			inner := free || slices.Contains(freeText, key)
			if _, isText := value.(string); isText &&
				(!chosenKeys && slices.Contains(structural, key) || platformAnnotation.MatchString(key)) {
				inner = false
			}
			copied[key] = walk(value, inner, key, replace)
		}
		return copied
	}
	return tree
}

func plain(value any) (tree any) {
	text, _ := json.Marshal(value) // Everything here has come from JSON, or is meant for it.
	_ = json.Unmarshal(text, &tree)
	return tree
}

func eachFreeText(tree any, visit func(string)) {
	walk(plain(tree), false, "", func(text string, free bool) string {
		if free {
			visit(text)
		}
		return text
	})
}

type scrubber struct {
	// shown has the free text that the chart wrote.
	shown map[string]bool
	// names holds the names of all the chart's objects. Text that is part of one is not hidden, because that would
	// garble the archive.
	names string
}

func newScrubber(
	namespace string, values map[string]any, manifest release.Objects, objects map[string][]map[string]any,
) *scrubber {
	s := &scrubber{shown: map[string]bool{}, names: namespace}
	for _, object := range manifest {
		s.names += " " + object.GetName()
		if kind := object.GetKind(); kind != "Secret" && kind != "CustomResourceDefinition" {
			eachFreeText(object.Object, func(text string) { s.shown[text] = true })
		}
	}
	eachFreeText(values, func(text string) {
		delete(s.shown, text)
		s.conceal(text)
	})
	for _, secret := range objects["secrets"] {
		data, _ := secret["data"].(map[string]any)
		for key, encoded := range data {
			text, _ := encoded.(string)
			decoded, _ := base64.StdEncoding.DecodeString(text) // The API server always returns valid base64.
			s.conceal(string(decoded))
			data[key] = redact.Hidden
		}
	}
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		for _, object := range objects[name] {
			// This annotation repeats the whole object, whose fields are scrubbed separately.
			if metadata, _ := object["metadata"].(map[string]any); metadata["annotations"] != nil {
				delete(metadata["annotations"].(map[string]any), "kubectl.kubernetes.io/last-applied-configuration")
			}
			eachFreeText(object, func(text string) {
				if !s.shown[text] {
					s.conceal(text)
				}
			})
		}
	}
	return s
}

// word matches a part of a longer text that could be a credential by itself.
var (
	word   = regexp.MustCompile(`[^\s"'=:,;@{}\[\]]{8,}`)
	digit  = regexp.MustCompile(`\d`)
	letter = regexp.MustCompile(`[A-Za-z]`)
)

// conceal hides a text from now on, in the forms in which a log may quote it.
func (s *scrubber) conceal(text string) {
	if text == redact.Hidden ||
		strings.HasPrefix(strings.TrimSpace(text), "-----BEGIN CERTIFICATE") && !strings.Contains(text, "PRIVATE KEY") {
		return
	}
	parts := []string{text}
	for _, part := range word.FindAllString(text, 200) {
		if digit.MatchString(part) && letter.MatchString(part) {
			parts = append(parts, part)
		}
	}
	for _, part := range parts {
		if !strings.Contains(s.names, strings.TrimSpace(part)) {
			quoted, _ := json.Marshal(part) // A string always encodes.
			redact.Register(part, url.QueryEscape(part), string(quoted[1:len(quoted)-1]))
		}
	}
}

// shortestSecret keeps booleans and short numbers visible, as package redact does.
const shortestSecret = 6

func (s *scrubber) scrub(tree any) any {
	return walk(plain(tree), false, "", func(text string, free bool) string {
		if free && !s.shown[text] && len(text) >= shortestSecret && !strings.Contains(s.names, text) {
			return redact.Hidden
		}
		return hide(text)
	})
}

// tokens are the forms of credentials that can reach a log, beside those that the redaction knows.
var tokens = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{
		regexp.MustCompile(`eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|sha256~[\w-]{20,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|` +
			`glpat-[\w-]{16,}|A[KS]IA[0-9A-Z]{16}`), redact.Hidden,
	},
	{regexp.MustCompile(`((?:Bearer|Basic) )[\w.~+/=-]{12,}`), "${1}" + redact.Hidden},
	{regexp.MustCompile(`(?i)((?:password|passwd|token|secret|api[-_]?key|authorization)\\*": ?\[?\\*")[^"]*[^"\\]`),
		"${1}" + redact.Hidden},
}

func hide(text string) string {
	text = redact.Text(text)
	for _, token := range tokens {
		text = token.pattern.ReplaceAllString(text, token.replacement)
	}
	return text
}

// wholeLines drops the last line of a log that was cut at a limit, since half a secret would not be recognised.
func wholeLines(log string, limit int) string {
	if len(log) < limit {
		return log
	}
	return log[:strings.LastIndexByte(log, '\n')+1]
}
