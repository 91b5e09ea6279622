package release

import (
	"context"
	"fmt"
	"strconv"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Foreign is the last revision of a release of another chart.
type Foreign struct {
	// Unreadable is true if Helm cannot decode its record. Then the rest is empty.
	Unreadable bool
	Chart      string
	Objects    Objects
}

// ReadForeign returns nil if there is no such release, or if it has been uninstalled.
func ReadForeign(ctx context.Context, c *cluster.Client, ref Ref) (*Foreign, error) {
	last, uninstalled := 0, false
	for record, err := range c.Each(ctx, secrets, ref.Namespace, recordsOf(ref.Name)) {
		if err != nil {
			return nil, fmt.Errorf("reading the history of release %s: %w", ref, err)
		}
		if number, _ := strconv.Atoi(record.Labels["version"]); number > last {
			last, uninstalled = number, record.Labels["status"] == "uninstalled"
		}
	}
	if last == 0 || uninstalled {
		return nil, nil
	}
	revision, err := (&Client{Ref: ref, cluster: c}).Get(last)
	if cluster.IsTransient(err) {
		return nil, err
	}
	foreign := &Foreign{Unreadable: err != nil || revision.Chart == nil}
	if !foreign.Unreadable {
		foreign.Chart = revision.Chart.Name()
		foreign.Objects, err = Parse(revision.Manifest)
		return foreign, err
	}
	return foreign, nil
}
