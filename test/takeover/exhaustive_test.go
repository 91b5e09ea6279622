//go:build exhaustive

package takeover

import (
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/recording"
)

func TestRecordings(t *testing.T) {
	for i, recorded := range recording.Names {
		t.Run(recorded, func(t *testing.T) { takeOverRecording(t, recorded, i%4 != 0) })
	}
}
