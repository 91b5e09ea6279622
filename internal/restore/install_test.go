package restore

import (
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func TestDecideProduct(t *testing.T) {
	good := release.Revision{Status: "deployed", Checks: release.Passed}
	unfinished := release.Revision{Status: "deployed", Checks: release.Unfinished}
	healthy, cutShort, neverGood := release.History{good}, release.History{good, unfinished}, release.History{unfinished}
	overwrite, replace := Restore{Overwrite: true}, Restore{ReplaceDatabase: true}
	oneTeam := Restore{Namespaces: []string{"shop"}, Overwrite: true}
	for _, test := range []struct {
		name       string
		restore    Restore
		history    release.History
		kept, same bool
		want       productStep
	}{
		{name: "the same settings", history: healthy, same: true, want: leaveAlone},
		{name: "other settings", history: healthy, want: warnOfDifference},
		{name: "other settings, overwritten", restore: overwrite, history: healthy, want: applySaved},
		{name: "nothing to overwrite", restore: overwrite, history: healthy, same: true, want: leaveAlone},
		{name: "an install without a Helm release", restore: overwrite, want: leaveAlone},
		{name: "a restore that was cut short", history: cutShort, same: true, want: applyLive},
		{name: "someone else's unfinished change", history: cutShort, want: warnOfDifference},
		{name: "one team changes no settings", restore: oneTeam, history: healthy, want: leaveAlone},
		{name: "one team finishes no upgrade", restore: oneTeam, history: cutShort, same: true, want: leaveAlone},
		{name: "one team finishes its own install", restore: oneTeam, history: neverGood, same: true, want: applyLive},
		{name: "one team finishes no other install", restore: oneTeam, history: neverGood, want: leaveAlone},
		{name: "a kept database stays unasked", history: healthy, kept: true, same: true, want: leaveAlone},
		{name: "a kept database is replaced", restore: replace, history: healthy, kept: true, want: retireKept},
		{name: "a replacement that was cut short", restore: replace, history: cutShort, want: applyLive},
		{name: "a replacement that is done", restore: replace, history: healthy, want: leaveAlone},
	} {
		if got := test.restore.decideProduct(test.history, test.kept, test.same); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
