package takeover

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// A database whose volume the chart's PostgreSQL cannot open stays as it is, and Results uses it as an external one.

func databaseRef(namespace string) Ref {
	return cluster.NewKey(statefulSetKind, namespace, component.Postgres)
}

func volumeRef(namespace string) Ref {
	return Ref{Kind: "PersistentVolumeClaim", Namespace: namespace, Name: check.DatabaseClaim}
}

// foreignDatabase returns the format of the running database if that is not the chart's.
func foreignDatabase(ctx context.Context, editor *cluster.Editor, installation *change.Installation) (string, error) {
	database, err := editor.Get(ctx, databaseRef(installation.Namespace))
	if database == nil {
		return "", err
	}
	format := check.DatabaseFormat(database)
	if format == "" && operatorRanOldDatabase(installation.TektonConfig) && !release.IsFromOurCharts(database) {
		format = "PostgreSQL 13"
	}
	if format == check.ChartDatabase {
		return "", nil
	}
	return format, nil
}

func runsDatabase(v values.Values) bool {
	return *v.Results.Enabled && *v.Results.Database.Type == values.InternalDatabase
}

// asExternalDatabase returns the values under which Results uses the database that runs.
func asExternalDatabase(namespace string, v values.Values) map[string]any {
	database := map[string]any{"type": values.ExternalDatabase, "host": migrate.DatabaseHost(namespace)}
	if v.Results.Database.CredentialsSecret.Name == nil {
		database["credentialsSecret"] = map[string]any{"name": component.Postgres}
	}
	return map[string]any{"results": map[string]any{"database": database}}
}

// usesKeptDatabase reports whether the release's external database is the one that the earlier install ran.
func usesKeptDatabase(target *change.Plan) bool {
	return postgres.IsKept(target.Namespace, target.Input.Config.Effective())
}

func keptDatabase(found *install, target *change.Plan) finding.List {
	if found.database == "" || !usesKeptDatabase(target) {
		return nil
	}
	return finding.List{
		databaseKept.At(finding.Place{Object: "StatefulSet/" + target.Namespace + "/" + component.Postgres},
			"its volume was written by "+found.database+", which the chart's "+check.ChartDatabase+" cannot open, "+
				"so it keeps running as an external database",
			"Do not delete it, its Service or its Secret. The chart does not update it. "+
				"After --cleanup, `helm osp restore --replace-database` moves its records to "+check.ChartDatabase+"."),
	}
}

// labelKeptVolume writes the format on the claim, where the checks find it even after the StatefulSet has gone.
func labelKeptVolume(ctx context.Context, r *run, target *change.Plan) error {
	if runsDatabase(target.Input.Config.Effective()) {
		return nil
	}
	format, err := foreignDatabase(ctx, r.editor, r.installation)
	if format == "" {
		return err
	}
	annotations := map[string]any{check.DatabaseFormatAnnotation: format}
	return r.editor.Merge(ctx, volumeRef(r.installation.Namespace),
		map[string]any{"metadata": map[string]any{"annotations": annotations}})
}

// unlabelKeptVolume is for an undo, after which an operator may upgrade the volume.
func unlabelKeptVolume(ctx context.Context, r *run) error {
	claim, err := r.editor.Get(ctx, volumeRef(r.installation.Namespace))
	if claim == nil || claim.GetAnnotations()[check.DatabaseFormatAnnotation] == "" {
		return err
	}
	return r.editor.Merge(ctx, volumeRef(r.installation.Namespace),
		removing("annotations", check.DatabaseFormatAnnotation))
}

// operatorRanOldDatabase is true up to version 1.20, which has PostgreSQL 13. A mirror's name for the image may not
// tell.
func operatorRanOldDatabase(tektonConfig *unstructured.Unstructured) bool {
	if tektonConfig == nil {
		return false
	}
	return isOlder(cmp.Or(migrate.ProductRelease(cluster.Text(tektonConfig, "status", "version")), "1.0"), "1.21")
}
