package agent

import (
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

func TestSettings(t *testing.T) {
	for _, c := range []struct {
		text string
		// keep and age are both zero where nothing may be pruned.
		keep   int
		age    time.Duration
		warned bool
	}{
		{text: `{}`, keep: 100},
		{text: NoSettings},
		{text: `{"pruner": {"schedule": {"keep": "24h"}}}`, age: 24 * time.Hour},
		{text: `{"pruner": {"enabled": null, "schedule": {"keep": 7}}, "tenants": {"scc": {"default": null}}}`,
			keep: 7},
		{text: `{"pruner": {"schedule": {"keep": 7}}, "tenants": {"later": true}, "later": {}}`, keep: 7},
		{text: `{"pruner": {"schedule": {"keep": 7, "keepFailed": 500}}}`, warned: true},
		{text: `{"pruner": {"schedule": {"keep": "a while"}}}`, warned: true},
		{text: `{"pruner": {"schedule": {"resources": "taskrun"}}}`, warned: true},
	} {
		effective, findings, err := ReadSettings([]byte(c.text))
		if err != nil {
			t.Fatalf("%s: %v", c.text, err)
		}
		policy, on := prune.PolicyOf(effective)
		if !on {
			policy = prune.Policy{}
		}
		if policy.Keep != c.keep || policy.KeepSince != c.age || findings.Has(codePruningOff.Code) != c.warned {
			t.Errorf("%s gives %+v and %q", c.text, policy, findings)
		}
		if scc := tenant.SettingsOf(effective).DefaultSCC; scc != "pipelines-scc" {
			t.Errorf("%s gives the SCC %q", c.text, scc)
		}
	}
	for _, text := range []string{"", "null", `{"pruner": {`, `{"tenants": {"scc": {"default": "No Name"}}}`} {
		if _, _, err := ReadSettings([]byte(text)); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
