// Package postgres runs PostgreSQL's own tools in the pod of the Results database, where they have the
// server's version and need no password.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
)

// ErrNotReady says that the database has no ready pod.
var ErrNotReady = errors.New("the Results database has no ready pod")

// Database is the database that runs in the install namespace.
type Database struct{ container cluster.Container }

// Find returns the database, or ErrNotReady.
func Find(ctx context.Context, c *cluster.Client, namespace string) (*Database, error) {
	pod, err := c.Kube.CoreV1().Pods(namespace).Get(ctx, component.Postgres+"-0", metav1.GetOptions{})
	if cluster.IsAbsent(err) || err == nil && (pod.Spec.NodeName == "" || !cluster.PodIsReady(pod)) {
		return nil, ErrNotReady
	} else if err != nil {
		return nil, fmt.Errorf("reading the pod of the Results database: %w", err)
	}
	return &Database{cluster.Container{Client: c, Namespace: namespace, Pod: pod.Name, Name: "postgres"}}, nil
}

// connect begins every script. The second name of each variable is that of the image in Tekton's own manifests.
const connect = `export PGHOST=127.0.0.1 PGTZ=UTC0 PGUSER="${POSTGRESQL_USER:-$POSTGRES_USER}" \
  PGDATABASE="${POSTGRESQL_DATABASE:-$POSTGRES_DB}" PGPASSWORD="${POSTGRESQL_PASSWORD:-$POSTGRES_PASSWORD}"
sql() { psql --no-psqlrc --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse "$@"; }
`

// query sends statements on standard input, so that they are in no process list and no audit log.
func (d *Database) query(ctx context.Context, statements string) (string, error) {
	return d.container.Output(ctx, strings.NewReader(statements), connect+"sql")
}

// Ping shows that the database accepts the login of Results.
func (d *Database) Ping(ctx context.Context) error {
	if _, err := d.query(ctx, "SELECT 1;"); err != nil {
		return fmt.Errorf("logging in to the Results database: %w", err)
	}
	return nil
}

// State is how much the database holds.
type State struct {
	// HasTables is false until the API of Results has started once.
	HasTables bool
	Records   int
	// LastChange is when a record was last written, or "".
	LastChange string
}

// State counts the records.
func (d *Database) State(ctx context.Context) (state State, _ error) {
	row, err := d.query(ctx, `SELECT to_regclass('public.records') IS NOT NULL AS found \gset
\if :found
SELECT count(*), max(updated_time) FROM public.records;
\endif`)
	if state.HasTables = row != ""; state.HasTables && err == nil {
		var count string
		count, state.LastChange, _ = strings.Cut(row, "|")
		state.Records, err = strconv.Atoi(count)
	}
	if err != nil {
		return state, fmt.Errorf("counting the records of Results: %w", err)
	}
	return state, nil
}

// Dump writes one consistent snapshot, in pg_dump's custom format.
func (d *Database) Dump(ctx context.Context, out io.Writer) error {
	return d.container.Run(ctx, nil, out, connect+"pg_dump --format=custom")
}

// SetPassword changes the password of the user of Results.
func (d *Database) SetPassword(ctx context.Context, password string) error {
	_, err := d.query(ctx, "ALTER USER CURRENT_USER PASSWORD '"+strings.ReplaceAll(password, "'", "''")+"';")
	if err != nil {
		return fmt.Errorf("changing the password in the database: %w", err)
	}
	return nil
}
