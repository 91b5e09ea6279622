package source

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// JournalName is the Secret that holds the head of a takeover's journal, under JournalKey.
const (
	JournalName = "openshift-pipelines-takeover"
	JournalKey  = "journal.json"
)

// TakeoverUnfinished is shared with the takeover.
var TakeoverUnfinished = finding.Define("TakeoverUnfinished", finding.Error,
	"`migrate --apply`, `--undo` or `--cleanup` stopped half-way, and must be finished first.")

// MidTakeover returns a finding while a takeover or its undo has stopped half-way. A release that
// was written then would hold objects which the journal has not recorded, or has given back.
func (s State) MidTakeover(ctx context.Context, c *cluster.Client) (finding.List, error) {
	secret, err := c.Kube.CoreV1().Secrets(s.Namespace).Get(ctx, JournalName, metav1.GetOptions{})
	if cluster.IsAbsent(err) {
		return nil, nil
	}
	var journal struct {
		Phase string   `json:"phase"`
		Done  []string `json:"done"`
	}
	if err == nil {
		err = json.Unmarshal(secret.Data[JournalKey], &journal)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the takeover's journal, Secret %s/%s: %w", s.Namespace, JournalName, err)
	}
	if journal.Phase == "undoing" || journal.Phase == "applying" && !slices.Contains(journal.Done, "install") {
		return finding.List{s.Unfinished(journal.Phase)}, nil
	}
	return nil, nil
}

// Unfinished says how to finish a takeover that stopped in a phase of its journal.
func (s State) Unfinished(phase string) finding.Finding {
	flag := map[string]string{"applying": "--apply` or `--undo", "undoing": "--undo", "cleaning-up": "--cleanup"}[phase]
	return TakeoverUnfinished.At(finding.Place{Object: "Secret/" + s.Namespace + "/" + JournalName},
		"the takeover stopped while "+phase, "Finish that with `helm osp migrate "+flag+"`.")
}
