package release

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v3/pkg/kube"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// writer is Helm's Kubernetes client, corrected where Helm would lose data or leave a cluster that differs from the
// manifest.
type writer struct {
	*kube.Client
	ctx     context.Context
	cluster *cluster.Client
	release Ref
	// unfinished are the manifests of other revisions that left objects or fields behind.
	unfinished []string
	// serverSide is true for a release that Helm 4 applies on the server.
	serverSide bool
}

// Update brings the cluster from the original objects to the target.
func (w *writer) Update(original, target kube.ResourceList, force bool) (*kube.Result, error) {
	for _, manifest := range w.unfinished {
		attempted, err := w.Build(strings.NewReader(manifest), false)
		if err != nil {
			return &kube.Result{}, fmt.Errorf("reading an unfinished revision: %w", err)
		}
		if result, err := w.update(attempted, copyOf(target), force); err != nil {
			return result, err
		}
	}
	result, err := w.update(original, target, force)
	if err == nil && w.serverSide {
		err = handToServerSide(target)
	}
	return result, err
}

func (w *writer) update(original, target kube.ResourceList, force bool) (*kube.Result, error) {
	spared, err := w.spared(original.Difference(target))
	if err != nil {
		return &kube.Result{}, err
	}
	original = original.Difference(spared)
	if err := w.keepGenerated(target); err != nil {
		return &kube.Result{}, err
	}
	// A rollback fails on an object that was kept while out of the manifest.
	original = append(original, target.Difference(original)...)
	// Helm's plain Update ignores the live state of custom resources, and so never repairs their drift.
	result, err := w.UpdateThreeWayMerge(original, target, force)
	if err == nil {
		err = w.confirmDeleted(original.Difference(target).Difference(result.Deleted))
	}
	return result, err
}

// keepGenerated gives each generated Secret of the target the data that it has now. An older manifest holds the
// password from its time, which the database may no longer accept.
func (w *writer) keepGenerated(target kube.ResourceList) error {
	for _, info := range target {
		wanted, is := info.Object.(*unstructured.Unstructured)
		if !is || !isGenerated(wanted) {
			continue
		}
		live, err := w.cluster.Lookup(w.ctx, secrets, info.Namespace, info.Name)
		if err != nil {
			return err
		}
		info.Object = WithLiveData(wanted, live)
	}
	return nil
}

// spared returns those of the objects that leave the manifest which must not be deleted. Helm deletes by
// name, even where somebody has since put an object of their own in the place of ours.
func (w *writer) spared(leaving kube.ResourceList) (spared kube.ResourceList, _ error) {
	for _, info := range leaving {
		if isKept(info) {
			spared.Append(info)
			continue
		}
		live, err := w.cluster.Get(w.ctx, info.Mapping.GroupVersionKind, info.Namespace, info.Name)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", info.ObjectName(), err)
		}
		if live != nil && RefOf(live) != w.release {
			spared.Append(info)
		}
	}
	return spared, nil
}

// confirmDeleted fails where Helm only logs that it could not delete an object.
func (w *writer) confirmDeleted(leftOver kube.ResourceList) error {
	for _, info := range leftOver {
		err := info.Get()
		switch {
		case cluster.IsAbsent(err), err == nil && isKept(info):
			continue
		case err == nil:
			_, err = resource.NewHelper(info.Client, info.Mapping).Delete(info.Namespace, info.Name)
		}
		if err != nil && !cluster.IsAbsent(err) {
			return fmt.Errorf("deleting %s: %w", info.ObjectName(), err)
		}
	}
	return nil
}

// copyOf protects the target from an update, which replaces each object with the server's answer.
func copyOf(list kube.ResourceList) kube.ResourceList {
	copied := make(kube.ResourceList, len(list))
	for i, info := range list {
		copied[i] = new(*info)
		copied[i].Object = info.Object.DeepCopyObject()
	}
	return copied
}

func isKept(info *resource.Info) bool {
	object, err := meta.Accessor(info.Object)
	return err != nil || Kept(info.Mapping.GroupVersionKind.Kind, object)
}

// Kept reports whether an object stays in the cluster when it leaves the manifest.
// The kinds that hold users' data stay even if someone removed the annotation.
func Kept(kind string, object metav1.Object) bool {
	return slices.Contains([]string{"CustomResourceDefinition", "Namespace", "PersistentVolumeClaim"}, kind) ||
		object.GetAnnotations()[kube.ResourcePolicyAnno] == kube.KeepPolicy
}

// Wait is only reached for the CRDs of crds/. Helm would poll every two seconds,
// and not wait for discovery to list them.
func (w *writer) Wait(crds kube.ResourceList, _ time.Duration) error {
	for _, info := range crds {
		if err := w.cluster.AwaitKind(w.ctx, info.Object.(*unstructured.Unstructured)); err != nil {
			return err
		}
	}
	return nil
}
