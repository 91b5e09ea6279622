package recording

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/restmapper"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// loader creates objects under new UIDs, owners before what they own.
type loader struct {
	access *controlplane.Access
	mapper *restmapper.DeferredDiscoveryRESTMapper
	// uids holds the UID of each object by ownerKey.
	uids sync.Map
}

func newLoader(access *controlplane.Access) *loader {
	return &loader{
		access: access,
		mapper: restmapper.NewDeferredDiscoveryRESTMapper(memory.NewMemCacheClient(access.Client.Discovery())),
	}
}

// Every owner in a recording is cluster-scoped or shares the namespace of what it owns.
func ownerKey(kind, name string) string { return kind + "/" + name }

func (l *loader) load(ctx context.Context, objects []*unstructured.Unstructured) error {
	namespaces, err := l.access.Client.CoreV1().Namespaces().List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, namespace := range namespaces.Items {
		l.uids.Store(ownerKey("Namespace", namespace.Name), namespace.UID)
	}
	for len(objects) > 0 {
		var wave []*unstructured.Unstructured
		if wave, objects = l.nextWave(objects); len(wave) == 0 {
			return fmt.Errorf("%s %s has no owner or namespace to be created in", objects[0].GetKind(), objects[0].GetName())
		}
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(8)
		for _, object := range wave {
			group.Go(func() error {
				if err := l.create(ctx, object); err != nil {
					return fmt.Errorf("create %s %s: %w", object.GetKind(), object.GetName(), err)
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	return nil
}

// nextWave picks the objects whose owners and namespace exist. CRDs go first. Webhook
// configurations go last, because they fail closed and nothing serves them.
func (l *loader) nextWave(objects []*unstructured.Unstructured) (wave, rest []*unstructured.Unstructured) {
	isOther := func(o *unstructured.Unstructured) bool { return !isWebhookConfiguration(o) }
	for _, inTurn := range []func(*unstructured.Unstructured) bool{isCRD, isOther, isWebhookConfiguration} {
		wave, rest = nil, nil
		for _, o := range objects {
			if inTurn(o) && l.isReady(o) {
				wave = append(wave, o)
			} else {
				rest = append(rest, o)
			}
		}
		if len(wave) > 0 {
			break
		}
	}
	return wave, rest
}

func (l *loader) isReady(o *unstructured.Unstructured) bool {
	missing := func(kind, name string) bool { _, found := l.uids.Load(ownerKey(kind, name)); return !found }
	return (o.GetNamespace() == "" || !missing("Namespace", o.GetNamespace())) &&
		!slices.ContainsFunc(o.GetOwnerReferences(), func(r metav1.OwnerReference) bool { return missing(r.Kind, r.Name) })
}

func (l *loader) create(ctx context.Context, recorded *unstructured.Unstructured) error {
	client, err := l.client(ctx, recorded)
	if err != nil {
		return err
	}
	manager := creator(recorded)
	object, err := client.Create(ctx, l.asNew(recorded), metav1.CreateOptions{FieldManager: manager})
	if apierrors.IsAlreadyExists(err) {
		// The operator only labelled these, or the file holds them twice.
		return l.mergeMetadata(ctx, client, recorded)
	}
	if err != nil {
		return err
	}
	l.uids.Store(ownerKey(object.GetKind(), object.GetName()), object.GetUID())

	status, found := recorded.Object["status"]
	if !found || object.GroupVersionKind().Group != "operator.tekton.dev" && object.GetKind() != "Route" {
		return nil
	}
	patch, err := (&unstructured.Unstructured{Object: map[string]any{"status": status}}).MarshalJSON()
	if err != nil {
		return err
	}
	_, err = client.Patch(ctx, object.GetName(), types.MergePatchType, patch,
		metav1.PatchOptions{FieldManager: "standin"}, "status")
	return err
}

func (l *loader) mergeMetadata(
	ctx context.Context, client dynamic.ResourceInterface, recorded *unstructured.Unstructured,
) error {
	patch, err := (&unstructured.Unstructured{
		Object: map[string]any{"metadata": l.asNew(recorded).Object["metadata"]},
	}).MarshalJSON()
	if err != nil {
		return err
	}
	_, err = client.Patch(ctx, recorded.GetName(), types.MergePatchType, patch,
		metav1.PatchOptions{FieldManager: creator(recorded)})
	return err
}

// asNew drops what the recorded cluster assigned, and points owner references at this cluster's objects.
func (l *loader) asNew(recorded *unstructured.Unstructured) *unstructured.Unstructured {
	object := recorded.DeepCopy()
	for _, field := range []string{"uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	if address, _, _ := unstructured.NestedString(object.Object, "spec", "clusterIP"); address != "None" {
		unstructured.RemoveNestedField(object.Object, "spec", "clusterIP")
		unstructured.RemoveNestedField(object.Object, "spec", "clusterIPs")
	}
	owners := object.GetOwnerReferences()
	for i, owner := range owners {
		uid, _ := l.uids.Load(ownerKey(owner.Kind, owner.Name))
		owners[i].UID = uid.(types.UID)
	}
	object.SetOwnerReferences(owners)
	return object
}

// creator names the manager that gets every field, since a recording does not say which were whose.
func creator(recorded *unstructured.Unstructured) string {
	entries, _, _ := unstructured.NestedSlice(recorded.Object, "metadata", "managedFields")
	for _, entry := range entries {
		if entry := entry.(map[string]any); entry["subresource"] == nil {
			return entry["manager"].(string)
		}
	}
	return "user"
}

// client waits because a new CRD takes a moment to be served.
func (l *loader) client(
	ctx context.Context, o *unstructured.Unstructured,
) (client dynamic.ResourceInterface, err error) {
	kind := o.GroupVersionKind()
	err = wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, 2*time.Minute, true,
		func(context.Context) (bool, error) {
			mapping, err := l.mapper.RESTMapping(kind.GroupKind(), kind.Version)
			if meta.IsNoMatchError(err) {
				l.mapper.Reset()
				return false, nil
			}
			if err == nil {
				client = l.access.Dynamic.Resource(mapping.Resource).Namespace(o.GetNamespace())
			}
			return true, err
		})
	return client, err
}
