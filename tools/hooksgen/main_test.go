package main

import (
	"reflect"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/check"
)

func TestEachRuleIsGrantedOnceInItsScope(t *testing.T) {
	need := func(scope check.Scope, verb string) check.Need {
		return check.Need{Scope: scope, Resources: []string{"pods"}, Verbs: []string{verb}}
	}
	pods := func(verb string) rule { return rule{Resources: []string{"pods"}, Verbs: []string{verb}} }
	got := rulesOf([]check.Check{
		{Needs: []check.Need{need(check.InRelease, "get"), need(check.InCluster, "get")}},
		{Needs: []check.Need{need(check.InRelease, "get"), need(check.InRelease, "list")}},
	})
	want := map[check.Scope][]rule{check.InRelease: {pods("get"), pods("list")}, check.InCluster: {pods("get")}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
