package change

import (
	"cmp"
	"context"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// Revision is one entry of the release's history.
type Revision struct {
	Revision int       `json:"revision"`
	Created  time.Time `json:"created"`
	// Status is Helm's, but "failed" also for a failed revision that Helm calls superseded.
	Status string `json:"status"`
	// Version is the version of OpenShift Pipelines, and Chart the version of the chart.
	Version     string         `json:"version"`
	Chart       string         `json:"chart"`
	Checks      release.Checks `json:"checks"`
	Description string         `json:"description"`
	// RollbackTarget marks the revision that `rollback` goes to by default.
	RollbackTarget bool `json:"rollbackTarget"`
}

// History returns the revisions that Helm has kept, oldest first.
func (s *Installation) History(ctx context.Context) ([]Revision, error) {
	history, err := s.Helm.History(ctx)
	if err != nil {
		return nil, err
	}
	if len(history) == 0 {
		return nil, s.notInstalled()
	}
	good, err := s.LastGood(history)
	if err != nil {
		return nil, err
	}
	revisions := make([]Revision, len(history))
	for i, r := range history {
		full, err := s.Helm.Get(r.Number)
		if err != nil {
			return nil, err
		}
		pinned, _ := full.Config["version"].(string)
		revisions[i] = Revision{
			Revision: r.Number, Created: r.Created.UTC(), Status: r.Status.String(),
			Version: cmp.Or(pinned, full.Chart.AppVersion()),
			Chart:   full.Chart.Metadata.Version, Checks: r.Checks, Description: full.Info.Description,
			RollbackTarget: r.Number == good && history.Installed(),
		}
		if r.Succeeded() && release.NeverRan(full) {
			revisions[i].Status = "failed"
		}
		if revisions[i].Status == "failed" {
			revisions[i].Checks = release.Unchecked
		}
	}
	return revisions, nil
}
