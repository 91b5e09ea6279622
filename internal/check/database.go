package check

import (
	"cmp"
	"context"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
)

const (
	// ChartDatabase is the format of the volume that the chart's own image writes.
	ChartDatabase = "PostgreSQL 15"
	// DatabaseClaim names the volume of the Results database, under every installer.
	DatabaseClaim = "postgredb-" + component.Postgres + "-0"
	// DatabaseFormatAnnotation is on that claim where a takeover has found another format in it.
	DatabaseFormatAnnotation = "openshift-pipelines.org/database-format"
)

var postgresVersion = regexp.MustCompile(`postgres(?:ql)?[-:](\d+)`)

// DatabaseFormat tells which PostgreSQL a StatefulSet runs. It is "" if the image's name does not say.
func DatabaseFormat(statefulSet *unstructured.Unstructured) string {
	for _, container := range release.PodOf(statefulSet).Containers {
		i := slices.IndexFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == "postgredb" })
		if i < 0 {
			continue
		}
		if path := container.VolumeMounts[i].MountPath; path != "/var/lib/pgsql/data" {
			return "a PostgreSQL that keeps its data in " + path
		}
		if version := postgresVersion.FindStringSubmatch(container.Image); version != nil {
			return "PostgreSQL " + version[1]
		}
	}
	return ""
}

// database refuses to start PostgreSQL on a volume that was written by another major version or image.
func database(ctx context.Context, in *Input) (finding.List, error) {
	for _, object := range in.wanted("StatefulSet") {
		if object.Wanted.GetName() != component.Postgres {
			continue
		}
		claim, err := in.Cluster.Lookup(ctx, referable["PersistentVolumeClaim"], in.Release.Namespace, DatabaseClaim)
		if err != nil && !cluster.IsDenied(err) {
			return nil, err
		}
		var have string
		if in.Handover != nil {
			have = in.Handover.Database
		}
		if claim != nil {
			have = cmp.Or(have, claim.GetAnnotations()[DatabaseFormatAnnotation])
		}
		// The chart's own database changes its image only if the values say so, for example to let that image upgrade
		// the data.
		if object.Live != nil && !release.IsFromOurCharts(object.Live) {
			have = cmp.Or(have, DatabaseFormat(object.Live))
		}
		if want := cmp.Or(DatabaseFormat(object.Wanted), ChartDatabase); have != "" && have != want {
			return finding.List{databaseUnreadable.At(placeOf(object.Wanted),
				"its volume was written by "+have+", which "+want+" cannot open",
				"Leave that database running, and use it with --set results.database.type=external,results.database.host="+
					migrate.DatabaseHost(in.Release.Namespace)+",results.database.credentialsSecret.name="+component.Postgres)}, nil
		}
	}
	return nil, nil
}
