package postgres

import (
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// InCluster reports whether Results uses the StatefulSet in its namespace: the chart's own, or one that a
// takeover has kept because it is of another version of PostgreSQL.
func InCluster(namespace string, v values.Values) bool {
	return *v.Results.Enabled && *v.Results.Database.Type == values.InternalDatabase || IsKept(namespace, v)
}

// IsKept reports whether the values name that StatefulSet as an external database.
func IsKept(namespace string, v values.Values) bool {
	database := v.Results.Database
	return *v.Results.Enabled && *database.Type == values.ExternalDatabase && database.Host != nil &&
		strings.HasPrefix(migrate.DatabaseHost(namespace)+".", *database.Host+".")
}

// WithOwnDatabase returns a configuration under which the chart runs the database.
func WithOwnDatabase(config *values.Config) *values.Config {
	// Both keys are optional, so the result is as valid as the configuration was.
	own, _ := config.With(values.Sets{Values: []string{"results.database.type=null,results.database.host=null"}})
	return own
}

// Login says where the user and the password of Results are.
type Login struct{ Secret, UserKey, PasswordKey string }

// LoginOf reads effective values.
func LoginOf(v values.Values) Login {
	given := v.Results.Database.CredentialsSecret
	return Login{
		Secret:      string(ptr.Deref(given.Name, component.Postgres)),
		UserKey:     ptr.Deref(given.UserKey, "POSTGRES_USER"),
		PasswordKey: ptr.Deref(given.PasswordKey, "POSTGRES_PASSWORD"),
	}
}

// User returns the name under which Results logs in, or "" if the Secret does not exist.
func (l Login) User(ctx context.Context, c *cluster.Client, namespace string) (string, error) {
	secret, err := c.Kube.CoreV1().Secrets(namespace).Get(ctx, l.Secret, metav1.GetOptions{})
	if cluster.IsAbsent(err) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("reading the Secret %s: %w", l.Secret, err)
	}
	return string(secret.Data[l.UserKey]), nil
}
