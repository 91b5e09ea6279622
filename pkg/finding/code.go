package finding

import (
	"cmp"
	"maps"
	"slices"
)

// Code names a kind of finding. Scripts match on it, so a published code is never renamed or given another meaning.
type Code string

// Kind is the definition of a code.
type Kind struct {
	Code     Code
	Severity Severity
	// Summary explains the code in the manual.
	Summary string
}

var catalogue = map[Code]Kind{}

// Define declares a code. Call it only to initialise a package variable: it
// panics on a code that is taken, and is not safe for concurrent use.
func Define(code Code, severity Severity, summary string) Kind {
	if _, taken := catalogue[code]; taken {
		panic("finding code defined twice: " + code)
	}
	kind := Kind{Code: code, Severity: severity, Summary: summary}
	catalogue[code] = kind
	return kind
}

// Catalogue returns the codes of every package linked in, sorted.
func Catalogue() []Kind {
	return slices.SortedFunc(maps.Values(catalogue), func(a, b Kind) int { return cmp.Compare(a.Code, b.Code) })
}

// At returns a finding of this kind.
func (k Kind) At(place Place, cause, remedy string) Finding {
	return Finding{Code: k.Code, Severity: k.Severity, Place: place, Cause: cause, Remedy: remedy}
}
