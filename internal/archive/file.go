package archive

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// File is where an archive goes. It is written as a hidden draft that only its owner can read, and gets its name
// only when it is whole. The draft stays as a second link to it until Keep is called. That tells the file of a
// command that was killed in between, which the same command may replace, from any other file, which it may not.
type File struct {
	Path string
	// Replace allows a whole archive to take the place of an existing file.
	Replace bool
	// Remedy ends an error about the path.
	Remedy string
}

func (f File) draft() string {
	return filepath.Join(filepath.Dir(f.Path), "."+filepath.Base(f.Path)+".draft")
}

// Check fails if the archive cannot be written, or would replace a file that someone may need.
func (f File) Check() error {
	existing, err := os.Lstat(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err = os.Stat(filepath.Dir(f.Path)); err == nil {
			return nil
		}
	}
	if err != nil {
		return fmt.Errorf("the backup cannot be written: %w. %s", err, f.Remedy)
	}
	if f.Replace && existing.Mode().IsRegular() || f.isDraft(existing) {
		return nil
	}
	return fmt.Errorf("the file %s exists, and a backup replaces none. %s", f.Path, f.Remedy)
}

func (f File) isDraft(file fs.FileInfo) bool {
	draft, err := os.Lstat(f.draft())
	return err == nil && os.SameFile(file, draft)
}

// Write gives the file what write writes, or leaves it alone.
func (f File) Write(write func(io.Writer) error) error {
	if err := f.Check(); err != nil {
		return err
	}
	if existing, err := os.Lstat(f.Path); err == nil && !f.Replace && f.isDraft(existing) {
		if err := os.Remove(f.Path); err != nil {
			return err
		}
	}
	if err := f.Keep(); err != nil {
		return err
	}
	draft, err := os.OpenFile(f.draft(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("%w. %s", err, f.Remedy)
	}
	own, err := draft.Stat()
	if err != nil {
		return errors.Join(err, draft.Close(), f.Keep())
	}
	err = errors.Join(write(draft), draft.Sync())
	isOwn := f.isDraft(own) // While it is open, no other file can have its number.
	if err = errors.Join(err, draft.Close()); !isOwn {
		return fmt.Errorf("another backup is being written to %s. %s", f.Path, f.Remedy)
	}
	if err == nil {
		err = f.publish()
	}
	if err != nil {
		return errors.Join(err, f.Keep())
	}
	return nil
}

func (f File) publish() error {
	if !f.Replace {
		// FAT and many network shares have no links.
		if err := os.Link(f.draft(), f.Path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return os.Rename(f.draft(), f.Path)
}

// Keep removes the draft, after which no command replaces the file unasked.
func (f File) Keep() error {
	if err := os.Remove(f.draft()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
