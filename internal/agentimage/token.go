package agentimage

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// The registry knows users only by their tokens, and the installer's kubeconfig has a client certificate
// instead. Such a user pushes as a ServiceAccount that lives for one push. RBAC lets nobody grant it more
// than they have themselves.
const (
	pusherLabel    = "openshift-pipelines.org/image-pusher"
	pusherLifetime = time.Hour
)

var createOptions = metav1.CreateOptions{FieldManager: cluster.FieldManager}

// ownToken returns the token by which the API server knows the user, or "". It may come
// from a file or a credential plugin, so it is read from a request that is never sent.
func ownToken(ctx context.Context, config *rest.Config) (token string, err error) {
	if config.Impersonate.UserName != "" || config.CertFile != "" || len(config.CertData) > 0 {
		return "", nil
	}
	capture, err := rest.HTTPWrappersForConfig(config,
		roundTripper(func(request *http.Request) (*http.Response, error) {
			if bearer, found := strings.CutPrefix(request.Header.Get("Authorization"), "Bearer "); found {
				token = bearer
			}
			return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
		}))
	if err != nil {
		return "", err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "/", nil)
	if err != nil {
		return "", err
	}
	response, err := capture.RoundTrip(request)
	if err != nil {
		return "", fmt.Errorf("reading the token of the kubeconfig: %w", err)
	}
	return token, response.Body.Close()
}

func pusherRights(namespace string) []cluster.Permission {
	return slices.Concat(
		cluster.Permissions("", "serviceaccounts", namespace, "create", "list", "delete"),
		cluster.Permissions("", "serviceaccounts/token", namespace, "create"),
		cluster.Permissions(rbacv1.GroupName, "roles", namespace, "create", "get"),
		cluster.Permissions(rbacv1.GroupName, "rolebindings", namespace, "create"),
	)
}

func (r *Internal) createPusher(ctx context.Context) (*corev1.ServiceAccount, error) {
	pusher, err := r.cluster.Kube.CoreV1().ServiceAccounts(r.namespace).Create(ctx, &corev1.ServiceAccount{
		ObjectMeta: metav1.ObjectMeta{GenerateName: Name + "-push-", Labels: map[string]string{pusherLabel: "true"}},
	}, createOptions)
	if err != nil {
		return nil, fmt.Errorf("creating a ServiceAccount for the push: %w", err)
	}
	return pusher, nil
}

// deletePusher also deletes the ServiceAccounts that killed pushes have left behind. It can therefore ignore its own
// errors: the next push cleans up.
func (r *Internal) deletePusher(ctx context.Context, name string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	accounts := r.cluster.Kube.CoreV1().ServiceAccounts(r.namespace)
	list, err := accounts.List(ctx, metav1.ListOptions{LabelSelector: pusherLabel})
	if err != nil {
		return
	}
	for _, account := range list.Items {
		if account.Name == name || time.Since(account.CreationTimestamp.Time) > pusherLifetime {
			_ = accounts.Delete(ctx, account.Name, metav1.DeleteOptions{})
		}
	}
}

// authorize lets a ServiceAccount push to the one ImageStream, and returns its token. The Role and its binding are
// garbage-collected with the ServiceAccount.
func (r *Internal) authorize(ctx context.Context, pusher *corev1.ServiceAccount) (string, error) {
	kube := r.cluster.Kube
	owned := metav1.ObjectMeta{Name: pusher.Name, OwnerReferences: []metav1.OwnerReference{
		{APIVersion: "v1", Kind: rbacv1.ServiceAccountKind, Name: pusher.Name, UID: pusher.UID},
	}}
	role := &rbacv1.Role{ObjectMeta: owned}
	for _, right := range r.layerRights() {
		role.Rules = append(role.Rules, rbacv1.PolicyRule{
			APIGroups: []string{right.Group}, Resources: []string{right.Resource},
			ResourceNames: []string{right.Name}, Verbs: []string{right.Verb},
		})
	}
	if _, err := kube.RbacV1().Roles(r.namespace).Create(ctx, role, createOptions); err != nil {
		return "", fmt.Errorf("creating a Role for the push: %w", err)
	}
	if _, err := kube.RbacV1().RoleBindings(r.namespace).Create(ctx, &rbacv1.RoleBinding{
		ObjectMeta: owned,
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: pusher.Name},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: pusher.Name, Namespace: r.namespace}},
	}, createOptions); err != nil {
		return "", fmt.Errorf("creating a RoleBinding for the push: %w", err)
	}
	issued, err := kube.CoreV1().ServiceAccounts(r.namespace).CreateToken(ctx, pusher.Name,
		&authenticationv1.TokenRequest{
			Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(pusherLifetime.Seconds()))},
		}, createOptions)
	if err != nil {
		return "", fmt.Errorf("asking for a token for the push: %w", err)
	}
	return issued.Status.Token, r.awaitRights(ctx, issued.Status.Token)
}

// awaitRights waits until the API server's caches know a new ServiceAccount and its binding.
func (r *Internal) awaitRights(ctx context.Context, token string) error {
	config := rest.AnonymousClientConfig(r.cluster.Config)
	config.BearerToken = token
	err := cluster.Poll(ctx, 200*time.Millisecond, answerTimeout, func(ctx context.Context) (bool, error) {
		pusher, err := cluster.Connect(ctx, config)
		var missing []cluster.Permission
		if err == nil {
			missing, err = pusher.Missing(ctx, r.layerRights())
		}
		return err == nil && len(missing) == 0, nil
	})
	if err != nil {
		return fmt.Errorf("waiting for the cluster to accept the ServiceAccount for the push: %w", err)
	}
	return nil
}
