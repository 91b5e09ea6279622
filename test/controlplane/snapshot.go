package controlplane

import (
	"path"
	"slices"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Snapshot is objects by Kind/namespace/name.
type Snapshot map[string]*unstructured.Unstructured

// Snapshot reads every object but those that controllers make and remove by themselves.
func (a *Access) Snapshot(t testing.TB) Snapshot {
	t.Helper()
	c, err := cluster.Connect(t.Context(), a.Config)
	check(t, err)
	apis, err := c.APIs()
	check(t, err)
	passing := []string{
		"Event", "Lease", "Pod", "ReplicaSet", "ControllerRevision", "IPAddress", "APIService", "ComponentStatus",
		"FlowSchema", "Endpoints", "EndpointSlice",
	}
	snapshot := Snapshot{}
	var group errgroup.Group
	var mutex sync.Mutex
	for _, resource := range apis.Resources {
		if !resource.Supports("list") || slices.Contains(passing, resource.Kind) {
			continue
		}
		group.Go(func() error {
			list, err := c.Dynamic.Resource(resource.GroupVersionResource).List(t.Context(), metav1.ListOptions{})
			if cluster.IsAbsent(err) {
				return nil
			} else if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			for _, object := range list.Items {
				snapshot[path.Join(resource.Kind, object.GetNamespace(), object.GetName())] = &object
			}
			return nil
		})
	}
	check(t, group.Wait())
	return snapshot
}
