package main

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func TestPage(t *testing.T) {
	text := page([]finding.Kind{
		{Code: "Told", Severity: finding.Note, Summary: "It is so."},
		{Code: "Broken", Severity: finding.Error, Summary: "It is a|b."},
		{Code: "Odd", Severity: finding.Warning, Summary: "It is odd."},
		{Code: "Gone", Severity: finding.Error, Summary: "It is gone."},
	})
	for title, want := range map[string]string{
		"Errors":   "| `Broken` | It is a\\|b. |\n| `Gone` | It is gone. |\n",
		"Warnings": "| `Odd` | It is odd. |\n",
		"Notes":    "| `Told` | It is so. |\n",
	} {
		_, rows, _ := strings.Cut(text, "\n## "+title+"\n\n| Code | Meaning |\n|---|---|\n")
		if rows, _, _ = strings.Cut(rows, "\n## "); rows != want {
			t.Errorf("%s: got %q, want %q", title, rows, want)
		}
	}
}
