package archive

import (
	"archive/tar"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"slices"
	"strings"

	"filippo.io/age"
)

var errNoBackup = errors.New("it is not a backup\nName a file that `helm osp backup` or a takeover has written")

func damaged(cause error) error {
	if errors.Is(cause, io.ErrUnexpectedEOF) {
		return errors.New("it is cut short\nCopy it again, or use another backup")
	}
	return fmt.Errorf("it is damaged or was altered: %w\nCopy it again, or use another backup", cause)
}

// DefaultLimit is how far an archive of some size may expand: to 1 GiB, or to a hundred times its size.
func DefaultLimit(size int64) int64 { return max(1<<30, 100*size) }

// Open reads a whole archive, and refuses one that is cut short, altered, for another key, of a newer format,
// larger than limit when expanded, or that names a path outside itself.
func Open(ctx context.Context, file io.ReaderAt, size, limit int64, identities []age.Identity) (*Archive, error) {
	a := &Archive{file: file, size: size, identities: identities}
	stream, err := a.stream()
	if err != nil {
		return nil, err
	}
	bounded := &io.LimitedReader{R: stream, N: limit + 1}
	v := verification{Archive: a, sum: sha256.New()}
	err = v.readAll(ctx, bounded)
	if bounded.N <= 0 || errors.Is(err, errTooLarge) {
		return nil, fmt.Errorf("it expands to more than %d MiB\nIf you trust it, raise --max-size", limit>>20)
	} else if err != nil {
		return nil, err
	}
	return a, nil
}

var errTooLarge = errors.New("too large")

type verification struct {
	*Archive
	sum     hash.Hash
	section Section
	// complete is true once the checksum has been seen, and has matched.
	complete bool
}

func (v *verification) readAll(ctx context.Context, stream *io.LimitedReader) error {
	for entries := tar.NewReader(stream); ctx.Err() == nil; {
		entry, err := entries.Next()
		switch {
		case errors.Is(err, io.EOF):
			return v.finish(stream)
		case errors.Is(err, tar.ErrHeader) && v.Header.Format == 0:
			return errNoBackup
		case err != nil:
			return damaged(err)
		case entry.Size >= stream.N:
			return errTooLarge
		}
		if err := v.checkName(entry); err != nil {
			return err
		}
		if err := v.read(entry, entries); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (v *verification) finish(rest io.Reader) error {
	// gzip and age check their own sums only at their ends.
	if _, err := io.Copy(io.Discard, rest); err != nil {
		return damaged(err)
	}
	switch {
	case v.Header.Format == 0:
		return errNoBackup
	case v.Values == nil, v.Header.Format > 1 && !v.complete:
		return damaged(io.ErrUnexpectedEOF)
	}
	return nil
}

func (v *verification) checkName(entry *tar.Header) error {
	name, section := entry.Name, sectionOf(entry.Name)
	if !fs.ValidPath(name) && entry.Typeflag != tar.TypeDir || strings.Contains(name, `\`) || entry.Linkname != "" {
		return fmt.Errorf("its entry %q leads to a path outside the archive\nUse another backup", name)
	}
	if v.Header.Format == 0 && name != headerEntry {
		return errNoBackup
	}
	known := slices.Contains([]string{ValuesEntry, OwnersEntry}, name) || section == Operator ||
		name == headerEntry && v.Header.Format == 0
	if v.Header.Format > 1 {
		known = known || name == summaryEntry || name == checksumEntry || slices.Contains(sections, section)
	}
	inOrder := section == "" || slices.Index(sections, section) >= slices.Index(sections, v.section)
	if !known || !inOrder || v.complete || entry.Typeflag != tar.TypeReg {
		return damaged(fmt.Errorf("a backup has no entry %q at that place", name))
	}
	if section != "" {
		v.section = section
	}
	if section != Logs && entry.Size > maxEntry {
		return damaged(fmt.Errorf("the entry %q is past the limit of %d MiB", name, maxEntry>>20))
	}
	return nil
}

func (v *verification) read(entry *tar.Header, content io.Reader) error {
	want := hex.EncodeToString(v.sum.Sum(nil))
	beginEntry(v.sum, entry.Name, entry.Size)
	section := sectionOf(entry.Name)
	if section == Database || section == Logs {
		if _, err := io.Copy(v.sum, content); err != nil {
			return damaged(err)
		}
		return nil
	}
	data, err := readSmall(io.TeeReader(content, v.sum), entry.Size)
	switch {
	case err != nil:
	case section != "":
		// The checksum vouches for the objects of later formats.
		if v.Header.Format == 1 {
			_, err := decodeObject(entry.Name, data)
			return err
		}
	case entry.Name == headerEntry:
		return v.readHeader(data)
	case entry.Name == ValuesEntry:
		v.Values = data
	case entry.Name == summaryEntry:
		err = json.Unmarshal(data, &v.Summary)
	case entry.Name == checksumEntry:
		if v.complete = string(data) == want; !v.complete {
			err = errors.New("its checksum does not match")
		}
	}
	if err != nil {
		return damaged(err)
	}
	return nil
}

func (v *verification) readHeader(data []byte) error {
	var first struct{ Format int }
	if json.Unmarshal(data, &first) == nil && first.Format > Format {
		return fmt.Errorf("it has format %d, and this plugin reads up to format %d\nUpdate the plugin",
			first.Format, Format)
	}
	if err := json.Unmarshal(data, &v.Header); err != nil || v.Header.Format < 1 || v.Header.Namespace == "" {
		return errNoBackup
	}
	return nil
}
