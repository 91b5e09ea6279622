package postgres

import (
	"testing"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func TestWhereTheDatabaseRuns(t *testing.T) {
	const external = "results.database.type=external,results.database.host="
	for set, want := range map[string][2]bool{
		"results.enabled=true":                              {true, false},
		"results.enabled=false":                             {false, false},
		external + "db.example.com":                         {false, false},
		external + "tekton-results-postgres-service":        {true, true},
		external + "tekton-results-postgres-service.ci.svc": {true, true},
		external + "tekton-results-postgres-service.c":      {false, false},
	} {
		config, findings := values.Load(nil, values.Sets{Values: []string{set}})
		if config == nil {
			t.Fatal(findings)
		}
		if got := [2]bool{InCluster("ci", config.Effective()), IsKept("ci", config.Effective())}; got != want {
			t.Errorf("%s: in the cluster and kept: %v", set, got)
		}
		own := WithOwnDatabase(config).Effective().Results.Database
		if *own.Type != values.InternalDatabase || own.Host != nil {
			t.Errorf("%s: the chart's own database is %+v", set, own)
		}
	}
}
