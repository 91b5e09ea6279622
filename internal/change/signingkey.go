package change

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"

	"github.com/secure-systems-lab/go-securesystemslib/encrypted"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// emptySigningSecret returns the Secret if the values ask for a key and it holds nothing at all.
func emptySigningSecret(ctx context.Context, c *cluster.Client, namespace string, v values.Values) (*corev1.Secret, error) {
	if !*v.Chains.Enabled || !*v.Chains.SigningSecret.Generate {
		return nil, nil
	}
	secret, err := c.Kube.CoreV1().Secrets(namespace).Get(ctx, "signing-secrets", metav1.GetOptions{})
	if cluster.IsAbsent(err) || err == nil && len(secret.Data) > 0 {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading signing-secrets: %w", err)
	}
	return secret, nil
}

// EnsureSigningKey gives Chains a key if the values ask for one. It never replaces one:
// the update fails if anyone has written to the Secret since it was seen empty.
func EnsureSigningKey(ctx context.Context, c *cluster.Client, namespace string, v values.Values) error {
	secret, err := emptySigningSecret(ctx, c, namespace, v)
	if secret == nil {
		return err
	}
	if secret.Data, err = cosignKeyPair(); err == nil {
		_, err = c.Kube.CoreV1().Secrets(namespace).Update(ctx, secret, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
	}
	if err != nil {
		return fmt.Errorf("generating the signing key: %w", err)
	}
	return nil
}

// cosignKeyPair returns what `cosign generate-key-pair k8s://` writes.
func cosignKeyPair() (map[string][]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	password := []byte(rand.Text())
	redact.Register(string(password))
	private, privateErr := x509.MarshalPKCS8PrivateKey(key)
	public, publicErr := x509.MarshalPKIXPublicKey(key.Public())
	sealed, sealErr := encrypted.Encrypt(private, password)
	return map[string][]byte{
		"cosign.key":      pem.EncodeToMemory(&pem.Block{Type: "ENCRYPTED SIGSTORE PRIVATE KEY", Bytes: sealed}),
		"cosign.pub":      pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: public}),
		"cosign.password": password,
	}, errors.Join(privateErr, publicErr, sealErr)
}
