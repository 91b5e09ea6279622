package takeover

import (
	"fmt"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/render"
)

func TestTheEarlierInterceptorsDrainAsLongAsTheCharts(t *testing.T) {
	render.Values(t, "{}").Expect(
		fmt.Sprintf("Deployment/%s container.lifecycle.preStop.sleep.seconds = %v", interceptors, drainTime.Seconds()))
}
