package change

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var passwordNotOurs = finding.Define("PasswordManagedElsewhere", finding.Error,
	"`rotate database-password` changes only the password of the chart's database, in a Secret that nothing else writes.")

// databaseClients are the Deployments that log in to the database.
var databaseClients = []string{results.APIName, "tekton-results-retention-policy-agent"}

// RotateDatabasePassword gives the Results database a new password.
//
// The order keeps Results serving wherever the command is killed. The Secret comes first, then the rollout, whose
// new pods cannot log in yet and so leave the old ones in place, and then the database, which lets the rollout end.
func (s *Installation) RotateDatabasePassword(
	ctx context.Context, v values.Values, timeout time.Duration, progress Progress,
) error {
	editor := &cluster.Editor{Client: s.Cluster, Timeout: timeout, Status: progress.Status}
	login := postgres.LoginOf(v)
	if refusals := s.Misplaced(); len(refusals) > 0 {
		return finding.Refuse(refusals...)
	}
	if !*v.Results.Enabled {
		return errors.New("there is no password to change, since results.enabled is false")
	}
	if *v.Results.Database.Type != values.InternalDatabase {
		return finding.Refuse(passwordNotOurs.At(finding.Place{Path: "results.database.type"}, "the database is external",
			"Change the password on that server and in the Secret "+login.Secret+", and then run:\n"+s.restartClients()))
	}
	ctx, unlock, err := s.Cluster.Lock(ctx,
		cluster.LockOptions{Command: "helm osp rotate database-password", Waiting: Waiting(progress)})
	if err != nil {
		return err
	}
	defer unlock()
	secrets := s.Cluster.Kube.CoreV1().Secrets(s.Namespace)
	secret, err := secrets.Get(ctx, login.Secret, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("reading the database's login: %w\n`helm osp status` says what is missing", err)
	}
	if writer := otherWriter(secret, v); writer != "" {
		return finding.Refuse(passwordNotOurs.At(finding.Place{Object: cluster.Ref("Secret", secret)},
			writer+" would put the old password back", fmt.Sprintf("Change the password there, and then run:\n"+
				"oc -n %s rollout restart statefulset/%s\n%s", s.Namespace, component.Postgres, s.restartClients())))
	}
	database, err := postgres.Find(ctx, s.Cluster, s.Namespace)
	if err == nil {
		err = database.Ping(ctx) // This shows, before any write, that the last step can be done.
	}
	if err != nil {
		return fmt.Errorf("%w\nNothing was changed. `helm osp status` says whether Results is healthy", cluster.Explain(err))
	}

	password := rand.Text()
	redact.Register(password)
	progress.Step("Writing a new password to the Secret %s", login.Secret)
	secret.StringData = map[string]string{login.PasswordKey: password}
	if _, err := secrets.Update(ctx, secret, metav1.UpdateOptions{FieldManager: cluster.FieldManager}); err != nil {
		return fmt.Errorf("changing the Secret %s: %w", login.Secret, err)
	}
	progress.Step("Restarting the pods that use it")
	if err := s.eachClient(func(key cluster.Key) error { return restart(ctx, editor, key) }); err != nil {
		return unfinishedError{err}
	}
	progress.Step("Changing it in the database")
	if err := database.SetPassword(ctx, password); err != nil {
		return unfinishedError{err}
	}
	if err := s.eachClient(func(key cluster.Key) error { return awaitRollout(ctx, editor, key) }); err != nil {
		return fmt.Errorf("the password is changed, but %w\n`helm osp status` says more", err)
	}
	return nil
}

func (s *Installation) restartClients() string {
	return fmt.Sprintf("oc -n %s rollout restart deployment/%s deployment/%s", s.Namespace, databaseClients[0],
		databaseClients[1])
}

func (s *Installation) eachClient(do func(cluster.Key) error) error {
	for _, name := range databaseClients {
		if err := do(cluster.Key{Group: "apps", Kind: "Deployment", Namespace: s.Namespace, Name: name}); err != nil {
			return err
		}
	}
	return nil
}

// otherWriter names what keeps a Secret's data as it is, or returns "".
func otherWriter(secret *corev1.Secret, v values.Values) string {
	_, inValues := v.ExtraObjects["Secret/"+secret.Name]
	switch {
	case inValues, secret.Annotations["openshift-pipelines.org/data-from"] != "":
		return "the next apply of your values"
	case len(secret.OwnerReferences) > 0:
		return "its " + secret.OwnerReferences[0].Kind
	case secret.Annotations["argocd.argoproj.io/tracking-id"] != "":
		return "Argo CD"
	case secret.Labels["kustomize.toolkit.fluxcd.io/name"] != "":
		return "Flux"
	}
	return ""
}

// restart does what `oc rollout restart` does.
func restart(ctx context.Context, editor *cluster.Editor, key cluster.Key) error {
	annotations := map[string]any{"kubectl.kubernetes.io/restartedAt": time.Now().UTC().Format(time.RFC3339Nano)}
	template := map[string]any{"metadata": map[string]any{"annotations": annotations}}
	return editor.Merge(ctx, key, map[string]any{"spec": map[string]any{"template": template}})
}

func awaitRollout(ctx context.Context, editor *cluster.Editor, key cluster.Key) error {
	return editor.Await(ctx, func(ctx context.Context) (string, error) {
		workload, err := editor.Get(ctx, key)
		if workload == nil {
			return "", err
		}
		trouble, err := check.Rollout(ctx, editor.Client, workload)
		if trouble != "" {
			trouble = key.String() + ": " + trouble
		}
		return trouble, err
	})
}
