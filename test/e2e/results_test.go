//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/test/images"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const databasePod = "tekton-results-postgres-0"

// applyResults installs Pipelines and Results alone.
func (u *user) applyResults(values string, flags ...string) {
	u.t.Helper()
	u.Must("helm-osp", slices.Concat([]string{"apply", "--set", "triggers.enabled=false,pipelinesAsCode.enabled=false," +
		"catalog.enabled=false,results.database.persistence.storageClassName=bounded"},
		valuesFlags(u.file("values.yaml", values)), flags)...)
}

func (u *user) inDatabase(command ...string) testenv.Result {
	return u.Run("kubectl", append([]string{"exec", "-n", name, databasePod, "--"}, command...)...)
}

// follows runs commands of the manual in an empty directory, and answers yes.
func (u *user) follows(page, text string) {
	u.t.Helper()
	u.t.Log(u.sh("cd " + u.t.TempDir() + "; echo yes | { " + testenv.Recipe(u.t, page, text) + " }"))
}

func (u *user) prunes(namespace, run string) {
	u.t.Helper()
	u.Must("kubectl", "wait", "--for=delete", "--timeout=5m", "-n", namespace, "pipelinerun/"+run, "pod/"+run+"-say-pod")
}

func TestOperatingResults(t *testing.T) {
	u := newUser(t)
	needsTheNode(t)
	u.applyResults(fileLogs)
	team := u.newNamespace()
	u.runThatLogs(team, "first")

	u.step("the password changes, and Results serves wherever that is killed", func(u *user) {
		password := func() string { return u.get(name, "secret/tekton-results-postgres", "{.data.POSTGRES_PASSWORD}") }
		before := password()
		for _, step := range []string{"Restarting the pods", "Changing it in the database"} {
			u.killAt(step, "rotate", "database-password")
			u.servesLog(team, "first", "this is first")
		}
		u.Must("helm-osp", "rotate", "database-password")
		// The pod still has the first password in its environment. Only a login from its own address is asked for one.
		old := u.inDatabase("sh", "-c",
			`PGPASSWORD=$POSTGRESQL_PASSWORD psql -h $(hostname -i) -U result tekton-results -c ''`)
		if err := old.Refused("password authentication failed"); err != nil || password() == before {
			u.t.Errorf("the old password still counts: %v", err)
		}
		u.runThatLogs(team, "second")
		u.Must("helm-osp", "diff", "--exit-code")
	})
	u.step("the claim grows", func(u *user) {
		u.Must("helm-osp", "apply", "--set", "results.database.persistence.size=2Gi")
		testenv.Eventually(u.t, "the volume to grow", func() error {
			if df := u.inDatabase("df", "-Pk", "/var/lib/pgsql/data"); !strings.Contains(df.Stdout, " 2097152 ") {
				return errors.New(df.String())
			}
			return nil
		})
	})
	u.step("Velero's hooks leave a dump, which the manual's command loads", func(u *user) {
		hook := func(when string) {
			var command []string
			annotation := u.get(name, "pod/"+databasePod, `{.metadata.annotations.`+when+`\.hook\.backup\.velero\.io/command}`)
			if err := json.Unmarshal([]byte(annotation), &command); err != nil {
				u.t.Fatal(err)
			}
			if result := u.inDatabase(command...); result.ExitCode != 0 {
				u.t.Fatal(result)
			}
		}
		hook("pre")
		u.inDatabase("psql", "-h", "127.0.0.1", "-U", "result", "tekton-results", "-c", "TRUNCATE results CASCADE")
		u.follows("docs/backup.md", "velero.dump")
		hook("post")
		if left := u.inDatabase("ls", "/var/lib/pgsql/data"); strings.Contains(left.Stdout, "velero") {
			u.t.Error(left)
		}
		u.servesLog(team, "first", "this is first")
	})
	u.step("the manual moves the database to a new volume", func(u *user) {
		u.Must("kubectl", "delete", "-n", team, "pipelinerun/first", "--cascade=foreground")
		u.follows("docs/results.md", "unprotected=true")
		u.servesLog(team, "first", "this is first")
	})
	u.step("the watcher deletes a run whose log is still served, and a policy deletes its record", func(u *user) {
		u.Must("helm-osp", "apply", "--set", "results.archive.deletion.gracePeriod=20s,results.archive.requeueInterval=10s")
		u.prunes(team, "second")
		u.servesLog(team, "second", "this is second")
		listed := u.Must("helm-osp", "tenants", "list")
		if !strings.Contains(listed, "Results deletes finished runs after 20s") {
			u.t.Error(listed)
		}
		u.Must("helm-osp", "apply", "--set-json", `results.retention={"schedule": "* * * * *", "policies": [{"name": "short",
			"retention": "1s", "selector": {"matchNamespaces": ["`+team+`"], "matchStatuses": ["Failed"]}}, {"name": "brief",
			"retention": "1s", "selector": {"matchLabels": {"tekton.dev/pipeline": ["first"]}}}]}`)
		testenv.Eventually(u.t, "the policy to delete one record", func() error {
			if names, err := u.records(team, "data_type == PIPELINE_RUN"); len(names) != 1 {
				return fmt.Errorf("there are %v (%w)", names, err)
			}
			return nil
		})
		u.servesLog(team, "second", "this is second")
	})
}

