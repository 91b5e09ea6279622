package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestScript(t *testing.T) {
	const other, section = "## Install\n\n```sh\nother\n```\n\n", "## From a TektonConfig\n\n```sh\n"
	for _, test := range []struct {
		name, readme string
		want         []string
	}{
		{"each line is a command", section + "one\ntwo\n```\n", []string{"one", "two"}},
		{"other blocks are left out", other + section + "one\n```\n\n" + other, []string{"one"}},
		{"a README without the section", other, nil},
	} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile("README.md", []byte(test.readme), 0o600); err != nil {
			t.Fatal(err)
		}
		lines, err := script()
		if (err != nil) != (test.want == nil) || err == nil && !slices.Equal(lines[1:len(lines)-2], test.want) {
			t.Errorf("%s: got %q and %v, want %q", test.name, lines, err, test.want)
		}
	}
}

func TestTheREADMEHasTheScript(t *testing.T) {
	t.Chdir("../..")
	lines, err := script()
	if err != nil || !strings.Contains(strings.Join(lines, "\n"), "helm osp migrate") {
		t.Errorf("got %q and %v, want a conversion", lines, err)
	}
}
