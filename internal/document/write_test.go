package document

import (
	"reflect"
	"testing"

	helmyaml "sigs.k8s.io/yaml"
)

func FuzzTextSurvivesWriting(f *testing.F) {
	for _, text := range []string{
		"", "yes", "n", "null", "~", "1.10", "0755", "1e3", "1_000", "2026-01-02", "<<", "=", "*/30 * * * *", "{{ pr }}",
		"a: b", "a #b", " a\nb", "\na", "\ta\nb", "a\n\n", "a \nb\n", "a\r\nb", "é\u2028x", "---\n...\n",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		node, err := From(map[string]any{text: []any{text, map[string]any{"v": text}}})
		if err != nil {
			t.Fatal(err)
		}
		var got any
		if err := helmyaml.Unmarshal(node.YAML(), &got); err != nil || !reflect.DeepEqual(got, node.Plain()) {
			t.Errorf("%q was written as\n%s\nand read as %q (%v)", text, node.YAML(), got, err)
		}
	})
}

func TestQuotedHidesCredentials(t *testing.T) {
	node, _ := From("mongodb://ci:hunter2@db:27017")
	if got := node.Quoted(); got != `"mongodb://(hidden)@db:27017"` {
		t.Errorf("got %s", got)
	}
}
