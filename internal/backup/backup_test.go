package backup

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"
)

func parse(t *testing.T, text string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &object.Object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestReferences(t *testing.T) {
	for spec, want := range map[string][]string{
		`{steps: [{env: [{name: A, valueFrom: {secretKeyRef: {name: a, key: k}}}], envFrom: [{configMapRef: {name: b}}]}]}`: {
			"ConfigMap/shop/b", "Secret/shop/a"},
		`{volumes: [{name: v, secret: {secretName: a}}, {name: w, persistentVolumeClaim: {claimName: b}}]}`: {
			"PersistentVolumeClaim/shop/b", "Secret/shop/a"},
		`{git_provider: {secret: {name: a}, webhook_secret: {name: b}}}`:          {"Secret/shop/a", "Secret/shop/b"},
		`{interceptors: [{params: [{name: secretRef, value: {secretName: a}}]}]}`: {"Secret/shop/a"},
		`{taskRunTemplate: {serviceAccountName: a, podTemplate: {imagePullSecrets: [{name: b}]}}}`: {
			"Secret/shop/b", "ServiceAccount/shop/a"},
		`{key: {secretRef: {name: a, namespace: keys}}}`:                         {"Secret/keys/a"},
		`{params: [{name: token, default: a}, {name: b, value: "$(params.c)"}]}`: {"*/shop/a"},
		`{steps: [{name: secret, image: a, script: b}]}`:                         nil,
	} {
		found := references{sets.New[reference]()}
		found.add(parse(t, `{metadata: {namespace: shop, name: x}, spec: `+spec+`}`))
		var got []string
		for r := range found.Set {
			got = append(got, r.kind+"/"+r.namespace+"/"+r.name)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s names %v, want %v", spec, got, want)
		}
	}
}

func TestPortable(t *testing.T) {
	for live, want := range map[string]string{
		`{kind: Task, metadata: {uid: u, resourceVersion: "1", finalizers: [a], ownerReferences: [{name: b}]}, status: {}}`: `
			{kind: Task, metadata: {uid: u}}`,
		`{kind: Namespace, spec: {finalizers: [kubernetes]}, metadata: {
			annotations: {openshift.io/sa.scc.uid-range: 1/2, operator.tekton.dev/scc: anyuid},
			labels: {pod-security.kubernetes.io/audit: baseline, pod-security.kubernetes.io/enforce: baseline},
			managedFields: [{manager: ` + podSecuritySyncer + `,
				fieldsV1: {"f:metadata": {"f:labels": {"f:pod-security.kubernetes.io/audit": {}}}}}]}}`: `
			{kind: Namespace, metadata: {annotations: {operator.tekton.dev/scc: anyuid},
				labels: {pod-security.kubernetes.io/enforce: baseline}}}`,
		`{kind: ServiceAccount, metadata: {name: ci}, secrets: [{name: ci-dockercfg-x7k2p}, {name: ci-token-quay}],
			imagePullSecrets: [{name: ci-dockercfg-x7k2p}]}`: `
			{kind: ServiceAccount, metadata: {name: ci}, secrets: [{name: ci-token-quay}]}`,
		`{kind: PersistentVolumeClaim, metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}},
			spec: {volumeName: v, storageClassName: fast}}`: `
			{kind: PersistentVolumeClaim, metadata: {}, spec: {storageClassName: fast}}`,
		`{kind: Route, metadata: {annotations: {openshift.io/host.generated: "true"}}, spec: {host: old}}`: `
			{kind: Route, metadata: {}, spec: {}}`,
		`{kind: Route, metadata: {}, spec: {host: chosen}}`: `{kind: Route, metadata: {}, spec: {host: chosen}}`,
	} {
		if got := Portable(parse(t, live)); !reflect.DeepEqual(got, parse(t, want)) {
			t.Errorf("%s\nis saved as %v", live, got.Object)
		}
	}
}

func TestHoldsData(t *testing.T) {
	const ours = `labels: {openshift-pipelines.org/version: 1.24.0}`
	for object, want := range map[string]bool{
		`{kind: Secret, metadata: {name: signing-secrets, ` + ours + `}, data: {cosign.key: eA==}}`:                  true,
		`{kind: Secret, metadata: {name: signing-secrets}}`:                                                          false,
		`{kind: Secret, metadata: {name: webhook-certs}, data: {server-key.pem: eA==}}`:                              false,
		`{kind: Secret, metadata: {name: record, labels: {owner: helm}}, data: {release: eA==}}`:                     false,
		`{kind: Secret, metadata: {name: openshift-pipelines-takeover-1}, data: {page: eA==}}`:                       false,
		`{kind: Secret, metadata: {name: tls, ownerReferences: [{apiVersion: v1, kind: Service}]}, data: {a: eA==}}`: false,
		`{kind: ConfigMap, metadata: {name: database-ca}}`:                                                           true,
		`{kind: ConfigMap, metadata: {name: feature-flags, ` + ours + `}}`:                                           false,
		`{kind: ConfigMap, metadata: {name: a, ownerReferences: [{apiVersion: operator.tekton.dev/v1alpha1}]}}`:      false,
		`{kind: PersistentVolumeClaim, metadata: {name: logs}}`:                                                      true,
		`{kind: PersistentVolumeClaim, metadata: {name: postgredb-tekton-results-postgres-0}}`:                       false,
	} {
		if got := HoldsData(parse(t, object)); got != want {
			t.Errorf("%s: got %t", object, got)
		}
	}
}

func TestACopyOfACatalogTaskIsTheUsers(t *testing.T) {
	for manager, want := range map[string]bool{"helm": true, "argocd-controller": true, "kubectl-create": false} {
		task := parse(t, `{metadata: {labels: {helm.sh/chart: openshift-pipelines-catalog-1.24.0},
			managedFields: [{manager: `+manager+`}]}}`)
		if got := isFromCharts(task); got != want {
			t.Errorf("written by %s, it is from the charts: %t", manager, got)
		}
	}
}
