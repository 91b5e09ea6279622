package takeover

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func objectsOf(t *testing.T, text string) release.Objects {
	objects, err := release.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

func TestTheNextStepUnderGitOps(t *testing.T) {
	argo, flux := owner.Owner{Kind: owner.ArgoCD, Name: "ci"}, owner.Owner{Kind: owner.Flux, Name: "Kustomization flux/ci"}
	chart := owner.Owner{Kind: owner.OtherRelease, Name: "ci/all"}
	always, never := func(Ref) bool { return true }, func(Ref) bool { return false }
	const (
		safeFromArgo = "argocd.argoproj.io/tracking-id: 'ci:x', argocd.argoproj.io/sync-options: 'Delete=false,Prune=false'"
		safeFromFlux = "kustomize.toolkit.fluxcd.io/prune: disabled"
	)
	for _, c := range []struct {
		tool        owner.Owner
		annotations string
		applies     func(Ref) bool
		want        string
	}{
		{argo, "", always, `argocd.argoproj.io/sync-options: "Prune=false,Delete=false"`},
		{argo, "argocd.argoproj.io/sync-options: 'ServerSideApply=true,Prune=confirm'", always,
			`"ServerSideApply=true,Prune=false,Delete=false"`},
		{argo, safeFromArgo, always, "Commit 2 of 2"},
		{argo, safeFromArgo, nil, "oc annotate tektonconfig.operator.tekton.dev/config argocd.argoproj.io/tracking-id-"},
		{argo, safeFromArgo, never, ""},
		{argo, "", never, "Do not sync"},
		{flux, "", always, `kustomize.toolkit.fluxcd.io/prune: "disabled"`},
		{flux, safeFromFlux, always, "Take these objects out of Git"},
		{flux, safeFromFlux, never, ""},
		{chart, "", always, "`helm.sh/resource-policy: keep` in that chart"},
		{chart, "helm.sh/resource-policy: keep", always, "out of that chart"},
		{chart, "", never, ""},
	} {
		h := hold{tool: c.tool, applies: c.applies, objects: objectsOf(t, fmt.Sprintf(
			"{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: config, annotations: {%s}}}",
			c.annotations))}
		if c.tool == chart {
			h.release = release.Ref{Namespace: "ci", Name: "all"}
		}
		if got := h.nextStep().String(); !strings.Contains(got, c.want) || (c.want == "") != (got == "") {
			t.Errorf("%s with %s: got %q, want %q", c.tool, c.annotations, got, c.want)
		}
	}
}

func TestWhatAWorkloadMounts(t *testing.T) {
	workload := objectsOf(t, `{kind: Deployment, spec: {template: {spec: {
		imagePullSecrets: [{name: pull}],
		volumes: [{name: a, secret: {secretName: key}},
			{name: b, projected: {sources: [{configMap: {name: ca}}, {secret: {name: key}}]}}],
		containers: [{name: c, envFrom: [{secretRef: {name: all}}],
			env: [{name: X, valueFrom: {configMapKeyRef: {name: one, key: x}}}]}]}}}}`)[0]
	const want = "ConfigMap/n/ca ConfigMap/n/one Secret/n/all Secret/n/key Secret/n/pull"
	if got := strings.Join(lines(mountedBy(workload, "n")), " "); got != want {
		t.Errorf("got %s", got)
	}
}
