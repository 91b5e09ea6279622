package takeover

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// impostors is what a tenant can make under the names of the product and of the operator.
const impostors = `
apiVersion: v1
kind: Namespace
metadata: {name: team-b, annotations: {openshift.io/requester: bea}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tekton-operator, namespace: team-b}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: nginx}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: openshift-pipelines-operator, namespace: team-b}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - {name: b, image: ghcr.io/tektoncd/operator/operator,
          env: [{name: METRICS_DOMAIN, value: tekton.dev/operator}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tekton-pipelines-controller, namespace: team-b, labels: {app.kubernetes.io/version: v9.0.0}}
spec:
  selector: {matchLabels: {app: c}}
  template: {metadata: {labels: {app: c}}, spec: {containers: [{name: c, image: ghcr.io/tektoncd/pipeline/controller}]}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: mine, namespace: team-b}
spec: {name: openshift-pipelines-operator-rh}
`

// installNamesake installs another chart, whose name and release name are ours.
func (s *testCluster) installNamesake(namespace, manifests string, args ...string) {
	s.t.Helper()
	chart := s.t.TempDir()
	for file, text := range map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: " + name + ", version: 1.23.0}", "templates/all.yaml": manifests,
	} {
		file = filepath.Join(chart, file)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			s.t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			s.t.Fatal(err)
		}
	}
	s.direct.Must("helm3", append([]string{"install", name, chart, "-n", namespace, "--create-namespace"}, args...)...)
}

func (s *testCluster) impostorsAreUntouched() {
	s.t.Helper()
	const want = "openshift-pipelines-operator=1 tekton-operator=1 tekton-pipelines-controller=1 mine= "
	got := s.kubectl("get", "deployments,subscriptions", "-n", "team-b", "-o",
		"jsonpath={range .items[*]}{.metadata.name}={.spec.replicas} {end}")
	if !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		s.t.Errorf("the tenant has %q left", got)
	}
}
