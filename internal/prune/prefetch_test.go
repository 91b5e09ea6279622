package prune

import (
	"strconv"
	"testing"
	"time"
)

func TestPartsArePrefetchedOnlyIfMostAreNeeded(t *testing.T) {
	finished := func(count int) (runs []*Run) {
		for i := range count {
			runs = append(runs, &Run{Kind: PipelineRun, Name: strconv.Itoa(i), finished: true})
		}
		return runs
	}
	keep := func(count int) Policy { return Policy{PipelineRuns: true, Keep: count} }
	runs := map[string][]*Run{"small": finished(2), "large": finished(8)}
	for title, c := range map[string]struct {
		small, large Policy
		all          int
		want         bool
	}{
		"nothing to delete":                  {keep(2), keep(8), 10, false},
		"only in the small namespace":        {keep(1), keep(8), 10, false},
		"in the large one":                   {keep(2), keep(7), 10, true},
		"most runs are where none is pruned": {keep(1), keep(1), 21, false},
		"TaskRuns are pruned too":            {keep(2), Policy{TaskRuns: true, Keep: 8}, 10, true},
	} {
		policies := map[string]Policy{"small": c.small, "large": c.large}
		if got := needsMostParts(policies, runs, c.all, time.Now()); got != c.want {
			t.Errorf("%s: got %t", title, got)
		}
	}
}
