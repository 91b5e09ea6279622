package archive

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/test/frozen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var role = &unstructured.Unstructured{Object: map[string]any{
	"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role",
	"metadata": map[string]any{"namespace": "shop", "name": `..\odd:name`, "generation": int64(1 << 60)},
}}

func sample(dump []byte, recipients ...age.Recipient) []byte {
	var file bytes.Buffer
	w := must(NewWriter(&file, Header{Namespace: "ci"}, recipients))
	w.Add(ValuesEntry, []byte("{}\n"))
	w.AddObject(Tenants, role)
	err := w.AddDump(func(out io.Writer) error { _, err := out.Write(dump); return err })
	w.AddLog("shop/run/log", 5, strings.NewReader("hello"))
	return must(&file, errors.Join(err, w.Close())).Bytes()
}

func open(t *testing.T, file []byte, identities ...age.Identity) (*Archive, error) {
	return Open(t.Context(), bytes.NewReader(file), int64(len(file)), 8<<20, identities)
}

func objects(t *testing.T, a *Archive, section Section) (all []*unstructured.Unstructured) {
	err := a.Objects(section, func(string) bool { return true }, func(o *unstructured.Unstructured) error {
		all = append(all, o)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	dump := make([]byte, 2*partSize+17)
	must(rand.NewChaCha8([32]byte{1}).Read(dump))
	key := must(age.GenerateX25519Identity())
	for _, recipients := range [][]age.Recipient{nil, {key.Recipient()}} {
		a := must(open(t, sample(dump, recipients...), key))
		var got, log bytes.Buffer
		err := errors.Join(a.CopyDump(&got), a.Logs(func(name string, _ int64, content io.Reader) error {
			_, err := io.Copy(&log, io.MultiReader(strings.NewReader(name+": "), content))
			return err
		}))
		if err != nil || !bytes.Equal(got.Bytes(), dump) || log.String() != "shop/run/log: hello" {
			t.Errorf("the dump has %d bytes, and the log is %q (%v)", got.Len(), &log, err)
		}
		if all := objects(t, a, Tenants); len(all) != 1 || !reflect.DeepEqual(all[0], role) {
			t.Errorf("the objects are %v", all)
		}
	}
}

type entry struct {
	tar.Header
	data []byte
}

// repack changes the entries of an archive, as someone with tar and gzip could.
func repack(file []byte, edit func([]entry) []entry) []byte {
	var entries []entry
	reader := tar.NewReader(must(gzip.NewReader(bytes.NewReader(file))))
	for header, err := reader.Next(); err == nil; header, err = reader.Next() {
		entries = append(entries, entry{*header, must(io.ReadAll(reader))})
	}
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	writer := tar.NewWriter(compressed)
	for _, e := range edit(entries) {
		e.Size = int64(len(e.data))
		must(0, writer.WriteHeader(&e.Header))
		must(writer.Write(e.data))
	}
	return must(&out, errors.Join(writer.Close(), compressed.Close())).Bytes()
}

func TestRefusals(t *testing.T) {
	key, other := must(age.GenerateX25519Identity()), must(age.GenerateX25519Identity())
	whole, sealed := sample([]byte("dump")), sample([]byte("dump"), key.Recipient())
	with := func(e entry) []byte {
		return repack(whole, func(all []entry) []entry { return slices.Insert(all, 2, e) })
	}
	changed := func(i int, data string) []byte {
		return repack(whole, func(all []entry) []entry { all[i].data = []byte(data); return all })
	}
	without := func(i int) []byte {
		return repack(whole, func(all []entry) []entry { return slices.Delete(all, i, i+1) })
	}
	for _, test := range []struct {
		name string
		file []byte
		key  []age.Identity
		want string
	}{
		{"empty", nil, nil, "not a backup"},
		{"a values file", []byte("pipelines: {enabled: true}\n"), nil, "not a backup"},
		{"another tar file", without(0), nil, "not a backup"},
		{"no key", sealed, nil, "--identity"},
		{"another key", sealed, []age.Identity{other}, "another key"},
		{"changed values", changed(1, "{version: 1}"), nil, "checksum"},
		{"a removed object", without(2), nil, "checksum"},
		{"an added object", with(entry{tar.Header{Name: "tenants/shop/Secret/a.json"}, []byte("{}")}), nil, "checksum"},
		{"no checksum", without(6), nil, "cut short"},
		{"passed off as format 1", changed(0, `{"format": 1, "namespace": "ci"}`), nil, "altered"},
		{"a newer format", changed(0, `{"format": 3, "namespace": {}}`), nil, "Update the plugin"},
		{"a parent folder", with(entry{Header: tar.Header{Name: "logs/../../a"}}), nil, "outside"},
		{"an absolute path", with(entry{Header: tar.Header{Name: "/a"}}), nil, "outside"},
		{"a link", with(entry{Header: tar.Header{Name: "logs/a", Typeflag: tar.TypeSymlink, Linkname: "/"}}), nil, "outside"},
		{"too large", sample(make([]byte, 9<<20)), nil, "--max-size"},
	} {
		if _, err := open(t, test.file, test.key...); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
	for _, file := range [][]byte{whole, sealed} {
		for size := range file {
			if _, err := open(t, file[:size], key); err == nil {
				t.Fatalf("the first %d of %d bytes were taken for a backup", size, len(file))
			}
		}
	}
	for i := 0; i < len(sealed); i += 7 {
		flipped := slices.Clone(sealed)
		flipped[i] ^= 1
		if _, err := open(t, flipped, key); err == nil {
			t.Fatalf("a change of byte %d went unnoticed", i)
		}
	}
}

func TestReleasedFormatsOpenWhole(t *testing.T) {
	old := must(open(t, frozen.Releases[0].Read(t, "backup.tar.gz")))
	if count := len(objects(t, old, Operator)); old.Header.Format != 1 || len(old.Values) == 0 || count < 10 {
		t.Errorf("format 1 opens as %+v, with %d objects", old.Header, count)
	}

	// `helm osp backup --runs` wrote this on the test node. It never changes: a new format gets a file of its own.
	a := must(open(t, must(os.ReadFile("testdata/format-2.tar.gz"))))
	counts, logs := map[string]int{}, 0
	for _, object := range slices.Concat(objects(t, a, Product), objects(t, a, Tenants), objects(t, a, Runs)) {
		counts[object.GetKind()]++
	}
	var dump bytes.Buffer
	err := errors.Join(a.CopyDump(&dump), a.Logs(func(string, int64, io.Reader) error { logs++; return nil }))
	if err != nil || !reflect.DeepEqual(counts, a.Summary.Objects) || counts["PipelineRun"] == 0 ||
		logs == 0 || logs != a.Summary.Logs || a.Summary.Database.Records == 0 || !strings.HasPrefix(dump.String(), "PGDMP") {
		t.Errorf("format 2 opens as %v with %d logs, and its summary is %+v (%v)", counts, logs, a.Summary, err)
	}
}

func TestKeysAsPeopleSaveThem(t *testing.T) {
	key := must(age.GenerateX25519Identity())
	save := func(text string) string {
		path := filepath.Join(t.TempDir(), "key.txt")
		return must(path, os.WriteFile(path, []byte(text), 0o600))
	}
	utf16 := func(text string) string { return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" }
	for _, form := range []func(string) string{
		func(line string) string { return "# created\n" + line + "\n" },
		func(line string) string { return "\ufeff  " + line + " \r\n\r\n" },
		func(line string) string { return utf16(line + "\r\n") },
	} {
		recipients := must(Recipients([]string{save(form(key.Recipient().String()))}))
		must(open(t, sample(nil, recipients...), must(Identities([]string{save(form(key.String()))}))...))
	}
	_, asRecipient := Recipients([]string{key.String()})
	_, asFileName := Identities([]string{key.String()})
	_, damaged := Identities([]string{save(key.String() + "X")})
	for _, err := range []error{asRecipient, asFileName, damaged} {
		if err == nil || strings.Contains(err.Error(), key.String()[20:]) {
			t.Errorf("got %v", err)
		}
	}
}
