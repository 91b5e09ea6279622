package takeover

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// A backup is a gzipped tar file. Users restore from it by hand, so its layout is
// documented in docs/takeover.md, and changes only under a new format number.
const backupFormat = 1

// backupHeader is backup.json, the first entry.
type backupHeader struct {
	Format    int       `json:"format"`
	Created   time.Time `json:"created"`
	Server    string    `json:"server"`
	Namespace string    `json:"namespace"`
	Running   string    `json:"running"`
}

// backupBatch is how many objects are in memory at once.
const backupBatch = 256

// writeBackup leaves either a whole backup that only its owner can read, or no file of that name.
func (t *Takeover) writeBackup(ctx context.Context, plan *Plan, path string) error {
	return writeWhole(path, func(file io.Writer) error { return t.archive(ctx, plan, file) })
}

func (t *Takeover) archive(ctx context.Context, plan *Plan, file io.Writer) error {
	refs, err := t.backupContent(ctx, plan)
	if err != nil {
		return err
	}
	header := backupHeader{backupFormat, time.Now().UTC().Truncate(time.Second), t.Site.Cluster.Config.Host, plan.Namespace, plan.Running}
	archive := newBackup(file, header, plan.Conversion.Config.YAML(), plan.claims)
	defer t.Options.Progress.Status("")
	for batch := range slices.Chunk(refs, backupBatch) {
		t.Options.Progress.Status("Saving %s", batch[0])
		objects, err := t.objects().GetAll(ctx, batch)
		if err != nil {
			return err
		}
		for _, object := range objects {
			archive.addObject(object)
		}
	}
	return archive.close()
}

// backupContent names all that the installer's removal could take with it, but for users' Tekton
// objects and the content of volumes. Users keep keys of their own in the release namespace.
func (t *Takeover) backupContent(ctx context.Context, plan *Plan) ([]Ref, error) {
	resources, err := t.operatorResources(ctx)
	if err != nil {
		return nil, err
	}
	refs := slices.Concat(plan.Stopped, plan.Adopted, plan.Replaced, plan.Catalog.Replaced, plan.Retired, operatorWebhooks)
	namespaces := []string{plan.Namespace}
	for _, moved := range plan.Moved {
		namespaces = append(namespaces, moved.Namespace)
	}
	for _, resource := range resources {
		refs = append(refs, resource.Ref)
	}
	for _, c := range plan.claims {
		refs = append(refs, c.Ref)
	}
	for _, kind := range []schema.GroupKind{secretKind, configMapKind, {Kind: "PersistentVolumeClaim"}} {
		for _, namespace := range namespaces {
			objects, err := t.objects().List(ctx, kind, namespace, "")
			if err != nil {
				return nil, err
			}
			refs = append(refs, cluster.KeysOf(objects)...)
		}
	}
	return slices.Compact(cluster.SortKeys(refs)), nil
}

// backup keeps the first error of its writes for close.
type backup struct {
	compressor *gzip.Writer
	archive    *tar.Writer
	created    time.Time
	err        error
}

func newBackup(out io.Writer, header backupHeader, values []byte, claims []claim) *backup {
	compressor := gzip.NewWriter(out)
	b := &backup{compressor: compressor, archive: tar.NewWriter(compressor), created: header.Created}
	b.addEncoded("backup.json", header, json.Marshal)
	b.add("values.yaml", values)
	b.addEncoded("owners.json", claims, json.Marshal)
	return b
}

// addObject stores an object ready for `oc create`. With its owner references, the
// garbage collector would delete it again at once.
func (b *backup) addObject(live *unstructured.Unstructured) {
	object := cluster.AsNew(live)
	object.SetOwnerReferences(nil)
	b.addEncoded("objects/"+cluster.KeyOf(object).String()+".yaml", object.Object, exactYAML)
}

// exactYAML keeps every character. Kubernetes' own encoder fails on DEL, and turns U+0085 into a space.
func exactYAML(content any) ([]byte, error) {
	node, err := document.From(content)
	if err != nil {
		return nil, err
	}
	return node.YAML(), nil
}

func (b *backup) addEncoded(name string, content any, encode func(any) ([]byte, error)) {
	data, err := encode(content)
	if b.err == nil {
		b.err = err
	}
	b.add(name, data)
}

func (b *backup) add(name string, data []byte) {
	if b.err == nil {
		b.err = b.archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(data)), ModTime: b.created})
	}
	if b.err == nil {
		_, b.err = b.archive.Write(data)
	}
}

func (b *backup) close() error {
	if b.err != nil {
		return b.err
	}
	return errors.Join(b.archive.Close(), b.compressor.Close())
}
