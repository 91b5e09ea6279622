// Package finding is how every command reports what it found: as data with a
// stable code, so that one list serves text, JSON and CI annotations alike.
package finding

import (
	"fmt"
	"slices"
	"strings"
)

// Severity says what a finding means for the command's outcome.
type Severity string

const (
	// Error fails the command.
	Error Severity = "error"
	// Warning fails the command only under --strict.
	Warning Severity = "warning"
	// Note never fails the command.
	Note Severity = "note"
)

// Place locates a finding in a file, in a cluster, or in both.
type Place struct {
	File string `json:"file,omitempty"`
	// Line counts from 1. It is 0 where there is none.
	Line int `json:"line,omitempty"`
	// Object is Kind/name, or Kind/namespace/name.
	Object string `json:"object,omitempty"`
	// Path is the setting or field, such as spec.pruner.keep.
	Path string `json:"path,omitempty"`
}

func (p Place) String() string {
	position := p.File
	switch {
	case p.Line > 0 && p.File != "":
		position = fmt.Sprintf("%s:%d", p.File, p.Line)
	case p.Line > 0:
		position = fmt.Sprintf("line %d", p.Line)
	}
	return join(position, p.Object, p.Path)
}

// Finding is one thing that the user should know. It never holds a secret.
type Finding struct {
	Code     Code     `json:"code"`
	Severity Severity `json:"severity"`
	Place    Place    `json:"place"`
	// Cause says what is wrong.
	Cause string `json:"cause"`
	// Remedy says what to do about it.
	Remedy string `json:"remedy,omitempty"`
}

// String gives the finding in the layout of a compiler message, which editors
// and CI logs link to the line.
func (f Finding) String() string {
	text := join(fmt.Sprintf("%s[%s]", f.Severity, f.Code), f.Place.String(), f.Cause)
	if f.Remedy != "" {
		text += "\n" + f.Remedy
	}
	return strings.ReplaceAll(text, "\n", "\n  ")
}

func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ": ")
}

// List is the findings of one command, in the order in which to show them.
type List []Finding

// Add appends findings.
func (l *List) Add(findings ...Finding) { *l = append(*l, findings...) }

// Count returns the number of findings of one severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, f := range l {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

// Has reports whether a finding has the code.
func (l List) Has(code Code) bool {
	return slices.ContainsFunc(l, func(f Finding) bool { return f.Code == code })
}

// HasErrors reports whether any finding is an error.
func (l List) HasErrors() bool { return l.Count(Error) > 0 }

// Fails reports whether the findings fail a command; strict counts warnings too.
func (l List) Fails(strict bool) bool {
	return l.HasErrors() || strict && l.Count(Warning) > 0
}

func (l List) String() string {
	var text strings.Builder
	for _, f := range l {
		text.WriteString(f.String() + "\n")
	}
	return text.String()
}
