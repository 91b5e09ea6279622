package health

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// The workloads without which no run starts.
const (
	Controller = "tekton-pipelines-controller"
	Webhook    = "tekton-pipelines-webhook"
	Agent      = "openshift-pipelines-agent"
)

const putBack = "Restore it by syncing your GitOps tool, or with:\nhelm osp apply"

// Member is an object that the release should have.
type Member struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Replicas is nil for a workload that an autoscaler sizes, and for any other object.
	Replicas *int32 `json:"replicas,omitempty"`
}

// Workload is a Deployment or StatefulSet as it is in the cluster.
type Workload struct {
	Kind string
	metav1.ObjectMeta
	Desired, Ready int32
	Selector       *metav1.LabelSelector
	Pod            corev1.PodSpec
}

// WorkloadOf takes a Deployment or a StatefulSet.
func WorkloadOf(object any) Workload {
	if d, is := object.(*appsv1.Deployment); is {
		return Workload{
			"Deployment", d.ObjectMeta, *d.Spec.Replicas, d.Status.ReadyReplicas, d.Spec.Selector, d.Spec.Template.Spec,
		}
	}
	s := object.(*appsv1.StatefulSet)
	return Workload{
		"StatefulSet", s.ObjectMeta, *s.Spec.Replicas, s.Status.ReadyReplicas, s.Spec.Selector, s.Spec.Template.Spec,
	}
}

// Find returns the workload that a member stands for, or nil.
func (m Member) Find(live []Workload) *Workload {
	i := slices.IndexFunc(live, func(w Workload) bool {
		return w.Kind == m.Kind && w.Name == m.Name && w.DeletionTimestamp == nil
	})
	if i < 0 {
		return nil
	}
	return &live[i]
}

// IsWorkload reports whether a member runs pods.
func (m Member) IsWorkload() bool { return m.Kind == "Deployment" || m.Kind == "StatefulSet" }

// Place names a member in a finding. The namespace is "" for one that has none.
func (m Member) Place(namespace string) finding.Place {
	if namespace == "" {
		return finding.Place{Object: m.Kind + "/" + m.Name}
	}
	return finding.Place{Object: m.Kind + "/" + namespace + "/" + m.Name}
}

// Missing is the finding for a member that does not exist.
func (m Member) Missing(namespace string) finding.Finding {
	return ComponentDown.At(m.Place(namespace), "it does not exist", putBack)
}

// SwitchedOff returns a finding if the values give no pod to a workload that every run needs. Any other workload may
// be scaled to zero on purpose. injects says whether the agent has its webhook.
func (m Member) SwitchedOff(namespace string, injects bool) finding.List {
	essential := m.Name == Controller || m.Name == Webhook || m.Name == Agent && injects ||
		m.Name == kueue.Controller || m.Name == kueue.Webhook
	if !essential || m.Replicas == nil || *m.Replicas > 0 {
		return nil
	}
	all, replicas := component.Workloads(), 1
	section := all[slices.IndexFunc(all, func(w component.Workload) bool { return w.Name == m.Name })].Section
	if m.Name == Agent {
		replicas = 2
	}
	return finding.List{ComponentDown.At(m.Place(namespace), "the values give it no pod, and no run works without it",
		fmt.Sprintf("Give it pods:\nhelm osp apply --set %s.workload.replicas=%d", section, replicas))}
}

// Workloads compares the Helm release's workloads with those in the cluster.
func Workloads(namespace string, members []Member, live []Workload, injects bool) (findings finding.List) {
	for _, member := range members {
		workload, place := member.Find(live), member.Place(namespace)
		look := fmt.Sprintf("Fix the cause. For details:\noc -n %s logs %s/%s", namespace, member.Kind, member.Name)
		switch {
		case !member.IsWorkload():
		case workload == nil:
			findings.Add(member.Missing(namespace))
		case workload.Desired == 0 && member.Replicas != nil && *member.Replicas == 0:
			findings.Add(member.SwitchedOff(namespace, injects)...)
		case workload.Desired == 0:
			findings.Add(ComponentDown.At(place, "it is scaled to 0", putBack))
		case workload.Ready == 0:
			findings.Add(ComponentDown.At(place, "no pod is ready", look))
		case workload.Ready < workload.Desired:
			findings.Add(componentDegraded.At(place,
				fmt.Sprintf("%d of %d pods are ready", workload.Ready, workload.Desired), look))
		}
	}
	return findings
}
