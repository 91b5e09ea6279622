package document

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	helmyaml "sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func mustRead(t *testing.T, text string) []*Node {
	t.Helper()
	documents, findings := Read("f.yaml", []byte(text))
	if len(findings) > 0 {
		t.Fatalf("%q: %s", text, findings)
	}
	return documents
}

func TestValuesMeanWhatTheyMeanToHelm(t *testing.T) {
	texts := []string{
		"on: 1\n1: a\n'no': b",
		"base: &b {x: 1, z: 2}\nv: {<<: *b, x: 3}",
		"base: &b {x: 1, z: 2}\nv: {x: 3, <<: *b}",
		"a: &a {x: 1}\nb: &b {x: 2, z: 2}\nv: {<<: [*a, *b]}",
		"v: >\n  a\n  b\n",
		"{\n\t\"v\": [1, \"a/b\", null]\n}",
	}
	for scalar := range strings.FieldsSeq(`yes No on OFF y n "yes" True tRUE ~ null "" 0755 0o17 0x1F 0b11 1_000 +1 -0 08
		1e3 5.0 1.10 .5 10000000 9007199254740993 1:30 2026-01-02 2026-01-02T03:04:05Z 1.23.1 <> =`) {
		texts = append(texts, "v: "+scalar, "v: !!str "+scalar)
	}
	for _, text := range texts {
		want, err := helmyaml.YAMLToJSON([]byte(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got, _ := json.Marshal(mustRead(t, text)[0].Plain()); string(got) != string(want) {
			t.Errorf("%q is %s, but to Helm %s", text, got, want)
		}
	}
}

func TestEncodingsAndLineEndingsKeepValuesAndLines(t *testing.T) {
	const text = "# café\n---\nspec:\n  note: |\n    é\n  list:\n    - a\n    - b\n"
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, saved := range map[string]string{
		"plain": text, "crlf": crlf, "bom": "\ufeff" + crlf, "utf-16le": little, "utf-16be": big,
	} {
		root := mustRead(t, saved)[0]
		if note, line := root.TextAt("spec", "note"), root.Get("spec", "list", "1").Line; note != "é\n" || line != 8 {
			t.Errorf("%s: note %q, second item on line %d", name, note, line)
		}
	}
}

func TestListsAreOpened(t *testing.T) {
	objects := Objects(mustRead(t,
		"---\n---\nkind: A\n---\nkind: List\nitems:\n- kind: B\n---\n- kind: C\n---\n- op: add\n"))
	want := "an object of kind A, an object of kind B, an object of kind C, a JSON patch (a list of operations)"
	if got := Describe(objects); got != want {
		t.Errorf("got %s", got)
	}
}

func TestRefusals(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 60; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	for name, c := range map[string]struct {
		text string
		kind finding.Kind
		line int
	}{
		"too large":  {strings.Repeat("#", MaxSize+1), InputTooLarge, 0},
		"alias bomb": {bomb, InputTooLarge, 16},
		"wide aliases": {"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 20) + "]",
			InputTooLarge, 2},
		"too deep":       {strings.Repeat("[", 300) + strings.Repeat("]", 300), InputTooLarge, 1},
		"circular alias": {"a: &a\n  b: *a\n", InvalidSyntax, 2},
		"duplicate":      {"a: 1\nb: 2\na: 3\n", DuplicateKey, 3},
		"tab":            {"a:\n\tb: 1\n", InvalidSyntax, 2},
		"placeholder":    {"a: 1\nkeep: {{ keep }}\n", InvalidSyntax, 2},
		"infinity":       {"a: .inf\n", InvalidSyntax, 1},
		"merge of text":  {"a:\n  <<: b\n", InvalidSyntax, 2},
		"latin-1":        {"\na: caf\xe9 x\n", InvalidSyntax, 2},
		"many items":     {"a: [" + strings.Repeat("a,", 1<<20) + "]", InputTooLarge, 1},
		"many lines":     {strings.Repeat("- a\n", 1<<20), InputTooLarge, maxEntries + 1},
		"after a quote":  {"a: [\"\n#\"," + strings.Repeat("a,", 1<<20) + "]", InputTooLarge, 2},
	} {
		_, findings := Read("f.yaml", []byte(c.text))
		if len(findings) != 1 || findings[0].Code != c.kind.Code ||
			findings[0].Place != (finding.Place{File: "f.yaml", Line: c.line}) {
			t.Errorf("%s: want %s on line %d, got %s", name, c.kind.Code, c.line, findings)
		}
	}
}

func TestAFaultNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"{{- if .Values.on }}\nkind: A\n{{- end }}\n":     "1: this is a template … Render it first",
		"kind: A\nspec:\n  {{- toYaml . | nindent 2 }}\n": "3: this is a template",
		"# {{- a }}\nspec:\n  a: {{ .Values.a }}\n":       "3: this is a template",
		"a: 1\n{% if b %}\nc: 2\n{% endif %}\n":           "2: this is a template",
		"a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n":       "2: … merge conflict",
		"$ oc get tektonconfig\nkind: A\n":                "1: … terminal",
		"```yaml\nkind: A\n```\n":                         "1: … page",
		"a: 1\ncron: */5 * * * *\n":                       "2: … Quote a value that starts with *",
		"a: 1\nhosts: *example\n":                         "2: … Define the anchor",
		"a: 1\nregexp: \"\\d+\"\n":                        "2: … single quotes",
		"a: 1\nb: c\x7f\n":                                "2: … control character",
		"a:\u00a0b\nc: d\n":                               "1: … no-break space",
		"a:\n\u00a0\u00a0b: c\n":                          "2: … no-break space",
		"{\n // a\n \"b\": 1\n}":                          "2: this is not valid JSON … no comments",
		"a: b: c\n":                                       "1: … indentation",
	} {
		_, findings := Read("f.yaml", []byte(text))
		for part := range strings.SplitSeq("f.yaml:"+want, " … ") {
			if !strings.Contains(findings.String(), part) {
				t.Errorf("%q: want %q in %s", text, part, findings)
			}
		}
	}
}

func TestJSONMeansWhatItMeansAsJSON(t *testing.T) {
	for _, text := range []string{
		`"\ud83d\ude80"`, `"\uD83D\uDE80 \\ud83d \\\ud83d\ude80"`, `"\ud83d alone"`, `"a\/b\u00e9\u0085"`,
		"\"a\x7f \u0085 \u2028 b\"",
	} {
		var want string
		if err := json.Unmarshal([]byte(text), &want); err != nil {
			t.Fatal(err)
		}
		document := "{\n\t\"a\": " + text + ",\n\t\"b\": 1\n}"
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(document)
		for _, saved := range []string{document, "\ufeff" + document, utf16} {
			if root := mustRead(t, saved)[0]; root.TextAt("a") != want || root.Get("b").Line != 3 {
				t.Errorf("%s gives %q, and b on line %d", text, root.TextAt("a"), root.Get("b").Line)
			}
		}
	}
}

func TestClosest(t *testing.T) {
	keys := []string{"disabled", "keep", "keep-since", "resources", "schedule"}
	for key, want := range map[string]string{
		"disable": "disabled", "keepSince": "keep-since", "kepe": "keep", "scheduel": "schedule", "colour": "",
	} {
		if got, likely := Closest(key, keys); likely != (want != "") || likely && got != want {
			t.Errorf("%s: got %s (likely: %t), want %q", key, got, likely, want)
		}
	}
}
