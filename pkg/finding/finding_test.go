package finding

import "testing"

func TestText(t *testing.T) {
	kind := Kind{Code: "Example", Severity: Warning}
	for want, f := range map[string]Finding{
		"warning[Example]: a.yaml:3: spec.x: wrong\n  Mend it.": kind.At(Place{File: "a.yaml", Line: 3, Path: "spec.x"},
			"wrong", "Mend it."),
		"warning[Example]: line 3: wrong":        kind.At(Place{Line: 3}, "wrong", ""),
		"warning[Example]: Pod/ns/p: one\n  two": kind.At(Place{Object: "Pod/ns/p"}, "one\ntwo", ""),
		"warning[Example]: wrong":                kind.At(Place{}, "wrong", ""),
	} {
		if got := f.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFails(t *testing.T) {
	for _, c := range []struct {
		severity      Severity
		plain, strict bool
	}{{Note, false, false}, {Warning, false, true}, {Error, true, true}} {
		list := List{{Severity: c.severity}}
		if list.Fails(false) != c.plain || list.Fails(true) != c.strict {
			t.Errorf("%s: fails %t, under --strict %t", c.severity, list.Fails(false), list.Fails(true))
		}
	}
}

func TestCodeIsDefinedOnce(t *testing.T) {
	t.Cleanup(func() { delete(catalogue, "Twice") })
	Define("Twice", Note, "first")
	defer func() {
		if recover() == nil {
			t.Error("a second definition was accepted")
		}
	}()
	Define("Twice", Error, "second")
}
