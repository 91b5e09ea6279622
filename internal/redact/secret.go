package redact

import (
	"regexp"
	"strings"
)

// The forms in which the API server and Helm quote an object in an error. None of
// them need name the kind, so a ConfigMap's data is hidden as well.
var quotedData = []struct {
	sign        string
	pattern     *regexp.Regexp
	replacement string
}{
	// A patch that cannot be decoded is quoted whole, after it was merged into the live object.
	{"patch: ", regexp.MustCompile(`(patch: Invalid value: )"(?:[^"\\]|\\.)*"`), "${1}" + Hidden},
	// Server-side apply.
	{": expected ", regexp.MustCompile(`(\.(?:data|stringData)\b\S*: expected \w+, got ).*`), "${1}" + Hidden},
	// Go prints maps without quoting their values, so the data may extend to the last bracket of the line.
	{"[", regexp.MustCompile(`(\b(?:[dD]ata|[sS]tringData)\\*"?: ?)(?:map)?\[(?:.*[\]}]|.*)`), "${1}" + Hidden},
	{"[", regexp.MustCompile(`\[\](?:byte|uint8)\{[^}]+\}?|\[\d{1,3}(?: \d{1,3}){7,}\]?`), Hidden},
}

var jsonData = regexp.MustCompile(`"(?:data|stringData)(\\*)": ?\{`)

func hideSecretData(text string) string {
	for _, form := range quotedData {
		text = inLinesWith(form.sign, text, func(line string) string {
			return form.pattern.ReplaceAllString(line, form.replacement)
		})
	}
	var result strings.Builder
	for {
		match := jsonData.FindStringSubmatchIndex(text)
		if match == nil {
			return result.String() + text
		}
		start := match[1] - 1
		result.WriteString(text[:start] + Hidden)
		text = text[start+objectLength(text[start:], match[3]-match[2]):]
	}
}

// objectLength measures the JSON object that a text starts with, or all of a text that was cut off.
// The JSON may have been quoted any number of times, which puts `escapes` backslashes before each of its quotes.
func objectLength(text string, escapes int) int {
	depth, backslashes, inString := 0, 0, false
	for i, c := range []byte(text) {
		switch {
		case c == '\\':
			backslashes++
			continue
		case c == '"' && backslashes%(2*escapes+2) == escapes:
			inString = !inString
		case c == '{' && !inString:
			depth++
		case c == '}' && !inString:
			if depth--; depth == 0 {
				return i + 1
			}
		}
		backslashes = 0
	}
	return len(text)
}
