package archive

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABackupIsWholeOrAbsent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "backup.tar.gz")
	file := File{Path: path, Remedy: "Name a new file"}
	write := func(text string, result error) error {
		return file.Write(func(out io.Writer) error {
			_, err := io.WriteString(out, text)
			if _, err := os.Stat(path); err == nil && !file.Replace {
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
	if err := errors.Join(os.WriteFile(file.draft(), []byte("half"), 0o600), write("first", nil),
		write("second", nil)); err != nil {
		t.Fatal(err)
	}
	holds("second")

	t.Log("The backup of a takeover that has begun is never replaced.")
	if err := file.Keep(); err != nil {
		t.Fatal(err)
	}
	if err := write("third", nil); err == nil || !strings.Contains(err.Error(), "Name a new file") {
		t.Errorf("got %v", err)
	}
	holds("second")

	t.Log("With Replace, only a whole backup takes its place.")
	file.Replace = true
	if write("half", io.ErrUnexpectedEOF) == nil {
		t.Error("a failure was not returned")
	}
	holds("second")
	if err := write("fourth", nil); err != nil {
		t.Fatal(err)
	}
	holds("fourth")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v (%v)", info.Mode(), err)
	}
}
