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
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// SigningSecret holds the key with which Chains signs.
const SigningSecret = "signing-secrets"

// NewSigningKey is left out by a restore that brings the old key.
var NewSigningKey = finding.Define("NewSigningKey", finding.Warning,
	"The cluster has signed runs and no signing key, and the values ask for a key to be generated.")

var taskRuns = schema.GroupVersionResource{Group: "tekton.dev", Version: "v1", Resource: "taskruns"}

// warnOfNewKey looks at runs only where a key would be generated, which is once in a cluster's life.
func (p *Plan) warnOfNewKey(ctx context.Context, config *values.Config) error {
	if v := config.Effective(); !*v.Chains.Enabled || !*v.Chains.SigningSecret.Generate {
		return nil
	}
	secret, err := p.Cluster.Kube.CoreV1().Secrets(p.Namespace).Get(ctx, SigningSecret, metav1.GetOptions{})
	if !cluster.IsAbsent(err) && (err != nil || len(secret.Data) > 0) {
		return ignoreDenied(err)
	}
	for run, err := range p.Cluster.Each(ctx, taskRuns, "", metav1.ListOptions{}) {
		if err != nil {
			return ctx.Err() // A cluster without Tekton, or with a broken one, must still be able to get it.
		}
		if run.Annotations["chains.tekton.dev/signed"] == "true" {
			p.Findings.Add(NewSigningKey.At(finding.Place{Object: "Secret/" + p.Namespace + "/" + SigningSecret},
				"a new key is generated, but "+cluster.Ref("TaskRun", run)+" was signed with an earlier one, "+
					"whose public key will not verify new runs",
				"To go on with the earlier key, run `helm osp restore FILE --overwrite` with a backup that has it. "+
					"--strict stops apply at this warning."))
			break
		}
	}
	return nil
}

// emptySigningSecret returns the Secret if the values ask for a key and it holds nothing at all.
func emptySigningSecret(
	ctx context.Context, c *cluster.Client, namespace string, v values.Values,
) (*corev1.Secret, error) {
	if !*v.Chains.Enabled || !*v.Chains.SigningSecret.Generate {
		return nil, nil
	}
	secret, err := c.Kube.CoreV1().Secrets(namespace).Get(ctx, SigningSecret, metav1.GetOptions{})
	if cluster.IsAbsent(err) || err == nil && len(secret.Data) > 0 {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading signing-secrets: %w", err)
	}
	return secret, nil
}

// EnsureSigningKey gives Chains a key if the values ask for one. It never replaces one:
// the update fails if anyone has written to the Secret since it was seen empty.
func EnsureSigningKey(
	ctx context.Context, c *cluster.Client, namespace string, v values.Values, say func(string, ...any),
) error {
	secret, err := emptySigningSecret(ctx, c, namespace, v)
	if secret == nil {
		return err
	}
	say("Generating a new signing key in Secret/%s/%s. `helm osp backup` saves it", namespace, SigningSecret)
	if secret.Data, err = cosignKeyPair(); err == nil {
		_, err = c.Kube.CoreV1().Secrets(namespace).
			Update(ctx, secret, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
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
