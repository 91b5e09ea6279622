package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func TestEveryCheckHasAResult(t *testing.T) {
	answering := func(name string, answers ...error) Check {
		return Check{Name: name, settles: true, run: func(context.Context, *Input) (finding.List, error) {
			answer := answers[0]
			answers = answers[1:]
			return nil, answer
		}}
	}
	broken := errors.New("broken")
	results, err := Run(t.Context(), []Check{
		answering("a", broken), answering("b", apierrors.NewInternalError(broken), nil), answering("c", skipped("off")),
		answering("d"),
	}, &Input{}, Options{Skip: []string{"d"}, Wait: time.Hour})
	var got []string
	for _, result := range results {
		got = append(got, result.Status(true)+" "+result.Skipped)
	}
	const want = "skipped could not be run: broken, passed , skipped off, skipped left out by --skip"
	if !errors.Is(err, broken) || strings.Join(got, ", ") != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestARoutesHostTakesARightOfItsOwn(t *testing.T) {
	route := func(spec string) *unstructured.Unstructured {
		if spec == "" {
			return nil
		}
		objects, err := release.Parse("{apiVersion: route.openshift.io/v1, kind: Route, spec: " + spec + "}")
		if err != nil {
			t.Fatal(err)
		}
		return objects[0]
	}
	for _, c := range []struct{ wanted, live, want string }{
		{"{}", "", "[]"},
		{"{}", "{host: generated}", "[]"},
		{"{host: a}", "", "[create routes/custom-host.route.openshift.io]"},
		{"{host: a}", "{host: a}", "[]"},
		{"{host: a}", "{host: b}", "[update routes/custom-host.route.openshift.io]"},
		{"{tls: {certificate: c}}", "{}", "[create routes/custom-host.route.openshift.io]"},
	} {
		if got := fmt.Sprint(cluster.Summarize(toGrant(route(c.wanted), route(c.live)))); got != c.want {
			t.Errorf("%s over %q: got %s, want %s", c.wanted, c.live, got, c.want)
		}
	}
}

func TestEveryCheckWordsItsSuccessAndItsFailure(t *testing.T) {
	for _, c := range slices.Concat(Pre, Post, []Check{Pipeline}) {
		if c.Description == "" || c.Failure == "" {
			t.Errorf("%s has the description %q and the failure %q", c.Name, c.Description, c.Failure)
		}
	}
}
