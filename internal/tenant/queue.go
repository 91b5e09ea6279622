package tenant

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// leadsTo marks a LocalQueue as made here, and repeats its ClusterQueue, so that its metadata is enough to judge it.
const leadsTo = "openshift-pipelines.org/cluster-queue"

// localQueue leaves one that somebody else has made as it is: a team may have a ClusterQueue of its own.
func (p *Plan) localQueue(settings Settings, found *metav1.PartialObjectMetadata) {
	wanted := &unstructured.Unstructured{
		Object: map[string]any{"spec": map[string]any{"clusterQueue": settings.ClusterQueue}},
	}
	wanted.SetGroupVersionKind(kindLocalQueue)
	wanted.SetNamespace(p.Namespace)
	wanted.SetName(settings.LocalQueue)
	wanted.SetAnnotations(map[string]string{leadsTo: settings.ClusterQueue})
	create := change(Create, kindLocalQueue, wanted)
	if found == nil {
		p.add(create)
	} else if target := found.Annotations[leadsTo]; target != "" && target != settings.ClusterQueue {
		// Its ClusterQueue cannot change. The runs that wait in it stay, and Kueue moves them to the new one.
		old := wanted.DeepCopy()
		old.SetResourceVersion(found.ResourceVersion)
		p.add(change(Delete, kindLocalQueue, old), create)
	}
}
