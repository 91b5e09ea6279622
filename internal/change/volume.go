package change

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// A StatefulSet's claim template cannot change, so the chart repeats the size that it finds there, and a larger
// results.database.persistence.size goes to the claim itself.

var volumeFixed = finding.Define("VolumeCannotResize", finding.Error,
	"The database's PersistentVolumeClaim cannot get the size in the values. A claim never shrinks, and expands only "+
		"if its StorageClass allows that.")

var (
	claims   = corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims")
	sizePath = []string{"results", "database", "persistence", "size"}
)

func (p *Plan) planVolume(ctx context.Context, config *values.Config) error {
	results := config.Effective().Results
	if p.current == nil || !*results.Enabled || *results.Database.Type != values.InternalDatabase {
		return nil
	}
	claim, err := p.Cluster.Lookup(ctx, claims, p.Namespace, check.DatabaseClaim)
	if claim == nil {
		return ignoreDenied(err)
	}
	wanted, wantedErr := resource.ParseQuantity(*results.Database.Persistence.Size)
	has, hasErr := resource.ParseQuantity(cluster.Text(claim, "spec", "resources", "requests", "storage"))
	if wantedErr != nil || hasErr != nil || wanted.Equal(has) {
		return nil //nolint:nilerr // Sizes that cannot be compared are left to the API server.
	}
	before, _, _ := unstructured.NestedString(p.current.Config, sizePath...)
	now, _, _ := unstructured.NestedString(config.Map(), sizePath...)
	if wanted.Cmp(has) < 0 {
		if now != before { // Otherwise the claim was grown by hand, which is fine.
			f := volumeFixed.At(config.Place(sizePath...), fmt.Sprintf("the claim has %s, and cannot shrink", &has),
				"Set the size to "+has.String()+".")
			f.Severity = finding.Warning
			p.Findings.Add(f)
		}
		return nil
	}
	obstacle, err := p.growthObstacle(ctx, claim)
	if obstacle != "" {
		f := volumeFixed.At(config.Place(sizePath...), fmt.Sprintf("the claim stays at %s, since %s", &has, obstacle),
			"Set the size to "+has.String()+", or move the database to a new volume as docs/results.md describes.")
		if now == before { // An unchanged size must not block every later change.
			f.Severity = finding.Warning
		}
		p.Findings.Add(f)
	} else if err == nil {
		grown := &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": claim.GetKind(),
			"metadata": map[string]any{"namespace": p.Namespace, "name": claim.GetName()},
			"spec":     map[string]any{"resources": map[string]any{"requests": map[string]any{"storage": wanted.String()}}},
		}}
		p.volume = drift.Changes([]drift.Object{{Wanted: grown, Live: claim}})
	}
	return err
}

// growthObstacle says why Kubernetes would refuse to grow a claim, or returns "".
func (p *Plan) growthObstacle(ctx context.Context, claim *unstructured.Unstructured) (string, error) {
	name := cluster.Text(claim, "spec", "storageClassName")
	if cluster.Text(claim, "status", "phase") != string(corev1.ClaimBound) {
		return "it has no volume yet", nil
	} else if name == "" {
		return "it has no StorageClass", nil
	}
	class, err := p.Cluster.Kube.StorageV1().StorageClasses().Get(ctx, name, metav1.GetOptions{})
	if cluster.IsAbsent(err) || err == nil && !ptr.Deref(class.AllowVolumeExpansion, false) {
		return "its StorageClass " + name + " does not have allowVolumeExpansion", nil
	}
	return "", ignoreDenied(err)
}

func ignoreDenied(err error) error {
	if cluster.IsDenied(err) {
		return nil
	}
	return err
}

func (p *Plan) growVolume(ctx context.Context, options Options) error {
	editor := &cluster.Editor{Client: p.Cluster, Timeout: options.Checks.Wait, Status: options.Progress.Status}
	for _, change := range p.volume {
		grown := change.Of.Wanted
		size := cluster.Text(grown, "spec", "resources", "requests", "storage")
		options.Progress.Step("Growing %s to %s", change.Object, size)
		if err := editor.Merge(ctx, cluster.KeyOf(grown), grown.Object); err != nil {
			return err
		}
	}
	return nil
}
