package backup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// collector copies objects into the archive as it reads them, and remembers only names.
type collector struct {
	*Backup
	writer *archive.Writer
	apis   cluster.APIs
	named  references
	// namespaces are those that the backup covers, except the install namespace.
	namespaces sets.Set[string]
	saved      int
}

func newCollector(b *Backup, w *archive.Writer) (*collector, error) {
	apis, err := b.Cluster.APIs()
	return &collector{
		Backup: b, writer: w, apis: apis, named: references{sets.New[reference]()}, namespaces: sets.New[string](),
	}, err
}

func core(kind string) schema.GroupKind { return schema.GroupKind{Kind: kind} }

// save writes a user's object, and notes what it names.
func (c *collector) save(live *unstructured.Unstructured) {
	object := Portable(live)
	c.named.add(object)
	c.writer.AddObject(archive.Tenants, object)
	c.count()
}

func (c *collector) count() {
	if c.saved++; c.saved%100 == 0 {
		c.Progress.Status("%d objects", c.saved)
	}
}

// list visits each object of a kind that is not being deleted, in one namespace or, with "", in all.
func (c *collector) list(
	ctx context.Context, kind schema.GroupKind, namespace string, visit func(*unstructured.Unstructured),
) error {
	resource, served := c.apis.Find(kind)
	if !served {
		return c.unserved(kind)
	}
	prefix := "/apis/" + resource.Group
	if resource.Group == "" {
		prefix = "/api"
	}
	request := func() *rest.Request {
		return c.Cluster.Kube.Discovery().RESTClient().Get().AbsPath(prefix, resource.Version).
			NamespaceIfScoped(namespace, namespace != "").Resource(resource.Resource).SetHeader("Accept", "application/json")
	}
	var failure error
	_, err := cluster.Stream(ctx, request, func(raw *json.RawMessage) {
		object := &unstructured.Unstructured{}
		if err := utiljson.Unmarshal(*raw, &object.Object); err != nil {
			failure = err
		} else if object.GetDeletionTimestamp() == nil {
			// The items of a built-in kind do not name it.
			object.SetGroupVersionKind(kind.WithVersion(resource.Version))
			visit(object)
		}
	})
	if err = errors.Join(err, failure); err != nil {
		return fmt.Errorf("listing %s: %w", resource.GroupResource(), err)
	}
	return c.writer.Err()
}

// batchSize is how many objects are in memory at once.
const batchSize = 64

// saveWanted reads only the objects whose metadata is wanted, and returns how many others the tenants have.
// Most Secrets and ConfigMaps of a cluster have nothing to do with CI, and many are large.
func (c *collector) saveWanted(
	ctx context.Context, kind string, wanted func(metav1.Object) bool,
) (others int, _ error) {
	resource, _ := c.apis.Find(core(kind))
	var keys []cluster.Key
	for found, err := range c.Cluster.Each(ctx, resource.GroupVersionResource, "", metav1.ListOptions{}) {
		switch {
		case err != nil:
			return 0, err
		case !c.namespaces.Has(found.Namespace), found.DeletionTimestamp != nil, isGenerated(kind, found):
		case found.Labels[Label] == "true", c.named.names(kind, found.Namespace, found.Name), wanted(found):
			keys = append(keys, cluster.KeyTo(core(kind), found))
		default:
			others++
		}
	}
	for batch := range slices.Chunk(keys, batchSize) {
		objects, err := (&cluster.Editor{Client: c.Cluster}).GetAll(ctx, batch)
		if err != nil {
			return 0, err
		}
		for _, object := range objects {
			c.writer.AddObject(archive.Tenants, Portable(object))
			c.count()
		}
	}
	return others, c.writer.Err()
}

// unserved fails for an API that is registered but does not answer, whose objects a backup must not pass over.
func (c *collector) unserved(kind schema.GroupKind) error {
	if c.apis.IsBroken(kind.Group) {
		return fmt.Errorf("the API %s does not answer, so its objects cannot be saved\nMend it, and back up again",
			kind.Group)
	}
	return nil
}
