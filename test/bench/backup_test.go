package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// Each PipelineRun has a result and five records. A record has about 5 kB, and compresses as real ones do.
const fillDatabase = `TRUNCATE results CASCADE;
INSERT INTO results (parent, id, name) SELECT 'team-' || n %% %[1]d, md5(n::text), ` +
	`md5(n::text) FROM generate_series(1, %[2]d / 5) n;
INSERT INTO records (parent, result_id, result_name, id, name, type, data)
  SELECT parent, id, name, md5(id || n), md5(id || n), 'tekton.dev/v1.TaskRun', jsonb_build_object('script', ` +
	`repeat('make test; ', 300),
    'steps', (SELECT jsonb_agg(jsonb_build_object('name', 'step', 'id', ` +
	`md5(id || n || s))) FROM generate_series(1, 30) s))
  FROM results, generate_series(1, 5) n;`

// BenchmarkBackup needs the test node, since the database must run.
func BenchmarkBackup(b *testing.B) {
	if os.Getenv("E2E_TEST_NODE") == "" {
		b.Skip("needs the test node, which `make bench` starts for it as root")
	}
	c, err := controlplane.Connect(os.Getenv("E2E_KUBECONFIG"))
	must(b, err)
	c.Shell(b).Must("helm-osp", "apply", "-f", os.Getenv("E2E_VALUES"), "--set", "results.database.persistence.size=5Gi,"+
		"catalog.enabled=false,tenants.serviceAccount.enabled=false,tenants.caBundles.enabled=false")
	for _, namespaces := range []int{50, 500} {
		b.Run(fmt.Sprint(namespaces), func(b *testing.B) { backUpAndRestore(b, c, namespaces) })
	}
}

func backUpAndRestore(b *testing.B, c *controlplane.Access, namespaces int) {
	shell, folder, prefix := c.Shell(b), b.TempDir(), fmt.Sprintf("of-%d-", namespaces)
	inDatabase := func(script string) usage {
		return measure(b, shell, "/bin/sh", "-c", "kubectl exec -i -n "+name+" tekton-results-postgres-0 -- "+
			"env PGHOST=127.0.0.1 PGUSER=result PGDATABASE=tekton-results "+script)
	}
	sql := func(statements string) {
		must(b, os.WriteFile(filepath.Join(folder, "sql"), []byte(statements), 0o600))
		inDatabase("psql -v ON_ERROR_STOP=1 <" + folder + "/sql")
	}
	start := time.Now()
	createTeams(b, c, prefix, namespaces)
	creating := time.Since(start)
	sql(fmt.Sprintf(fillDatabase, namespaces, 200*namespaces))

	start = time.Now()
	for _, path := range []string{
		"/api/v1/namespaces", "/apis/tekton.dev/v1/tasks", "/api/v1/secrets", "/api/v1/serviceaccounts",
	} {
		must(b, c.Client.Discovery().RESTClient().Get().AbsPath(path).Do(b.Context()).Error())
	}
	bare := time.Since(start) + inDatabase("pg_dump --format=custom >"+folder+"/dump").Duration
	backup := measure(b, shell, "helm-osp", "backup", folder+"/backup")
	backup.report(b, "backup")
	b.ReportMetric(backup.Seconds()/bare.Seconds(), "backup/bare")

	bare = creating + inDatabase("pg_restore --clean --no-owner --dbname=tekton-results <"+folder+"/dump").Duration
	sql("TRUNCATE results CASCADE")
	renameTeams(b, folder+"/backup", folder+"/renamed", prefix)
	restore := measure(b, shell, "helm-osp", "restore", folder+"/renamed", "--yes", "--strict")
	restore.report(b, "restore")
	b.ReportMetric(restore.Seconds()/bare.Seconds(), "restore/bare")
}

// createTeams gives each namespace eight Tasks, and the Secret and the ServiceAccount that they use.
func createTeams(b *testing.B, c *controlplane.Access, prefix string, namespaces int) {
	create := func(
		ctx context.Context, version schema.GroupVersion, kind, namespace, name string, body map[string]any,
	) error {
		object := &unstructured.Unstructured{Object: body}
		object.SetGroupVersionKind(version.WithKind(kind))
		object.SetName(name)
		_, err := c.Dynamic.Resource(version.WithResource(strings.ToLower(kind)+"s")).Namespace(namespace).
			Create(ctx, object, metav1.CreateOptions{})
		return err
	}
	core, tekton := schema.GroupVersion{Version: "v1"}, schema.GroupVersion{Group: "tekton.dev", Version: "v1"}
	times(b, namespaces, func(ctx context.Context, n int) error {
		team := fmt.Sprint(prefix, n)
		err := errors.Join(create(ctx, core, "Namespace", "", team, map[string]any{}),
			create(ctx, core, "Secret", team, "token", map[string]any{"stringData": map[string]any{"token": team}}),
			create(ctx, core, "ServiceAccount", team, "builder-ci",
				map[string]any{"secrets": []any{map[string]any{"name": "token"}}}))
		for i := 0; i < 8 && err == nil; i++ {
			step := map[string]any{"name": "build", "image": "builder", "script": strings.Repeat("make test\n", 100)}
			err = create(ctx, tekton, "Task", team, fmt.Sprint("task-", i),
				map[string]any{"spec": map[string]any{"steps": []any{step}}})
		}
		return err
	})
}

// renameTeams copies a backup with other names for its teams, so that one cluster can stand for an empty one.
func renameTeams(b *testing.B, from, to, prefix string) {
	data, err := os.ReadFile(from)
	must(b, err)
	saved, err := archive.Open(b.Context(), strings.NewReader(string(data)), int64(len(data)), 1<<40, nil)
	must(b, err)
	out, err := os.Create(to)
	must(b, err)
	w, err := archive.NewWriter(out, saved.Header, nil)
	must(b, err)
	w.Add(archive.ValuesEntry, saved.Values)
	must(b,
		saved.Objects(archive.Tenants, func(string) bool { return true }, func(object *unstructured.Unstructured) error {
			if strings.HasPrefix(object.GetNamespace(), prefix) {
				object.SetNamespace("new-" + object.GetNamespace())
			} else if strings.HasPrefix(object.GetName(), prefix) {
				object.SetName("new-" + object.GetName())
			} else {
				return nil
			}
			w.AddObject(archive.Tenants, object)
			return nil
		}))
	w.Summary.Database = saved.Summary.Database
	must(b, errors.Join(w.AddDump(saved.CopyDump), w.Close(), out.Close()))
}
