package main

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheVersionsMustAgree(t *testing.T) {
	for _, c := range []struct{ catalog, plugin, tag, want string }{
		{"1.2.3", "1.2.3", "", "1.2.3 <nil>"},
		{"1.2.3", "1.2.3", "v1.2.3", "1.2.3 <nil>"},
		{"1.2.3", "1.2.3", "1.2.3", "tag v1.2.3, or change the version"},
		{"1.2.4", "1.2.3", "", "catalog/Chart.yaml has version 1.2.4"},
		{"1.2.3", "1.2.4", "", "plugin.yaml has version 1.2.4"},
	} {
		version, err := versionOf(fstest.MapFS{
			"charts/openshift-pipelines/Chart.yaml":         {Data: []byte("version: 1.2.3")},
			"charts/openshift-pipelines-catalog/Chart.yaml": {Data: []byte("version: " + c.catalog)},
			"plugin.yaml": {Data: []byte("version: " + c.plugin)},
		}, c.tag)
		if got := fmt.Sprint(version, " ", err); !strings.Contains(got, c.want) {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
