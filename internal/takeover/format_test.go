package takeover

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
)

// Released plugins have stored this format. The fixture never changes: a new format gets one of its own.
func TestFormat1OpensWhole(t *testing.T) {
	var stored struct{ Head, Page, Backup json.RawMessage }
	text, err := os.ReadFile("testdata/format-1.json")
	if err := errors.Join(err, json.Unmarshal(text, &stored)); err != nil {
		t.Fatal(err)
	}
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	if _, err := writer.Write(stored.Page); errors.Join(err, writer.Close()) != nil {
		t.Fatal("cannot compress the page")
	}

	var backup archive.Header
	head, headErr := decodeHead(stored.Head)
	page, pageErr := decodePage(compressed.Bytes())
	if err := errors.Join(headErr, pageErr, json.Unmarshal(stored.Backup, &backup)); err != nil {
		t.Fatal(err)
	}
	opensWhole(t, stored.Head, head, nil)
	opensWhole(t, stored.Page, page, nil)
	opensWhole(t, stored.Backup, backup, nil)
}

func TestTheNamesInAJournalStay(t *testing.T) {
	names := []string{
		journalName, pageName(1), journalLabel, headKey, pageKey, string(Applying), string(Applied), string(Undoing),
		string(CleaningUp),
	}
	for _, s := range slices.Concat(fromOperator.apply, fromOperator.undo, fromOperator.cleanup, fromManifests.apply,
		fromManifests.undo, fromManifests.cleanup) {
		names = append(names, s.name)
	}
	for released := range strings.FieldsSeq(`
		openshift-pipelines-takeover openshift-pipelines-takeover-1 openshift-pipelines.org/takeover journal.json page.json.gz
		applying applied undoing cleaning-up
		config stop-operator remove-webhooks release adopt install retire catalog
		undo-release undo-objects undo-start-operator undo-webhooks undo-created undo-await-operator
		cleanup-resources cleanup-crds cleanup-remains cleanup-console
		copy pause stop-moved resume undo-move undo-namespace cleanup-moved`) {
		if !slices.Contains(names, released) {
			t.Errorf("journals hold %q, which the plugin no longer knows", released)
		}
	}
}

func TestANewerJournalIsRefused(t *testing.T) {
	_, err := decodeHead([]byte(`{"format": 3, "phase": {}}`))
	if err == nil || !strings.Contains(err.Error(), "a newer one") {
		t.Errorf("got %v", err)
	}
}