// applyResultsOnPostgreSQL13 sets results.database.workload.image.
func (u *user) applyResultsOnPostgreSQL13() {
	u.t.Helper()
	testenv.Tool(u.t, "postgres13")
	image, err := images.PostgreSQL13(u.t.Context(), os.Stderr)
	if err == nil {
		err = u.node().Load(u.t.Context(), image)
	}
	if err != nil {
		u.t.Fatal(err)
	}
	u.applyResults(fileLogs, "--set", "results.database.workload.image="+image.Name)
}

func (u *user) databaseVersion() int {
	u.t.Helper()
	version, err := strconv.Atoi(strings.TrimSpace(u.Must("kubectl", "exec", "-n", name, databasePod, "--",
		"cat", "/var/lib/pgsql/data/userdata/PG_VERSION")))
	if err != nil {
		u.t.Fatal(err)
	}
	return version
}

func (u *user) recordNames() []string {
	u.t.Helper()
	return strings.Fields(u.Must("kubectl", "exec", "-n", name, databasePod, "--", "psql", "-h", "127.0.0.1",
		"-U", "result", "tekton-results", "-Atc", "SELECT parent, result_name, name FROM records"))
}

// The chart installs the old database, and the test then leaves it as a takeover does.
func TestReplacingAKeptDatabase(t *testing.T) {
	u := newUser(t)
	needsTheNode(t)
	u.applyResultsOnPostgreSQL13()
	team, claim := u.newNamespace(), "pvc/"+check.DatabaseClaim
	u.runThatLogs(team, "kept")
	u.Must("kubectl", "delete", "-n", team, "pipelinerun/kept", "--cascade=foreground")
	kept := []string{
		"statefulset/tekton-results-postgres", "service/tekton-results-postgres-service", "configmap/tekton-results-postgres",
	}
	kubectl := func(verb string, args ...string) {
		u.Must("kubectl", slices.Concat([]string{verb, "-n", name}, kept, args)...)
	}
	kubectl("annotate", "helm.sh/resource-policy=keep")
	u.Must("helm-osp", "apply", "--set", "networkPolicy.enabled=false,results.database.type=external,"+
		"results.database.workload=null,"+
		"results.database.credentialsSecret.name=tekton-results-postgres,results.database.host="+migrate.DatabaseHost(name))
	kubectl("annotate", "helm.sh/resource-policy-", "meta.helm.sh/release-name-", "meta.helm.sh/release-namespace-")
	kubectl("label", "app.kubernetes.io/managed-by-", "openshift-pipelines.org/version-")
	u.Must("kubectl", "annotate", "-n", name, claim, check.DatabaseFormatAnnotation+"=PostgreSQL 13")
	volume, oldVersion := u.get(name, claim, "{.spec.volumeName}"), u.databaseVersion()

	stale := filepath.Join(t.TempDir(), "stale.tar.gz")
	u.Must("helm-osp", "backup", stale)
	u.apply(team, "pipeline.yaml")
	u.storedInResults(team, "greet")
	err := u.Run("helm-osp", "restore", stale, "--replace-database", "--yes").Refused("changed since the backup")
	if err != nil {
		t.Error(err)
	}
	before := u.recordNames()
	u.follows("docs/backup.md", "--replace-database")
	after := u.recordNames()
	lost := slices.ContainsFunc(before, func(record string) bool { return !slices.Contains(after, record) })
	if lost || len(before) == 0 {
		t.Errorf("the old database had the records %v, and the new one has %v", before, after)
	}
	if u.get(name, claim, "{.spec.volumeName}") == volume ||
		u.get("", "pv/"+volume, "{.spec.persistentVolumeReclaimPolicy}") != "Retain" {
		t.Error("the old volume is still in use, or is not retained")
	}
	// On the node, the chart's image holds the PostgreSQL of the host's Debian release.
	if version := u.databaseVersion(); oldVersion != 13 || version < 15 {
		t.Errorf("the records went from PostgreSQL %d to %d", oldVersion, version)
	}
	u.servesLog(team, "kept", "this is kept")
	u.runThatLogs(team, "moved")
}

