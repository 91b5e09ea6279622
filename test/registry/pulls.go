package registry

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// These controllers ignore their errors: each object is looked at again after this long.
const resync = 3 * time.Second

// pulls does what OpenShift's controller manager does, so that a pod can pull from its own namespace.
type pulls struct{ client kubernetes.Interface }

func grantPulls(ctx context.Context, client kubernetes.Interface) error {
	watch := informers.NewSharedInformerFactory(client, resync).Core().V1()
	return controlplane.Reconcile(ctx, watch.ServiceAccounts().Informer(), pulls{client}.serve)
}

func (p pulls) serve(ctx context.Context, account *corev1.ServiceAccount) {
	suffix := rand.SafeEncodeString(string(account.UID)) // The letters of Kubernetes' generated names.
	secret := corev1.LocalObjectReference{Name: fmt.Sprintf("%s-dockercfg-%.5s", account.Name, suffix)}
	if strings.HasPrefix(account.Namespace, "kube-") || slices.Contains(account.ImagePullSecrets, secret) {
		return
	}
	for _, err := range []error{p.bind(ctx, account.Namespace), p.createSecret(ctx, account, secret.Name)} {
		if err != nil && !apierrors.IsAlreadyExists(err) {
			return
		}
	}
	account.ImagePullSecrets = append(account.ImagePullSecrets, secret)
	account.Secrets = append(account.Secrets, corev1.ObjectReference{Name: secret.Name})
	_, _ = p.client.CoreV1().ServiceAccounts(account.Namespace).Update(ctx, account,
		metav1.UpdateOptions{FieldManager: "openshift-controller-manager"})
}

func (p pulls) bind(ctx context.Context, namespace string) error {
	_, err := p.client.RbacV1().RoleBindings(namespace).Create(ctx, &rbacv1.RoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: "system:image-pullers"},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "system:image-puller"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.GroupKind, Name: "system:serviceaccounts:" + namespace}},
	}, metav1.CreateOptions{})
	return err
}

func (p pulls) createSecret(ctx context.Context, account *corev1.ServiceAccount, name string) error {
	issued, err := p.client.CoreV1().ServiceAccounts(account.Namespace).CreateToken(ctx, account.Name,
		&authenticationv1.TokenRequest{
			Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(24 * time.Hour / time.Second))},
		}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	logins, encodeErr := json.Marshal(map[string]authn.AuthConfig{
		agentimage.InternalHost: {Username: "<token>", Password: issued.Status.Token},
	})
	_, err = p.client.CoreV1().Secrets(account.Namespace).Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: name, OwnerReferences: []metav1.OwnerReference{
			{APIVersion: "v1", Kind: rbacv1.ServiceAccountKind, Name: account.Name, UID: account.UID},
		}, Annotations: map[string]string{"openshift.io/internal-registry-auth-token.service-account": account.Name}},
		Type: corev1.SecretTypeDockercfg,
		Data: map[string][]byte{corev1.DockerConfigKey: logins},
	}, metav1.CreateOptions{})
	return errors.Join(encodeErr, err)
}
