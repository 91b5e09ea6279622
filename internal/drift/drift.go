// Package drift compares the objects of a manifest with those in the cluster. It only reads, so it works for a user
// who may not even send a dry run.
package drift

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// Object is one object of a release, in three states. Each is nil where the object is not there.
type Object struct {
	// Wanted is in the manifest to be applied, Applied in those that were, and Live in the cluster.
	Wanted, Applied, Live *unstructured.Unstructured
}

// Known returns the object from a manifest.
func (o Object) Known() *unstructured.Unstructured {
	if o.Wanted != nil {
		return o.Wanted
	}
	return o.Applied
}

func (o Object) String() string { return cluster.Ref(o.Known().GetKind(), o.Known()) }

// Read pairs the objects of two manifests with the live ones.
func Read(ctx context.Context, c *cluster.Client, wanted, applied release.Objects) ([]Object, error) {
	var objects []Object
	index := map[string]int{}
	for _, object := range wanted {
		index[Object{Wanted: object}.String()] = len(objects)
		objects = append(objects, Object{Wanted: object})
	}
	for _, object := range applied {
		key := Object{Applied: object}.String()
		if _, known := index[key]; !known {
			index[key], objects = len(objects), append(objects, Object{})
		}
		objects[index[key]].Applied = object
	}
	// The mapper would ask for discovery anew for each kind that it does not know.
	apis, err := c.APIs()
	if err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cluster.Parallel)
	for i, object := range objects {
		known := object.Known()
		resource, served := apis.Find(known.GroupVersionKind().GroupKind())
		if !served {
			continue
		}
		if !resource.Namespaced {
			// The chart gives the release's namespace to each kind that it does not know, and the server drops it.
			for _, stated := range []*unstructured.Unstructured{object.Wanted, object.Applied} {
				if stated != nil {
					stated.SetNamespace("")
				}
			}
		}
		group.Go(func() (err error) {
			var live *unstructured.Unstructured
			err = cluster.Retry(ctx, func(ctx context.Context) (err error) {
				live, err = c.Get(ctx, known.GroupVersionKind(), known.GetNamespace(), known.GetName())
				return err
			})
			if err != nil {
				return fmt.Errorf("reading %s: %w", object, err)
			}
			release.RedactSecret(object.Wanted)
			release.RedactSecret(live)
			objects[i] = Object{release.WithLiveData(object.Wanted, live), release.WithLiveData(object.Applied, live), live}
			return nil
		})
	}
	return objects, group.Wait()
}

// Action is what applying the wanted manifest does to an object.
type Action string

// The actions. Keep is for an object that leaves the release and stays in the cluster.
const (
	Create Action = "create"
	Update Action = "update"
	Delete Action = "delete"
	Keep   Action = "keep"
)

// Change is one object that differs.
type Change struct {
	Action Action `json:"action"`
	Object string `json:"object"`
	// Diff is in the unified format, with Secrets masked. WithDiffs fills it in.
	Diff string `json:"diff,omitempty"`

	// Of is the object itself.
	Of            Object `json:"-"`
	before, after map[string]any
}

// Changes returns what applying the wanted manifest would change.
func Changes(objects []Object) (changes []Change) {
	for _, o := range objects {
		change := Change{Object: o.String(), Of: o}
		switch {
		case o.Wanted == nil && o.Live == nil:
			continue
		case o.Wanted == nil && !o.deletable():
			change.Action = Keep
		case o.Wanted == nil:
			change.Action, change.before = Delete, o.Applied.Object
		case o.Live == nil:
			change.Action, change.after = Create, o.Wanted.Object
		default:
			var applied map[string]any
			if o.Applied != nil {
				applied = compared(o.Applied)
			}
			change.Action, change.after = Update, compared(o.Wanted)
			if o.Stopped() {
				spec := maps.Clone(change.after["spec"].(map[string]any))
				spec["replicas"], change.after["spec"] = int64(1), spec
			}
			change.before = liveSide(applied, change.after, o.Live)
			if reflect.DeepEqual(change.before, change.after) {
				continue
			}
		}
		changes = append(changes, change)
	}
	return changes
}

// Stopped reports whether a workload whose replicas are left to an autoscaler has been scaled to 0.
// That switches the autoscaler off, and Helm does not write a field that no manifest has.
func (o Object) Stopped() bool {
	if o.Wanted == nil || o.Live == nil || o.Wanted.GroupVersionKind().Group != "apps" {
		return false
	}
	_, stated, _ := unstructured.NestedFieldNoCopy(o.Wanted.Object, "spec", "replicas")
	replicas, found, _ := unstructured.NestedInt64(o.Live.Object, "spec", "replicas")
	// Somebody's own workload may be meant to rest at 0.
	return !stated && found && replicas == 0 && o.Wanted.GetLabels()["app.kubernetes.io/part-of"] != ""
}

// deletable reports whether an object is deleted when it leaves the manifest. If it is not annotated for one of our
// releases, a user has replaced it with their own.
func (o Object) deletable() bool {
	owner := release.RefOf(o.Live).Name
	return (owner == release.Name || owner == release.CatalogName) &&
		!release.Kept(o.Live.GetKind(), o.Live) && !release.Kept(o.Applied.GetKind(), o.Applied)
}

// ChartLabel names the chart that an object comes from, and its version.
const ChartLabel = "helm.sh/chart"

// originLabels say only what installed an object. Flux adds the last two to the manifest.
var originLabels = []string{ChartLabel, "helm.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/namespace"}

// compared returns the fields of a manifest's object that count as a difference.
func compared(object *unstructured.Unstructured) map[string]any {
	fields := maps.Clone(object.Object)
	metadata, _ := fields["metadata"].(map[string]any)
	if labels, has := metadata["labels"].(map[string]any); has {
		metadata, labels = maps.Clone(metadata), maps.Clone(labels)
		maps.DeleteFunc(labels, func(name string, _ any) bool { return slices.Contains(originLabels, name) })
		fields["metadata"], metadata["labels"] = metadata, labels
	}
	return fields
}

// Differs reports whether the live object has another value at a path than the wanted one.
func (o Object) Differs(path ...string) bool {
	wanted, _, _ := unstructured.NestedFieldNoCopy(o.Wanted.Object, path...)
	live, _, _ := unstructured.NestedFieldNoCopy(o.Live.Object, path...)
	return !reflect.DeepEqual(project(path[len(path)-1], live, wanted, nil), wanted)
}

// Path names the first field in which an update differs.
func (c Change) Path() string {
	path := ""
	for before, after := c.before, c.after; before != nil && after != nil; {
		keys := keysOf(before, after)
		key := keys[max(0,
			slices.IndexFunc(keys, func(key string) bool { return !reflect.DeepEqual(before[key], after[key]) }))]
		path += "." + key
		before, _ = before[key].(map[string]any)
		after, _ = after[key].(map[string]any)
	}
	return path[min(1, len(path)):]
}
