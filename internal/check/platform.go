package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// The oldest platform, which is the first with ValidatingAdmissionPolicies, and the one that the tests run on.
var (
	OldestKubernetes = version.MustParseGeneric("1.30")
	TestedKubernetes = version.MustParseGeneric("1.34")
	oldestOpenShift  = version.MustParseGeneric("4.17")
)

// OpenShiftVersion returns the cluster's version of OKD or OpenShift, or "".
func OpenShiftVersion(ctx context.Context, c *cluster.Client) (string, error) {
	object, err := c.Lookup(ctx,
		schema.GroupVersionResource{Group: "config.openshift.io", Version: "v1", Resource: "clusterversions"}, "", "version")
	if object == nil {
		return "", err
	}
	return cluster.Text(object, "status", "desired", "version"), nil
}

func platform(ctx context.Context, in *Input) (findings finding.List, err error) {
	openShift, err := OpenShiftVersion(ctx, in.Cluster)
	if err != nil {
		return nil, err
	}
	tooOld := func(product, running string, oldest *version.Version) {
		if parsed, err := version.ParseGeneric(running); err == nil && parsed.LessThan(oldest) {
			findings.Add(platformUnsupported.At(finding.Place{},
				fmt.Sprintf("%s %s is older than %s", product, running, oldest), "Upgrade the cluster first."))
		}
	}
	tooOld("Kubernetes", in.Cluster.Version.GitVersion, OldestKubernetes)
	tooOld("OpenShift", openShift, oldestOpenShift)

	apis, err := in.Cluster.APIs()
	if err != nil {
		return nil, err
	}
	if !apis.HasGroup("security.openshift.io") || !apis.HasGroup("route.openshift.io") {
		return append(findings, platformUnsupported.At(finding.Place{},
			"the cluster lacks security.openshift.io or route.openshift.io, so it is not OKD or OpenShift",
			"On other Kubernetes, install Tekton's own releases.")), nil
	}
	return append(findings, in.missingAPIs(apis)...), nil
}

var switchOffRemedies = map[string]string{
	"ServiceMonitor": "Set monitoring.enabled=false, or install the cluster's monitoring.",
	"ConsolePlugin":  "Set consolePlugin.enabled=false.",
}

func (in *Input) missingAPIs(apis cluster.APIs) (findings finding.List) {
	var needed []string
	seen := map[schema.GroupKind]bool{}
	for _, crd := range in.Target.All().OfKind("CustomResourceDefinition") {
		seen[schema.GroupKind{
			Group: cluster.Text(crd, "spec", "group"), Kind: cluster.Text(crd, "spec", "names", "kind"),
		}] = true
	}
	for _, object := range in.Target.Objects {
		kind := object.GroupVersionKind().GroupKind()
		// The check of Kueue says more.
		needsKueue := kind.Group == kueue.API.Group && *in.values().Scheduler.Enabled
		if _, served := apis.Find(kind); served || seen[kind] || needsKueue {
			continue
		}
		seen[kind], needed = true, append(needed, kind.Group)
		cause, remedy := "the cluster does not serve "+kind.String(), switchOffRemedies[kind.Kind]
		if apis.IsBroken(kind.Group) {
			cause, remedy = cause+": its aggregated API does not answer",
				"`oc get apiservices` shows why. Fix its server."
		} else if remedy == "" {
			remedy = "Install its CRD, or remove the object from the values."
		}
		findings.Add(apiMissing.At(placeOf(object), cause, remedy))
	}
	apis.Broken = slices.DeleteFunc(slices.Clone(apis.Broken), func(v schema.GroupVersion) bool {
		return slices.Contains(needed, v.Group)
	})
	if err := apis.Complete(); err != nil {
		cause, remedy, _ := strings.Cut(err.Error(), ". ")
		findings.Add(apiBroken.At(finding.Place{}, cause, remedy+"."))
	}
	return findings
}

func platformDrift(ctx context.Context, in *Input) (finding.List, error) {
	return PlatformDrift(ctx, in.Cluster, in.values(), in.Config.Place)
}

// PlatformDrift compares effective values with the cluster's proxy and TLS profile. place locates a value.
func PlatformDrift(
	ctx context.Context, c *cluster.Client, own values.Values, place func(path ...string) finding.Place,
) (findings finding.List, _ error) {
	actual, err := source.ReadPlatform(ctx, c)
	if err != nil {
		return nil, err
	}
	text := func(value *string) string { return ptr.Deref(value, "") }
	hosts := func(list []string) string { return strings.Join(slices.Sorted(slices.Values(list)), ",") }
	if text(own.Proxy.HTTP) != text(actual.Proxy.HTTP) || text(own.Proxy.HTTPS) != text(actual.Proxy.HTTPS) ||
		hosts(own.Proxy.NoProxy) != hosts(actual.Proxy.NoProxy) {
		findings.Add(PlatformDrifted.At(place("proxy"), "this is not the cluster's proxy",
			"Copy proxy.http, proxy.https and proxy.noProxy from the status of `oc get proxy cluster -o yaml`, and apply."))
	}
	if *own.TLS.Enabled && !actual.SameTLS(own.TLS) {
		remedy := "Remove tls.minVersion and tls.cipherSuites, whose defaults match it, and apply."
		if actual.TLS.MinVersion != nil {
			remedy = fmt.Sprintf("Set tls.minVersion to %q and tls.cipherSuites to [%s], and apply.",
				*actual.TLS.MinVersion, strings.Join(actual.TLS.CipherSuites, ", "))
		}
		findings.Add(PlatformDrifted.At(place("tls"), "this is not the TLS profile of the cluster's APIServer", remedy))
	}
	return findings, nil
}

func agent(_ context.Context, in *Input) (finding.List, error) {
	for _, member := range Members(in.Target.Objects) {
		off := member.SwitchedOff(in.Release.Namespace, *in.values().Tenants.Injection.Enabled)
		if off != nil && member.Name == health.Agent {
			return off, nil
		}
	}
	lost := in.values().NeedsAgent()
	if lost == nil {
		return nil, nil
	}
	return finding.List{
		agentAbsent.At(finding.Place{Path: "agent.image"}, "without it, this will not happen: "+strings.Join(lost, "; "),
			"Set agent.image, or run `helm osp tenants sync` and `helm osp prune` regularly."),
	}, nil
}
