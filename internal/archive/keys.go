package archive

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"

	"filippo.io/age"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Recipients reads public keys, each given as itself or as the name of a file that lists some.
func Recipients(given []string) (all []age.Recipient, _ error) {
	for _, key := range given {
		text := []byte(strings.TrimSpace(key))
		if _, err := os.Stat(key); err == nil {
			if text, err = readKeys(key); err != nil {
				return nil, err
			}
		}
		if bytes.Contains(text, []byte("AGE-SECRET-KEY-")) {
			return nil, errors.New("--recipient was given a private key\nGive the public one, which `age-keygen -y` prints")
		}
		recipients, err := age.ParseRecipients(bytes.NewReader(text))
		if err != nil {
			return nil, errors.New("--recipient is neither a public key of age nor a file of such keys\n" +
				"Give a key that starts with age1, as `age-keygen` prints it")
		}
		all = append(all, recipients...)
	}
	return all, nil
}

// Identities reads files of private keys, as age-keygen writes them.
func Identities(files []string) (all []age.Identity, _ error) {
	for _, file := range files {
		if strings.Contains(file, "AGE-SECRET-KEY-") {
			return nil, errors.New("--identity was given a key\nGive the name of the file that holds it")
		}
		text, err := readKeys(file)
		if err != nil {
			return nil, err
		}
		identities, err := age.ParseIdentities(bytes.NewReader(text))
		if err != nil { // Its message may quote a key.
			return nil, fmt.Errorf("%s holds no private key of age\nName the file that `age-keygen -o` wrote", file)
		}
		all = append(all, identities...)
	}
	return all, nil
}

// readKeys returns a file's lines without the byte-order marks and blanks that editors add.
func readKeys(file string) ([]byte, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, fmt.Errorf("reading %s: %w", file, err)
	}
	var lines []byte
	for line := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
		lines = append(lines, strings.TrimSpace(line)+"\n"...)
	}
	return lines, nil
}
