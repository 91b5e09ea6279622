package chart

import (
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	networking "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// endpoint is a pod, or with no namespace a host.
type endpoint struct{ namespace, pod labels.Set }

func inNamespace(namespace string) labels.Set {
	return labels.Set{"kubernetes.io/metadata.name": namespace}
}

func selects(selector *metav1.LabelSelector, set labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return selector == nil || err == nil && parsed.Matches(set)
}

func (e endpoint) isOurs() bool { return e.namespace.Get("kubernetes.io/metadata.name") == name }

// passes applies one rule as Kubernetes defines it. The chart names no address and no range of ports.
func passes(peers []networking.NetworkPolicyPeer, ports []networking.NetworkPolicyPort, other endpoint, port int) bool {
	return (ports == nil ||
		slices.ContainsFunc(ports, func(p networking.NetworkPolicyPort) bool { return p.Port.IntValue() == port })) &&
		(peers == nil || slices.ContainsFunc(peers, func(p networking.NetworkPolicyPeer) bool {
			return other.namespace != nil && (p.NamespaceSelector != nil || other.isOurs()) &&
				selects(p.NamespaceSelector, other.namespace) && selects(p.PodSelector, other.pod)
		}))
}

type policies []networking.NetworkPolicySpec

func (all policies) let(pod endpoint, direction networking.PolicyType, other endpoint, port int) bool {
	isolated := false
	for _, policy := range all {
		if !pod.isOurs() || !selects(&policy.PodSelector, pod.pod) || !slices.Contains(policy.PolicyTypes, direction) {
			continue
		}
		isolated = true
		for _, rule := range policy.Ingress {
			if direction == networking.PolicyTypeIngress && passes(rule.From, rule.Ports, other, port) {
				return true
			}
		}
		for _, rule := range policy.Egress {
			if direction == networking.PolicyTypeEgress && passes(rule.To, rule.Ports, other, port) {
				return true
			}
		}
	}
	return !isolated
}

func (all policies) allow(from, to endpoint, port int) bool {
	return all.let(from, networking.PolicyTypeEgress, to, port) && all.let(to, networking.PolicyTypeIngress, from, port)
}

func network(t *testing.T, chart *render.Chart) (all policies, workloads map[string]endpoint) {
	for _, object := range chart.Objects.OfKind("NetworkPolicy") {
		policy, err := cluster.Decode[networking.NetworkPolicy](object)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, policy.Spec)
	}
	workloads = map[string]endpoint{}
	for _, object := range chart.Objects.OfKind("Deployment", "StatefulSet") {
		pod, _, _ := unstructured.NestedStringMap(object.Object, "spec", "template", "metadata", "labels")
		workloads[object.GetName()] = endpoint{inNamespace(name), pod}
	}
	return all, workloads
}

var outsiders = map[string]endpoint{
	"host":   {},
	"tenant": {inNamespace("team-a"), labels.Set{"app.kubernetes.io/name": "tekton-results-api"}},
	"prometheus": {
		labels.Merge(inNamespace("openshift-monitoring"), labels.Set{"openshift.io/cluster-monitoring": "true"}), nil,
	},
	"console": {inNamespace("openshift-console"), nil},
}

func TestThePoliciesAllowWhatEachComponentNeedsAndNoMore(t *testing.T) {
	var table struct {
		Ingress     map[string]map[string][]string
		CallsNobody []string
	}
	text, err := os.ReadFile("testdata/connections.yaml")
	if err != nil || yaml.UnmarshalStrict(text, &table) != nil {
		t.Fatalf("the table does not open: %v", err)
	}
	// A user's labels must not take a pod out of its policy.
	all, workloads := network(t,
		render.Values(t, `{pruner: {mode: event}, manualApprovalGate: {enabled: true}, consolePlugin: {enabled: true},
		agent: {image: registry.test/osp}, pipelinesAsCode: {extraControllers: {second: {}}},
			workloadDefaults: {podLabels: {app: ci}},
		scheduler: {enabled: true, role: hub}}`))
	listed, rendered := slices.Sorted(maps.Keys(table.Ingress)), slices.Sorted(maps.Keys(workloads))
	if !slices.Equal(listed, rendered) {
		t.Fatalf("the table has %v\nthe chart has %v", listed, rendered)
	}
	clients := maps.Clone(workloads)
	maps.Copy(clients, outsiders)
	for server, to := range workloads {
		if want := !slices.Contains(table.CallsNobody, server); all.allow(to, outsiders["host"], 6443) != want {
			t.Errorf("%s may call the API server: %t", server, !want)
		}
		for client, from := range clients {
			for _, port := range []int{5432, 6060, 8008, 8080, 8081, 8082, 8443, 9000, 9090, 9443} {
				open := table.Ingress[server][strconv.Itoa(port)]
				want := slices.Contains(open, client) || slices.Contains(open, "host") ||
					slices.Contains(open, "tenant") && client != "host"
				if want = want && !slices.Contains(table.CallsNobody, client); all.allow(from, to, port) != want {
					t.Errorf("%s may reach %s:%d: %t", client, server, port, !want)
				}
			}
		}
	}
}

func TestThePoliciesFollowTheValues(t *testing.T) {
	chart := render.Values(t, `{results: {api: {port: 8443, metrics: {port: 9191}}},
		extraObjects: {NetworkPolicy/pac-watcher: {spec: {podSelector: {}}}},
		networkPolicy: {exclude: [pac-webhook], policies: {triggers-webhook: {podSelector: {matchLabels: {a: b}}},
			mine: {policyTypes: [Ingress]}}}}`)
	all, workloads := network(t, chart)
	if api := workloads["tekton-results-api"]; !all.allow(outsiders["tenant"], api, 8443) ||
		!all.allow(outsiders["prometheus"], api, 9191) {
		t.Error("the policy of Results does not follow its ports")
	}
	chart.Expect(`NetworkPolicy/pac-watcher spec = {"podSelector":{}}`, "NetworkPolicy/pac-webhook kind = absent",
		`NetworkPolicy/triggers-webhook spec = {"podSelector":{"matchLabels":{"a":"b"}}}`,
		"NetworkPolicy/mine spec.podSelector = {}")
}

// test/change has the installs and upgrades on a cluster.
func TestWhoGetsPoliciesWithoutACluster(t *testing.T) {
	const argoCD = "--api-versions=security.openshift.io/v1"
	for flags, want := range map[string]bool{
		"": true, "--is-upgrade": false, argoCD: false, "--set=version=1.23.1": false,
		"--set=networkPolicy.enabled=false":                         false,
		argoCD + " --set=networkPolicy.enabled=true,version=1.23.1": true,
	} {
		args := append([]string{"template", name, testenv.Chart(), "--set=crds.enabled=false"}, strings.Fields(flags)...)
		if got := strings.Contains(testenv.NewShell(t, "").Must("helm3", args...), "\nkind: NetworkPolicy\n"); got != want {
			t.Errorf("%q gives policies: %t", flags, got)
		}
	}
}
