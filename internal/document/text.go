package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// maxEntries bounds the memory that parsing takes, which is some 300 bytes for each node.
const maxEntries = 400_000

// checkEntries estimates the number of entries before parsing, because the parser builds a whole document before its
// size can be checked. It counts the characters that can start an entry of a list or a map. Those inside strings
// count too, so the estimate is never too low.
func checkEntries(data []byte) *finding.Finding {
	entries, number := 0, 0
	for line := range bytes.Lines(data) {
		number++
		if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("#")) && isOnlyComment(line) {
			continue
		}
		for i, c := range line {
			// Bytes beyond ASCII may be one of YAML's other line breaks.
			endsWord := i+1 == len(line) || line[i+1] <= ' ' || line[i+1] >= utf8.RuneSelf
			if c == ',' || c == '[' || c == '{' || endsWord && (c == '-' || c == ':' || c == '?') {
				entries++
			}
		}
		if entries > maxEntries {
			return refuse(InputTooLarge, number, fmt.Sprintf("the input has more than %d entries", maxEntries),
				onlyConfiguration)
		}
	}
	return nil
}

// isOnlyComment rules out a line that continues a quoted text, or holds a further line.
func isOnlyComment(line []byte) bool {
	return !bytes.ContainsAny(bytes.TrimRight(line, "\r\n"), "\"'\r\u0085\u2028\u2029")
}

// In JSON: an escaped slash or backslash, a surrogate pair or half of one, and characters that YAML takes only escaped.
var foreignToYAML = regexp.MustCompile(
	`(?i)\\[\\/]|\\ud[89ab]..\\ud[c-f]..|\\ud[89a-f]..|[\x7f-\x{9f}\x{2028}\x{2029}\x{fffe}\x{ffff}]`)

// asYAML respells what is valid JSON but not valid YAML, or means something else there. Lines stay as they are.
func asYAML(data []byte) []byte {
	if !json.Valid(data) {
		return data
	}
	return foreignToYAML.ReplaceAllFunc(data, func(spelling []byte) []byte {
		var text string
		_ = json.Unmarshal([]byte(`"`+string(spelling)+`"`), &text) // It is part of a valid string.
		return []byte(strings.Trim(strconv.QuoteToASCII(text), `"`))
	})
}

// notYAML are the signs of files that only look like YAML. The parser fails somewhere after such a sign, and blames
// the indentation.
var notYAML = []struct {
	mark          *regexp.Regexp
	cause, remedy string
}{
	{regexp.MustCompile(`(?m)^(<{7}|>{7}) `), "this is the marker of a merge conflict", "Resolve the conflict first."},
	{
		regexp.MustCompile(`(?m)^[ \t]*(\{\{|\{%|<%|%\{)|^[^#\n]*\{\{-|^[^#\n]*\{\{[^}\n]*\.Values\b`),
		"this is a template, not YAML", "Render it first, as with `helm template`, and give the output.",
	},
	{regexp.MustCompile("(?m)^(```|\\$ )"), "this line belongs to a page or a terminal, not to the YAML", "Remove it."},
	{regexp.MustCompile(`(?m)^[^#\n]*[:-]\x{a0}|^ *\x{a0}`), noBreakSpace, plainSpaces},
}

const (
	noBreakSpace = "this line has a no-break space, as text from a web page does, which YAML takes for a letter"
	plainSpaces  = "Replace each with a plain space."
)

var startsAsJSON = regexp.MustCompile(`^\s*\{\s*\n\s*("|//)`)

var syntaxMessage = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)

// unreadable matches what YAML allows nowhere. Invalid UTF-8 matches as the replacement character.
var unreadable = regexp.MustCompile(`[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x{84}\x{86}-\x{9f}\x{fffd}]`)

func syntaxProblem(data []byte, err error) *finding.Finding {
	parts := syntaxMessage.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	message := parts[2]
	remedy := "Check the indentation, quotes and brackets at this line and below it."
	switch {
	case strings.Contains(message, "UTF-") || strings.Contains(message, "control characters"):
		line = lineOf(data, unreadable)
		remedy = `Save the file as UTF-8 text, and write a control character as an escape in double quotes, such as "\x7f".`
	case strings.Contains(message, "escape") || strings.Contains(message, "hexdecimal"):
		remedy = "Use single quotes, in which a backslash is just that."
	case strings.Contains(message, "unknown anchor"):
		line = lineOf(data, regexp.MustCompile(`(?m)^[^#\n]*\*`+regexp.QuoteMeta(strings.Split(message+"''", "'")[1])))
		remedy = "Define the anchor before its use, or quote a value that starts with *."
	case strings.Contains(message, "alphabetic or numeric"):
		remedy = "Quote a value that starts with * or &, such as a schedule."
	case strings.Contains(message, "cannot start any token") || strings.Contains(message, "tab character"):
		remedy = "Indent with spaces, not tabs, and quote a value that starts with @, % or `."
	}
	// The parser gives no line number for an error on the first line.
	return refuse(InvalidSyntax, max(line, 1), "this is not valid YAML or JSON: "+message, remedy)
}

// rootCause replaces a syntax error by a more useful one if the file turns out not to be YAML.
func rootCause(data []byte, problem *finding.Finding) *finding.Finding {
	if problem.Code == InputTooLarge.Code {
		return problem
	}
	for _, other := range notYAML {
		if line := lineOf(data, other.mark); line > 0 {
			return refuse(InvalidSyntax, line, other.cause, other.remedy)
		}
	}
	if problem.Code == InvalidSyntax.Code && startsAsJSON.Match(data) {
		if fault, found := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); found {
			return refuse(InvalidSyntax, 1+bytes.Count(data[:fault.Offset], []byte("\n")),
				"this is not valid JSON: "+fault.Error(),
				"Check the commas and quotes. JSON has no comments, and a file of it holds one object.")
		}
	}
	return problem
}

// lineOf returns the line of the first match, or 0.
func lineOf(data []byte, pattern *regexp.Regexp) int {
	match := pattern.FindIndex(data)
	if match == nil {
		return 0
	}
	return 1 + bytes.Count(data[:match[0]], []byte("\n"))
}
