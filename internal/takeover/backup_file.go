package takeover

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A backup is written as a hidden draft, and gets its name only when it is whole. The draft stays
// as a second link to it until the journal exists. That tells the backup of a command that was
// killed in between, which the same command may replace, from any other file, which it may not.

func draftOf(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".draft")
}

func removeDraft(path string) error {
	if err := os.Remove(draftOf(path)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// checkBackupPath fails if the backup would replace a file that someone may need.
func checkBackupPath(path string) error {
	existing, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err = os.Stat(filepath.Dir(path)); err == nil {
			return nil
		}
	}
	if err != nil {
		return fmt.Errorf("the backup cannot be written: %w. Name another file with --backup", err)
	}
	if draft, err := os.Lstat(draftOf(path)); err == nil && os.SameFile(existing, draft) {
		return nil
	}
	return fmt.Errorf("the file %s exists, and a backup replaces none. Name a new file with --backup", path)
}

// writeWhole gives path what write writes, or leaves it alone. The caller removes the draft afterwards.
func writeWhole(path string, write func(io.Writer) error) error {
	if err := checkBackupPath(path); err != nil {
		return err
	}
	for _, stale := range []string{path, draftOf(path)} {
		if err := os.Remove(stale); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	draft, err := os.OpenFile(draftOf(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("%w. Name another file with --backup", err)
	}
	if err = errors.Join(write(draft), draft.Sync(), draft.Close()); err == nil {
		// FAT and many network shares have no links.
		if err = os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
			err = os.Rename(draft.Name(), path)
		}
	}
	if err != nil {
		return errors.Join(err, removeDraft(path))
	}
	return nil
}
