// Package redact hides credentials in text. Every error, finding, diff and status passes through it before it is
// printed or stored.
package redact

import (
	"encoding/base64"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Hidden replaces a credential.
const Hidden = "(hidden)"

// Text returns the text without its credentials. A second pass changes nothing.
func Text(text string) string {
	for _, hide := range []func(string) string{
		hideRegistered, hideSecretData, hidePrivateKeys, hideUserInfo, hideAssigned, hideNamed,
	} {
		text = hide(text)
	}
	return text
}

// Error returns an error whose message has passed Text. errors.Is and errors.As still see the original.
func Error(err error) error {
	if err == nil {
		return nil
	}
	return redactedError{err}
}

type redactedError struct{ cause error }

func (e redactedError) Error() string { return Text(e.cause.Error()) }
func (e redactedError) Unwrap() error { return e.cause }

// Writer passes each write through Text. It suits loggers, which write a whole message at a time.
func Writer(w io.Writer) io.Writer { return writer{w} }

type writer struct{ out io.Writer }

func (w writer) Write(message []byte) (int, error) {
	if _, err := io.WriteString(w.out, Text(string(message))); err != nil {
		return 0, err
	}
	return len(message), nil
}

var registered struct {
	sync.RWMutex
	// secrets has the longest first, so that one which holds another is hidden whole.
	secrets []string
}

const (
	// Hiding a value as short as "ci" or "true" would garble every message.
	shortestSecret = 6
	// A shorter password can be a word, such as "postgres", that is also part of an object's name.
	shortestUnmistakable = 16
)

// Register hides these values from now on, as they are and in base64. Give it
// the passwords and keys that the process reads or makes, but not user names.
func Register(secrets ...string) {
	registered.Lock()
	defer registered.Unlock()
	for _, secret := range secrets {
		trimmed := strings.TrimSpace(secret)
		if len(trimmed) < shortestSecret {
			continue
		}
		for _, form := range []string{trimmed, base64.StdEncoding.EncodeToString([]byte(secret))} {
			if !slices.Contains(registered.secrets, form) {
				registered.secrets = append(registered.secrets, form)
			}
		}
	}
	slices.SortFunc(registered.secrets, func(a, b string) int { return len(b) - len(a) })
}

func hideRegistered(text string) string {
	registered.RLock()
	defer registered.RUnlock()
	for _, secret := range registered.secrets {
		switch {
		case len(secret) >= shortestUnmistakable:
			text = strings.ReplaceAll(text, secret, Hidden)
		case strings.Contains(text, secret):
			word := regexp.MustCompile(`[\w-]*` + regexp.QuoteMeta(secret) + `[\w-]*`)
			text = word.ReplaceAllStringFunc(text, func(found string) string {
				if found == secret {
					return Hidden
				}
				return found
			})
		}
	}
	return text
}

// inLinesWith calls hide only for the lines that contain sign, which saves running regular expressions on most lines
// of a long diff.
func inLinesWith(sign, text string, hide func(line string) string) string {
	if !strings.Contains(text, sign) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.Contains(line, sign) {
			lines[i] = hide(line)
		}
	}
	return strings.Join(lines, "\n")
}

// replaceGroup hides the group named "secret" in each match that is accepted.
func replaceGroup(pattern *regexp.Regexp, text string, accept func(group func(name string) string) bool) string {
	var result strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		span := func(name string) (start, end int) {
			i := pattern.SubexpIndex(name)
			return max(match[2*i], 0), max(match[2*i+1], 0)
		}
		group := func(name string) string {
			start, end := span(name)
			return text[start:end]
		}
		if start, end := span("secret"); accept(group) {
			result.WriteString(text[done:start] + Hidden)
			done = end
		}
	}
	return result.String() + text[done:]
}
