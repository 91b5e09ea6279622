package archive

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"
)

// Archive is a backup that Open has read to its end and found whole. Each of its methods reads the file again.
type Archive struct {
	Header  Header
	Values  []byte
	Summary Summary

	file       io.ReaderAt
	size       int64
	identities []age.Identity
}

const ageMagic = "age-encryption.org/"

// stream returns the tar file.
func (a *Archive) stream() (io.Reader, error) {
	buffered := bufio.NewReaderSize(io.NewSectionReader(a.file, 0, a.size), 1<<16)
	var plain io.Reader = buffered
	if magic, _ := buffered.Peek(len(ageMagic)); string(magic) == ageMagic {
		if len(a.identities) == 0 {
			return nil, errors.New("it is encrypted\nName the file of its key with --identity")
		}
		var err error
		plain, err = age.Decrypt(buffered, a.identities...)
		if errors.As(err, new(*age.NoIdentityMatchError)) {
			return nil, errors.New("it is encrypted for another key\nGive --identity the key of one of its recipients")
		} else if err != nil {
			return nil, damaged(err)
		}
	}
	expanded, err := gzip.NewReader(plain)
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) {
		return nil, errNoBackup
	} else if err != nil {
		return nil, damaged(err)
	}
	return expanded, nil
}

// each calls visit for the entries of one section, and stops where that ends.
func (a *Archive) each(section Section, visit func(*tar.Header, io.Reader) error) error {
	stream, err := a.stream()
	if err != nil {
		return err
	}
	for entries := tar.NewReader(stream); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damaged(err)
		}
		switch found := sectionOf(entry.Name); {
		case found == section:
			if err := visit(entry, entries); err != nil {
				return err
			}
		case slices.Index(sections, found) > slices.Index(sections, section):
			return nil
		}
	}
}

// Objects calls visit for each object of a section whose kind is wanted.
func (a *Archive) Objects(
	section Section, wanted func(kind string) bool, visit func(*unstructured.Unstructured) error,
) error {
	return a.each(section, func(entry *tar.Header, content io.Reader) error {
		if !wanted(kindOf(entry.Name)) {
			return nil
		}
		data, err := io.ReadAll(content)
		if err != nil {
			return damaged(err)
		}
		object, err := decodeObject(entry.Name, data)
		if err != nil {
			return err
		}
		return visit(object)
	})
}

// kindOf reads objects/KIND/[NAMESPACE/]NAME and SECTION/[NAMESPACE/]KIND/NAME.
func kindOf(name string) string {
	parts := strings.Split(name, "/")
	if sectionOf(name) == Operator {
		return parts[1]
	}
	return parts[len(parts)-2]
}

func decodeObject(name string, data []byte) (object *unstructured.Unstructured, err error) {
	if sectionOf(name) == Operator {
		data, err = yaml.YAMLToJSON(data)
	}
	object = &unstructured.Unstructured{}
	if err == nil {
		err = json.Unmarshal(data, &object.Object)
	}
	// The parser's own message may quote a Secret.
	if err != nil || object.GetKind() != kindOf(name) || object.GetName() == "" {
		return nil, damaged(fmt.Errorf("the entry %q is not the object that its name says", name))
	}
	return object, nil
}

// CopyDump writes the output of pg_dump.
func (a *Archive) CopyDump(out io.Writer) error {
	buffer := make([]byte, 1<<15)
	return a.each(Database, func(_ *tar.Header, part io.Reader) error {
		_, err := io.CopyBuffer(out, part, buffer)
		return err
	})
}

// Logs calls visit for each log file, with its path in the log volume.
func (a *Archive) Logs(visit func(name string, size int64, content io.Reader) error) error {
	return a.each(Logs, func(entry *tar.Header, content io.Reader) error {
		return visit(strings.TrimPrefix(entry.Name, string(Logs)+"/"), entry.Size, content)
	})
}

func readSmall(content io.Reader, size int64) ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := data.ReadFrom(content)
	return data.Bytes(), err
}
