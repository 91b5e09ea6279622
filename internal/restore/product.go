package restore

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// productSection is where an archive has the Secrets, ConfigMaps and claims of the install namespace.
func (r *Restore) productSection() archive.Section {
	if r.Archive.Header.Format == 1 {
		return archive.Operator
	}
	return archive.Product
}

func (r *Restore) isProductData(saved *unstructured.Unstructured) bool {
	header := r.Archive.Header
	return header.Format > 1 || saved.GetNamespace() == header.Namespace && backup.HoldsData(saved)
}

func (r *Restore) hasSigningKey() (found bool) {
	// The restore reads the same entries again, and reports an error then.
	_ = r.Archive.Objects(r.productSection(), ofKind("Secret"), func(saved *unstructured.Unstructured) error {
		found = found || saved.GetName() == change.SigningSecret && r.isProductData(saved)
		return nil
	})
	return found
}

// product restores what must be in the install namespace before its pods start.
func (w *writer) product(ctx context.Context) error {
	r := w.plan.restore
	if len(r.Namespaces) > 0 && w.plan.install == nil {
		return nil
	}
	kinds := ofKind("Secret", "ConfigMap", "PersistentVolumeClaim")
	return w.each(ctx, r.productSection(), kinds, r.isProductData, w.putProductData)
}

func (w *writer) putProductData(ctx context.Context, stored *unstructured.Unstructured) (Action, error) {
	stored.SetNamespace(w.scope.to)
	saved := backup.Portable(stored)
	isSecret := saved.GetKind() == "Secret"
	isKey := isSecret && saved.GetName() == change.SigningSecret
	// The chart declares these two, but cannot make their data again.
	keepsData := isKey || isSecret && saved.GetName() == component.Postgres
	var rendered *unstructured.Unstructured
	if install := w.plan.install; install != nil {
		rendered = install.Input.Target.Objects.Find(saved.GetKind(), saved.GetName())
	}
	switch {
	case rendered != nil && keepsData:
		fields := content(saved)
		saved = w.plan.restore.Installation.Helm.WithOwnership(rendered)
		maps.Copy(saved.Object, fields)
		saved.SetNamespace(w.scope.to)
	case rendered != nil, !keepsData && release.IsFromOurCharts(saved):
		return "", nil
	}

	live, created, err := w.ensure(ctx, saved)
	v := w.plan.config.Effective()
	switch {
	case created || err != nil:
		return Create, err
	case isKey:
		return w.putSigningKey(ctx, saved, live)
	case release.IsFromOurCharts(live),
		isSecret && postgres.InCluster(w.scope.to, v) && live.GetName() == postgres.LoginOf(v).Secret:
		return "", nil // A database that runs has the password of its own Secret.
	}
	return w.reconcile(ctx, saved, live)
}

// putSigningKey loses no key: one that is replaced is copied first, since it verifies what it has signed.
func (w *writer) putSigningKey(ctx context.Context, saved, live *unstructured.Unstructured) (Action, error) {
	present, _ := live.Object["data"].(map[string]any)
	action := Replace
	switch {
	case reflect.DeepEqual(present, saved.Object["data"]):
		return Same, nil
	case len(present) == 0:
		action = Extend
	case !w.plan.restore.Overwrite:
		return Differs, nil
	}
	if w.dryRun {
		return action, nil
	}
	if action == Replace {
		encoded, err := json.Marshal(present)
		if err != nil {
			return action, err
		}
		spare := &unstructured.Unstructured{Object: content(live)}
		spare.SetNamespace(live.GetNamespace())
		spare.SetName(fmt.Sprintf("%s-replaced-%.4x", change.SigningSecret, sha256.Sum256(encoded)))
		if _, _, err := w.ensure(ctx, spare); err != nil {
			return action, err
		}
		w.plan.restore.Options.Progress.Step("The signing key that is replaced is kept in %s", cluster.KeyOf(spare))
	}
	resource, err := w.resource(live)
	if err == nil {
		live.Object["data"] = saved.Object["data"]
		_, err = resource.Update(ctx, live, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
	}
	return action, err
}
