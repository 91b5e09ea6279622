package source

import (
	"cmp"
	"slices"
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
		{asked: "team-a", located: "ci", want: "-n names team-a, but OpenShift Pipelines is in ci"},
		{asked: "team-a", target: "ci", want: "-n names team-a, but the TektonConfig's targetNamespace is ci"},
		{located: "ci", target: "old", want: "it is old, but the chart is installed in ci"},
	} {
		s := State{asked: c.asked, located: c.located, Namespace: cmp.Or(c.located, c.target, c.asked)}
		if c.target != "" {
			s.TektonConfig = &unstructured.Unstructured{
				Object: map[string]any{"spec": map[string]any{"targetNamespace": c.target}},
			}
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

func TestTheTLSProfileHasOnlySuitesThatTektonStartsWith(t *testing.T) {
	const usable = "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"
	custom := func(ciphers ...any) map[string]any {
		return map[string]any{"type": "Custom", "custom": map[string]any{"minTLSVersion": "VersionTLS12", "ciphers": ciphers}}
	}
	for _, c := range []struct {
		profile map[string]any
		want    int
	}{
		{map[string]any{"type": "Old"}, 13},
		{custom("AES128-GCM-SHA256", "ECDHE-RSA-AES128-SHA256", "ECDHE-RSA-AES128-GCM-SHA256"), 1},
		{custom("AES128-GCM-SHA256"), 0},
	} {
		server := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"tlsSecurityProfile": c.profile}}}
		platform := Platform{TLS: tlsProfile(server)}
		if got := platform.TLS.CipherSuites; len(got) != c.want || c.want > 0 && !slices.Contains(got, usable) {
			t.Errorf("%v gives %v", c.profile, got)
		}
		var options migrate.Options
		platform.addTo(&options)
		config, findings := values.FromMap("", options.Base)
		if config == nil || !platform.SameTLS(config.Effective().TLS) {
			t.Errorf("%v is not matched by its own values: %s", c.profile, findings)
		}
	}
}
