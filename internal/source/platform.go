package source

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Platform is what the operator took from the cluster by itself, and values must spell out.
type Platform struct {
	Proxy values.Proxy `json:"proxy,omitzero"`
	// TLS is unset for the Intermediate profile, which is the chart's default.
	TLS values.TLS `json:"tls,omitzero"`
}

// ReadPlatform reads the cluster's Proxy and the TLS profile of its APIServer.
func ReadPlatform(ctx context.Context, c *cluster.Client) (platform Platform, err error) {
	config := schema.GroupVersion{Group: "config.openshift.io", Version: "v1"}
	proxy, err := c.Lookup(ctx, config.WithResource("proxies"), "", "cluster")
	if err != nil {
		return platform, err
	}
	if proxy != nil {
		for field, to := range map[string]**string{"httpProxy": &platform.Proxy.HTTP, "httpsProxy": &platform.Proxy.HTTPS} {
			if address := cluster.Text(proxy, "status", field); address != "" {
				*to = &address
			}
		}
		if hosts := cluster.Text(proxy, "status", "noProxy"); hosts != "" {
			platform.Proxy.NoProxy = strings.Split(hosts, ",")
		}
	}
	server, err := c.Lookup(ctx, config.WithResource("apiservers"), "", "cluster")
	if server != nil {
		platform.TLS = tlsProfile(server)
	}
	return platform, err
}

// ciphers pairs OpenSSL's names, which OpenShift uses, with IANA's, which Go does. Each
// of OpenShift's profiles has a prefix of this list. Go implements no others of theirs.
var ciphers = [][2]string{
	{"TLS_AES_128_GCM_SHA256", "TLS_AES_128_GCM_SHA256"},
	{"TLS_AES_256_GCM_SHA384", "TLS_AES_256_GCM_SHA384"},
	{"TLS_CHACHA20_POLY1305_SHA256", "TLS_CHACHA20_POLY1305_SHA256"},
	{"ECDHE-ECDSA-AES128-GCM-SHA256", "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256"},
	{"ECDHE-RSA-AES128-GCM-SHA256", "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"},
	{"ECDHE-ECDSA-AES256-GCM-SHA384", "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384"},
	{"ECDHE-RSA-AES256-GCM-SHA384", "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384"},
	{"ECDHE-ECDSA-CHACHA20-POLY1305", "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256"},
	{"ECDHE-RSA-CHACHA20-POLY1305", "TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256"},
	{"ECDHE-ECDSA-AES128-SHA256", "TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256"},
	{"ECDHE-RSA-AES128-SHA256", "TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256"},
	{"ECDHE-ECDSA-AES128-SHA", "TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA"},
	{"ECDHE-RSA-AES128-SHA", "TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA"},
	{"ECDHE-ECDSA-AES256-SHA", "TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA"},
	{"ECDHE-RSA-AES256-SHA", "TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA"},
	{"AES128-GCM-SHA256", "TLS_RSA_WITH_AES_128_GCM_SHA256"},
	{"AES256-GCM-SHA384", "TLS_RSA_WITH_AES_256_GCM_SHA384"},
	{"AES128-SHA256", "TLS_RSA_WITH_AES_128_CBC_SHA256"},
	{"AES128-SHA", "TLS_RSA_WITH_AES_128_CBC_SHA"},
	{"AES256-SHA", "TLS_RSA_WITH_AES_256_CBC_SHA"},
	{"DES-CBC3-SHA", "TLS_RSA_WITH_3DES_EDE_CBC_SHA"},
}

const modernCiphers, intermediateCiphers = 3, 9

// suites leaves out those with which Tekton's webhooks would not start.
func suites(pairs [][2]string) []string {
	var names []string
	for _, pair := range pairs {
		names = append(names, pair[1])
	}
	usable, _ := values.UsableCipherSuites(names)
	return usable
}

func tlsProfile(server *unstructured.Unstructured) values.TLS {
	switch cluster.Text(server, "spec", "tlsSecurityProfile", "type") {
	case "Old":
		return values.TLS{MinVersion: new("1.0"), CipherSuites: suites(ciphers)}
	case "Modern":
		return values.TLS{MinVersion: new("1.3"), CipherSuites: suites(ciphers[:modernCiphers])}
	case "Custom":
		named, _, _ := unstructured.NestedStringSlice(server.Object, "spec", "tlsSecurityProfile", "custom", "ciphers")
		profile := values.TLS{
			CipherSuites: suites(slices.DeleteFunc(slices.Clone(ciphers), func(pair [2]string) bool {
				return !slices.Contains(named, pair[0])
			})),
		}
		if minor, found := strings.CutPrefix(cluster.Text(server, "spec", "tlsSecurityProfile", "custom", "minTLSVersion"),
			"VersionTLS1"); found {
			profile.MinVersion = new("1." + minor)
		}
		return profile
	}
	return values.TLS{}
}

// SameTLS reports whether effective values have the cluster's profile.
func (p Platform) SameTLS(own values.TLS) bool {
	describe := func(profile values.TLS) string {
		if profile.MinVersion == nil {
			profile.MinVersion = values.Defaults().TLS.MinVersion
		}
		if len(profile.CipherSuites) == 0 {
			profile.CipherSuites = suites(ciphers[:intermediateCiphers])
		}
		return *profile.MinVersion + strings.Join(slices.Sorted(slices.Values(profile.CipherSuites)), ",")
	}
	return describe(p.TLS) == describe(own)
}

// addTo adds the platform's settings to a conversion's options, with the lowest precedence. It copies no password.
func (p Platform) addTo(options *migrate.Options) (refusals finding.List) {
	set := map[string]any{}
	_ = options.Sets.ApplyTo(set) // The conversion reports sets that do not parse.
	given, _ := document.From(set)
	for i, address := range []**string{&p.Proxy.HTTP, &p.Proxy.HTTPS} {
		if *address == nil {
			continue
		}
		key := []string{"http", "https"}[i]
		// An address may lack its scheme, and then no URL parser finds the credential.
		if strings.Contains(**address, "@") && given.Get("proxy", key) == nil {
			*address = nil
			refusals.Add(values.InlineCredential.At(finding.Place{Object: "Proxy/cluster", Path: "status." + key + "Proxy"},
				"the proxy's URL holds a credential, and values end up in Git",
				"Give a URL without one by --set proxy."+key+"=URL, or the same URL if you accept that."))
		}
	}
	node, _ := document.From(p)
	base := node.Plain().(map[string]any)
	document.Merge(base, options.Base)
	options.Base = base
	return refusals
}
