package takeover

import (
	"context"
	"io"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// backupBatch is how many objects are in memory at once.
const backupBatch = 256

func backupFile(path string) archive.File {
	return archive.File{Path: path, Remedy: "Name a new file with --backup"}
}

// writeBackup writes what `helm osp backup` does and, ahead of that, the earlier installer's own objects.
func (t *Takeover) writeBackup(ctx context.Context, plan *Plan, file io.Writer) error {
	header := archive.Header{Server: t.Installation.Cluster.Config.Host, Namespace: plan.Namespace, Running: plan.Running}
	w, err := archive.NewWriter(file, header, nil)
	if err != nil {
		return err
	}
	// A takeover leaves the database's volume alone, so one that is down does not stop it.
	b := backup.Backup{
		Cluster: t.Installation.Cluster, Namespace: plan.Namespace, Others: movedFrom(plan),
		Config: plan.Conversion.Config, History: backup.TryHistory, Progress: t.Options.Progress,
	}
	w.Add(archive.ValuesEntry, b.Values())
	w.AddJSON(archive.OwnersEntry, plan.claims)
	if err := t.addInstallersObjects(ctx, plan, w); err != nil {
		return err
	}
	if err := b.AddTo(ctx, w); err != nil {
		return err
	}
	for _, what := range w.Summary.LeftOut {
		t.Options.Progress.Step("The backup leaves out %s", what)
	}
	return w.Close()
}

func (t *Takeover) addInstallersObjects(ctx context.Context, plan *Plan, w *archive.Writer) error {
	refs, err := t.backupContent(ctx, plan)
	if err != nil {
		return err
	}
	defer t.Options.Progress.Status("")
	for batch := range slices.Chunk(refs, backupBatch) {
		t.Options.Progress.Status("Saving %s", batch[0])
		objects, err := t.objects().GetAll(ctx, batch)
		if err != nil {
			return err
		}
		for _, live := range objects {
			text, err := creatableYAML(live)
			if err != nil {
				return err
			}
			w.Add(string(archive.Operator)+"/"+cluster.KeyOf(live).String()+".yaml", text)
		}
	}
	return w.Err()
}

func movedFrom(plan *Plan) (namespaces []string) {
	for _, moved := range plan.Moved {
		namespaces = append(namespaces, moved.Namespace)
	}
	return slices.Compact(slices.Sorted(slices.Values(namespaces)))
}

// backupContent names all that the installer's removal could take with it, but for users' Tekton
// objects and the content of volumes. Users keep keys of their own in the release namespace.
func (t *Takeover) backupContent(ctx context.Context, plan *Plan) ([]Ref, error) {
	resources, err := operatorResources(ctx, t.objects())
	if err != nil {
		return nil, err
	}
	refs := slices.Concat(plan.Stopped, plan.Adopted, plan.Replaced, plan.Catalog.Replaced, plan.Retired, operatorWebhooks)
	namespaces := append(movedFrom(plan), plan.Namespace)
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

// creatableYAML returns an object ready for `oc create`. With its owner references, the
// garbage collector would delete it again at once.
func creatableYAML(live *unstructured.Unstructured) ([]byte, error) {
	object := cluster.AsNew(live)
	object.SetOwnerReferences(nil)
	return exactYAML(object.Object)
}

// exactYAML keeps every character. Kubernetes' own encoder fails on DEL, and turns U+0085 into a space.
func exactYAML(content any) ([]byte, error) {
	node, err := document.From(content)
	if err != nil {
		return nil, err
	}
	return node.YAML(), nil
}
