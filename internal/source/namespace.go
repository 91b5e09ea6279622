package source

import (
	"fmt"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var namespaceMismatch = finding.Define("NamespaceMismatch", finding.Error,
	"`-n` or the TektonConfig's `targetNamespace` is not the namespace of the existing install. A cluster can have "+
		"only one install.")

// targetNamespace returns where the TektonConfig installs OpenShift Pipelines, or "".
func (s State) targetNamespace() string {
	if s.TektonConfig == nil {
		return ""
	}
	return cluster.Text(s.TektonConfig, "spec", "targetNamespace")
}

// Located reports whether the chart is installed, or has been.
func (s State) Located() bool { return s.located != "" }

// Follow puts the release where another installer has put Tekton.
func (s *State) Follow(namespace string) { s.located, s.Namespace = namespace, namespace }

// Misplaced returns the findings that stop a command which writes, because the user named one namespace and the
// install is in another. Continuing would act on a namespace that nobody asked for, or create a second install.
func (s State) Misplaced() (findings finding.List) {
	if s.asked != "" && s.asked != s.Namespace {
		cause := fmt.Sprintf("-n names %s, but OpenShift Pipelines is in %s", s.asked, s.Namespace)
		if s.located == "" {
			cause = fmt.Sprintf("-n names %s, but the TektonConfig's targetNamespace is %s", s.asked, s.Namespace)
		}
		findings.Add(namespaceMismatch.At(finding.Place{}, cause, fmt.Sprintf(
			"Leave out -n, or give -n %s. To limit `prune` or `tenants sync` to some namespaces, use --namespaces.",
			s.Namespace)))
	}
	// An OpenShiftPipelineConfig wins, and then nothing of the TektonConfig counts.
	if s.Object == nil {
		findings.Add(s.TargetMisplaced()...)
	}
	return findings
}

// TargetMisplaced returns a finding if the TektonConfig names another namespace than that of the install.
func (s State) TargetMisplaced() finding.List {
	target := s.targetNamespace()
	if target == "" || target == s.Namespace {
		return nil
	}
	return finding.List{namespaceMismatch.At(finding.Place{Object: "TektonConfig/config", Path: "spec.targetNamespace"},
		fmt.Sprintf("it is %s, but the chart is installed in %s", target, s.Namespace),
		"First make sure that no operator is running, since it deletes the namespace that it leaves. "+
			"Then set it to "+s.Namespace+
			". Do not delete the TektonConfig: whatever it owns would be deleted with it.")}
}
