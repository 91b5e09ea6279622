//go:build exhaustive

package takeover

import (
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

func init() { everyStep = true }

// The other tests take three of these recordings, and the node a fourth.
func TestRecordings(t *testing.T) {
	for i, recorded := range recording.Names {
		t.Run(recorded, func(t *testing.T) {
			s := newSite(t, recorded, recording.Options{OLM: i%2 == 0}, controlplane.Options{})
			s.osp(apply...)
			s.cleanUp()
			s.isTakenOver()
		})
	}
}
