package drift

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func configMap(t *testing.T, metadata, data string) *unstructured.Unstructured {
	objects, err := release.Parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, " + metadata + "}, data: {" +
		data + "}}")
	if err != nil {
		t.Fatal(err)
	}
	return objects[0]
}

func TestChanges(t *testing.T) {
	const (
		ours = "labels: {a: b, helm.sh/chart: openshift-pipelines-1.23.0}"
		flux = "labels: {a: b, helm.sh/chart: openshift-pipelines-1.23.0_1a2b, helm.toolkit.fluxcd.io/name: ci, " +
			"helm.toolkit.fluxcd.io/namespace: flux}"
		marked  = "annotations: {meta.helm.sh/release-name: openshift-pipelines}"
		foreign = "annotations: {meta.helm.sh/release-name: other}"
	)
	for name, c := range map[string]struct {
		object Object
		want   Action
	}{
		"Flux's labels": {Object{
			configMap(t, ours, "k: v"), configMap(t, flux, "k: v"), configMap(t, flux, "k: v"),
		}, ""},
		"an edit under Flux": {Object{
			configMap(t, ours, "k: v"), configMap(t, flux, "k: v"), configMap(t, flux, "k: w"),
		}, Update},
		"another chart's version": {Object{
			configMap(t, ours, "k: v"), nil, configMap(t, "labels: {a: b, helm.sh/chart: x-2}", "k: v"),
		}, ""},
		"ours leaves":                {Object{nil, configMap(t, ours, ""), configMap(t, marked, "")}, Delete},
		"a user's took its place":    {Object{nil, configMap(t, ours, ""), configMap(t, ours, "")}, Keep},
		"a release's took its place": {Object{nil, configMap(t, ours, ""), configMap(t, foreign, "")}, Keep},
	} {
		var got Action
		for _, change := range Changes([]Object{c.object}) {
			got = change.Action
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestADiffShowsControlCharactersAsEscapes(t *testing.T) {
	changes := Changes([]Object{{Wanted: configMap(t, "", `k: "a\x7fb\x85c"`)}})
	if err := WithDiffs(changes); err != nil || !strings.Contains(changes[0].Diff, `k: "a\x7Fb\Nc"`) {
		t.Errorf("got %q, %v", changes[0].Diff, err)
	}
}
