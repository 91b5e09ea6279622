package archive

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"time"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Writer writes an archive as a stream. After a failed write it writes no more, and Err and Close return that error.
type Writer struct {
	// Summary is written by Close. The Writer counts the objects and the logs, and the caller fills in the rest.
	Summary Summary

	tar     *tar.Writer
	closers []func() error
	sum     hash.Hash
	created time.Time
	err     error
}

// NewWriter begins an archive, encrypted if there are recipients.
func NewWriter(out io.Writer, header Header, recipients []age.Recipient) (*Writer, error) {
	w := &Writer{Summary: Summary{Objects: map[string]int{}, LeftOut: []string{}}, sum: sha256.New()}
	buffered := bufio.NewWriterSize(out, 1<<16)
	out, w.closers = buffered, []func() error{buffered.Flush}
	if len(recipients) > 0 {
		encrypted, err := age.Encrypt(out, recipients...)
		if err != nil {
			return nil, fmt.Errorf("encrypting for these recipients: %w", err)
		}
		out, w.closers = encrypted, append(w.closers, encrypted.Close)
	}
	// Most of the bytes are the dump, which is compressed already.
	compressed, err := gzip.NewWriterLevel(out, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	w.tar = tar.NewWriter(compressed)
	w.closers = append(w.closers, compressed.Close, w.tar.Close)
	header.Format, header.Created = Format, time.Now().UTC().Truncate(time.Second)
	w.created = header.Created
	w.AddJSON(headerEntry, header)
	return w, w.err
}

// Err returns the error of the first write that failed.
func (w *Writer) Err() error { return w.err }

// Add writes one entry.
func (w *Writer) Add(name string, data []byte) {
	w.add(name, int64(len(data)), bytes.NewReader(data))
}

// AddJSON writes one entry as JSON.
func (w *Writer) AddJSON(name string, content any) {
	data, err := json.Marshal(content)
	if w.err == nil {
		w.err = err
	}
	w.Add(name, data)
}

// AddObject writes an object into a section, and counts it.
func (w *Writer) AddObject(section Section, object *unstructured.Unstructured) {
	w.Summary.Objects[object.GetKind()]++
	w.AddJSON(objectPath(section, cluster.KeyOf(object)), object.Object)
}

// AddLog copies one log file, and counts it.
func (w *Writer) AddLog(name string, size int64, content io.Reader) {
	w.Summary.Logs++
	w.add(string(Logs)+"/"+name, size, content)
}

// AddDump stores whatever dump writes.
func (w *Writer) AddDump(dump func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(&parts{archive: w}, partSize)
	if err := dump(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// parts makes an entry of each write.
type parts struct {
	archive *Writer
	count   int
}

func (p *parts) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; rest = rest[min(len(rest), partSize):] {
		p.count++
		p.archive.Add(fmt.Sprintf("%s/%08d", Database, p.count), rest[:min(len(rest), partSize)])
	}
	return len(data), p.archive.err
}

func (w *Writer) add(name string, size int64, content io.Reader) {
	if w.err == nil {
		w.err = w.tar.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: size, ModTime: w.created})
	}
	if w.err == nil {
		beginEntry(w.sum, name, size)
		_, w.err = io.Copy(io.MultiWriter(w.tar, w.sum), content)
	}
}

// beginEntry makes an entry's name and size part of the checksum.
func beginEntry(sum hash.Hash, name string, size int64) { fmt.Fprintf(sum, "%s\x00%d\x00", name, size) }

// Close completes the archive. One that was not closed lacks its checksum, and is refused as cut short.
func (w *Writer) Close() error {
	w.AddJSON(summaryEntry, w.Summary)
	w.Add(checksumEntry, hex.AppendEncode(nil, w.sum.Sum(nil)))
	for i := len(w.closers) - 1; i >= 0 && w.err == nil; i-- {
		w.err = w.closers[i]()
	}
	return w.err
}