func TestExternalStores(t *testing.T) {
	u := newUser(t)
	needsTheNode(t)
	minio, err := filepath.EvalSymlinks(testenv.Tool(t, "minio"))
	if err != nil {
		t.Fatal(err)
	}
	u.applyResults("{}")
	stores := u.file("stores.yaml", strings.NewReplacer("MINIO_PATH", minio, "SHELL_IMAGE", shellImage,
		"POSTGRES_IMAGE", u.get(name, "pod/"+databasePod, "{.spec.containers[0].image}")).
		Replace(u.Must("/bin/cat", "test/e2e/testdata/stores.yaml")))
	u.Must("kubectl", "apply", "-f", stores)
	u.Must("kubectl", "wait", "--for=condition=Ready", "--timeout=3m", "-n", "stores", "pods", "--all")
	u.applyResults(`results:
  database: {type: external, host: database.stores.svc, sslMode: verify-full,
    sslRootCert: /tekton-custom-certs/service-ca.crt,
    credentialsSecret: {name: external-database}}
  logs: {enabled: true, type: S3, s3: {secretName: log-bucket}}
  archive: {deletion: {gracePeriod: 20s}, requeueInterval: 10s}`)
	team := u.newNamespace()
	u.runThatLogs(team, "external")
	u.prunes(team, "external")
	u.servesLog(team, "external", "this is external")
	encrypted := u.Must("kubectl", "exec", "-n", "stores", "database", "--", "psql", "-h", "/tmp", "-Atc",
		"SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = 'ci'")
	files := u.Must("kubectl", "exec", "-n", "stores", "s3", "--", "find", "/tmp/data/logs")
	if encrypted != "t\n" || !strings.Contains(files, team) {
		t.Errorf("the connections have TLS: %q. The bucket has:\n%s", encrypted, files)
	}
	said := u.Must("helm-osp", "backup", filepath.Join(t.TempDir(), "ci.tar.gz"))
	if !strings.Contains(said, "external Results database at database.stores.svc") || !strings.Contains(said, "in S3") {
		t.Errorf("the backup does not say what it left out:\n%s", said)
	}
	if err := u.Run("helm-osp", "rotate", "database-password").Refused("the database is external"); err != nil {
		t.Error(err)
	}
}

func TestRestoringOneTeamsHistory(t *testing.T) {
	u := newUser(t)
	needsTheNode(t)
	u.applyResults(fileLogs)
	shop, bank, file := u.newNamespace(), u.newNamespace(), filepath.Join(t.TempDir(), "ci.tar.gz")
	for _, team := range []string{shop, bank} {
		u.runThatLogs(team, "old")
		u.Must("kubectl", "delete", "-n", team, "pipelinerun/old", "--cascade=foreground")
	}
	u.Must("helm-osp", "backup", file)
	logs := func(script string) string {
		return u.Must("kubectl", "exec", "-n", name, "deployment/tekton-results-api", "-c", "osp-log-files",
			"--", "sh", "-c", script)
	}
	logs("rm -r /logs/e2e-*")
	u.inDatabase("psql", "-h", "127.0.0.1", "-U", "result", "tekton-results", "-c", "TRUNCATE results CASCADE")
	u.runThatLogs(shop, "new")

	u.Must("helm-osp", "restore", file, "--namespaces", shop, "--yes", "--strict")
	u.servesLog(shop, "old", "this is old")
	u.servesLog(shop, "new", "this is new")
	others, err := u.records(bank, "data_type == PIPELINE_RUN")
	if files := logs("ls /logs"); err != nil || len(others) > 0 || strings.Contains(files, bank) {
		t.Errorf("the other team has the records %v (%v), and the volume has %s", others, err, files)
	}
}
