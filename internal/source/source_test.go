package source

import (
	"cmp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func TestMisplaced(t *testing.T) {
	for _, c := range []struct {
		asked, located, target string
		configured             bool
		want                   string
	}{
		{asked: "ci"},
		{located: "ci"},
		{asked: "ci", located: "ci", target: "ci"},
		{located: "ci", target: "old", configured: true},
		{asked: "team-a", located: "ci", want: "-n names team-a, but the product is in ci"},
		{asked: "team-a", target: "ci", want: "-n names team-a, but the TektonConfig's targetNamespace is ci"},
		{located: "ci", target: "old", want: "it is old, but the chart is installed in ci"},
	} {
		s := State{asked: c.asked, located: c.located, Namespace: cmp.Or(c.located, c.target, c.asked)}
		if c.target != "" {
			s.TektonConfig = &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"targetNamespace": c.target}}}
		}
		if c.configured {
			s.Object = &Object{}
		}
		if got := s.Misplaced().String(); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAProxysCredentialIsNotCopied(t *testing.T) {
	for address, refused := range map[string]bool{
		"http://ann:secret@proxy.example.test:3128": true,
		"ann:secret@proxy.example.test:3128":        true,
		"http://proxy.example.test:3128":            false,
		"proxy.example.test:3128":                   false,
	} {
		var options migrate.Options
		findings := Platform{Proxy: values.Proxy{HTTP: &address}}.addTo(&options)
		copied, _, _ := unstructured.NestedString(options.Base, "proxy", "http")
		if findings.HasErrors() != refused || (copied == "") != refused {
			t.Errorf("%s: copied %q, with %s", address, copied, findings)
		}
	}
}
