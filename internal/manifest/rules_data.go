package manifest

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// entries adds up the keys and sizes of a ConfigMap or a Secret.
type entries struct {
	keys           map[string]bool
	total, largest int
	largestPath    *field.Path
}

func addEntries[T string | []byte](r *rules, e *entries, name string, data map[string]T) {
	for _, key := range sortedKeys(data) {
		path := field.NewPath(name).Key(key)
		r.explain(path, key, validation.IsConfigMapKey(key))
		e.keys[key] = true
		if e.total += len(data[key]); len(data[key]) > e.largest {
			e.largest, e.largestPath = len(data[key]), path
		}
	}
}

func (r *rules) dataSize(e *entries) {
	if e.total > corev1.MaxSecretSize {
		r.add(field.Forbidden(e.largestPath,
			fmt.Sprintf("the data takes %d bytes, and may take %d", e.total, corev1.MaxSecretSize)))
	}
}

func (r *rules) configMap(configMap *corev1.ConfigMap) {
	e := &entries{keys: map[string]bool{}}
	addEntries(r, e, "data", configMap.Data)
	for _, key := range sortedKeys(configMap.BinaryData) {
		r.ensure(field.NewPath("binaryData").Key(key), key, !e.keys[key], "is a key of data too")
	}
	addEntries(r, e, "binaryData", configMap.BinaryData)
	r.dataSize(e)
}

var keysOfSecretType = map[corev1.SecretType][]string{
	corev1.SecretTypeTLS:              {corev1.TLSCertKey, corev1.TLSPrivateKeyKey},
	corev1.SecretTypeDockerConfigJson: {corev1.DockerConfigJsonKey},
	corev1.SecretTypeDockercfg:        {corev1.DockerConfigKey},
	corev1.SecretTypeSSHAuth:          {corev1.SSHAuthPrivateKey},
}

func (r *rules) secret(secret *corev1.Secret) {
	e := &entries{keys: map[string]bool{}}
	addEntries(r, e, "data", secret.Data)
	addEntries(r, e, "stringData", secret.StringData)
	r.dataSize(e)
	// A Secret without data may exist already, filled by hand.
	for _, key := range keysOfSecretType[secret.Type] {
		r.ensure(field.NewPath("type"), string(secret.Type), e.keys[key] || len(e.keys) == 0, "needs the key "+key)
	}
}

func (r *rules) claim(path *field.Path, claim corev1.PersistentVolumeClaimSpec) {
	r.require(path.Child("accessModes"), len(claim.AccessModes) > 0)
	for i, mode := range claim.AccessModes {
		oneOf(r, path.Child("accessModes").Index(i), mode,
			corev1.ReadWriteOnce, corev1.ReadOnlyMany, corev1.ReadWriteMany, corev1.ReadWriteOncePod)
	}
	size := claim.Resources.Requests.Storage()
	r.ensure(path.Child("resources", "requests", "storage"), size.String(), size.Sign() > 0, "must be greater than zero")
	if class := claim.StorageClassName; class != nil {
		r.form(path.Child("storageClassName"), *class, validation.IsDNS1123Subdomain)
	}
}
