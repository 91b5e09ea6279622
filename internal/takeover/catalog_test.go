package takeover

import (
	"reflect"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	objects, err := release.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return objects[0]
}

func TestKeepingTheImagesOfSteps(t *testing.T) {
	task := func(name, steps string) *unstructured.Unstructured {
		return parse(t, "{kind: Task, metadata: {name: "+name+"}, spec: {steps: "+steps+"}}")
	}
	cache := func(image string) *unstructured.Unstructured {
		return parse(t, "{kind: StepAction, metadata: {name: cache-fetch}, spec: {image: "+image+"}}")
	}
	template := parse(t, "{kind: Pipeline, metadata: {name: buildah}}")
	objects := []drift.Object{
		{Wanted: template, Live: template},
		{Wanted: task("buildah", "[{image: public/buildah}]"), Live: task("buildah", "[{image: redhat/buildah}]")},
		{Wanted: task("maven", "[{image: public/jdk}]"), Live: task("maven", "[{image: redhat/shell}, {image: redhat/jdk}]")},
		{Wanted: task("tkn", "[{image: public/tkn}]"), Live: task("tkn", "[{image: redhat/$(params.IMAGE)}]")},
		{Wanted: task("openshift-client", "[{image: own/cli}]"), Live: task("openshift-client", "[{image: own/cli}]")},
		{Wanted: task("kn", "[{image: public/kn}]")},
		{Wanted: cache("public/cache"), Live: cache("redhat/cache")},
	}
	operator := objectList{parse(t, `{apiVersion: apps/v1, kind: Deployment, spec: {template: {spec: {containers: [{env: [
		{name: IMAGE_ADDONS_TKN, value: redhat/tkn}, {name: IMAGE_ADDONS_KN, value: redhat/kn}]}]}}}}`)}
	want := []string{
		"catalog.images.buildah=redhat/buildah", "catalog.images.tkn=redhat/tkn",
		"catalog.images.maven=redhat/jdk", "catalog.images.cache=redhat/cache",
	}
	if got := keeping(stepImageChanges(objects, operator)).Strings; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestTheOriginalOfAnObjectThatApplyAdopted(t *testing.T) {
	live := parse(t, `{apiVersion: tekton.dev/v1, kind: Pipeline, spec: {description: ours},
		metadata: {name: buildah, namespace: openshift,
		labels: {app.kubernetes.io/managed-by: Helm},
			annotations: {meta.helm.sh/release-name: a, meta.helm.sh/release-namespace: b}}}`)
	set := parse(t, `{spec: {manifests: [
		{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: buildah, namespace: openshift}},
		{apiVersion: tekton.dev/v1beta1, kind: Pipeline, metadata: {name: buildah, namespace: elsewhere}},
		{apiVersion: tekton.dev/v1beta1, kind: Pipeline, metadata: {name: buildah, namespace: openshift},
			spec: {description: theirs}}]}}`)
	for want, set := range map[string]*unstructured.Unstructured{
		"metadata: {name: buildah, namespace: openshift}, spec: {description: theirs}":                            set,
		"metadata: {name: buildah, namespace: openshift, labels: {}, annotations: {}}, spec: {description: ours}": nil,
	} {
		if got := original(live, set); !reflect.DeepEqual(got,
			parse(t, "{apiVersion: tekton.dev/v1, kind: Pipeline, "+want+"}")) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
