package takeover

import (
	"reflect"
	"testing"
)

func TestABackupKeepsEveryCharacter(t *testing.T) {
	want := map[string]any{
		"data": map[string]any{"on": "yes", "odd": "a\x7fb\u0085c", "lines": " a\n\tb \n\n", "mode": "0644"},
	}
	text, err := exactYAML(want)
	if got := parse(t, string(text)).Object; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s\nreads as %q (%v)", text, got, err)
	}
}
