package status

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func TestCondense(t *testing.T) {
	at := func(kind finding.Kind, objects string) (findings finding.List) {
		for object := range strings.FieldsSeq(objects) {
			findings.Add(kind.At(finding.Place{Object: object}, "cause", ""))
		}
		return findings
	}
	for name, c := range map[string]struct {
		findings finding.List
		// want are the objects of the findings that stay, and more is what the last one says of the others.
		want, more string
	}{
		"drift repeats an error": {
			findings: slices.Concat(at(health.ComponentDown, "a"), at(check.ClusterDrift, "a b")), want: "a b"},
		"a warning hides nothing": {
			findings: slices.Concat(at(notSetUp, "a"), at(check.ClusterDrift, "a")), want: "a a"},
		"three of a code": {findings: at(notSetUp, "a b c"), want: "a b c"},
		"five of a code":  {findings: at(notSetUp, "a b c d e"), want: "a b c", more: "2 more"},
	} {
		var objects []string
		kept := condense(c.findings)
		for _, f := range kept {
			objects = append(objects, f.Place.Object)
		}
		cause := kept[len(kept)-1].Cause
		if strings.Join(objects, " ") != c.want || !strings.Contains(cause, c.more) || c.more == "" && cause != "cause" {
			t.Errorf("%s: got\n%s", name, kept)
		}
	}
}

func TestAComponentCountsThePodsOfAllItsWorkloads(t *testing.T) {
	members := []health.Member{
		{Kind: "Deployment", Name: "fixed", Replicas: new(int32(2))}, {Kind: "Deployment", Name: "scaled"},
	}
	workload := func(name string, ready, desired int32) health.Workload {
		meta := metav1.ObjectMeta{Name: name, Labels: map[string]string{versionLabel: "v1"}}
		return health.Workload{Kind: "Deployment", ObjectMeta: meta, Ready: ready, Desired: desired}
	}
	for name, c := range map[string]struct {
		live []health.Workload
		want Component
	}{
		"both are gone": {nil, Component{"a", "", 0, 3}},
		"one is scaled up": {[]health.Workload{workload("fixed", 2, 2), workload("scaled", 3, 4)},
			Component{"a", "v1", 5, 6}},
		"both are scaled to 0": {[]health.Workload{workload("fixed", 0, 0), workload("scaled", 0, 0)},
			Component{"a", "v1", 0, 3}},
	} {
		if got := sum("a", members, c.live); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestWhoUsesACertificate(t *testing.T) {
	objects, err := release.Parse(`
{kind: Deployment, metadata: {name: mounts}, spec: {template: {spec: {volumes: [{secret: {secretName: tls}}]}}}}
---
{kind: StatefulSet, metadata: {name: told}, spec: {template: {spec: {containers: [{env: [{value: tls}]}]}}}}
---
{kind: Deployment, metadata: {name: other}, spec: {template: {spec: {volumes: [{secret: {secretName: b}}]}}}}`)
	if got := usersOf(objects, "tls"); err != nil ||
		!slices.Equal(got, []string{"deployment/mounts", "statefulset/told"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRetention(t *testing.T) {
	for sets, want := range map[string]string{
		"pruner.enabled=false":                                       "not pruned",
		"results.archive.deletion.gracePeriod=2h":                    "; Results deletes finished runs after 2h",
		"pruner.mode=event":                                          "pruner.event",
		"pruner.schedule.keep=7":                                     "when you run",
		"agent.image=registry.test/a,pruner.schedule.cron=0 3 * * *": `"0 3 * * *"`,
	} {
		config, findings := values.FromMap("", map[string]any{}, values.Sets{Values: []string{sets}})
		if config == nil {
			t.Fatal(findings)
		}
		if got, _ := retention(config.Effective(), &metav1.ObjectMeta{Name: "team"}); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", sets, got, want)
		}
	}
}
