package takeover

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestABackupIsWholeOrAbsent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "backup.tar.gz")
	write := func(text string, result error) error {
		return writeWhole(path, func(file io.Writer) error {
			_, err := io.WriteString(file, text)
			if _, err := os.Stat(path); err == nil {
				t.Error("a kill now would leave half a backup under its name")
			}
			return errors.Join(err, result)
		})
	}
	holds := func(want string) {
		t.Helper()
		if got, err := os.ReadFile(path); string(got) != want {
			t.Fatalf("the backup holds %q (%v), want %q", got, err, want)
		}
	}

	if err := write("half", io.ErrUnexpectedEOF); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Fatalf("got %v", err)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) > 0 {
		t.Fatalf("a failure left %v", left)
	}

	t.Log("A command that was killed while writing, or before its journal existed, can be run again.")
	if err := errors.Join(os.WriteFile(draftOf(path), []byte("half"), 0o600), write("first", nil), write("second", nil)); err != nil {
		t.Fatal(err)
	}
	holds("second")

	t.Log("The backup of a takeover that has begun is never replaced.")
	if err := removeDraft(path); err != nil {
		t.Fatal(err)
	}
	if err := write("third", nil); err == nil || !strings.Contains(err.Error(), "Name a new file") {
		t.Errorf("got %v", err)
	}
	holds("second")
}

func TestABackupKeepsEveryCharacter(t *testing.T) {
	want := map[string]any{"data": map[string]any{"on": "yes", "odd": "a\x7fb\u0085c", "lines": " a\n\tb \n\n", "mode": "0644"}}
	text, err := exactYAML(want)
	if got := parse(t, string(text)).Object; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s\nreads as %q (%v)", text, got, err)
	}
}
