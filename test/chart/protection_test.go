package chart

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	signingKey     = "secret/signing-secrets"
	databaseSecret = "secret/tekton-results-postgres"
	databaseClaim  = "persistentvolumeclaim/postgredb-tekton-results-postgres-0"
)

func TestDataIsProtected(t *testing.T) {
	t.Parallel()
	u := newUser(t, "helm3")
	u.helm("install", name, testenv.Chart(), "--create-namespace")
	u.kubectl("delete", signingKey, "--dry-run=server") // It is empty, and many guides delete it before they make a key.
	u.kubectl("patch", signingKey, "-p", `{"stringData": {"cosign.key": "first"}}`)
	u.cluster.MustApply(u.t, `{apiVersion: v1, kind: PersistentVolumeClaim,
metadata: {name: postgredb-tekton-results-postgres-0, namespace: `+name+`},
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`)
	testenv.Eventually(u.t, "the policy to take effect", func() error {
		return u.Run("kubectl", "delete", "-n", name, signingKey, "--dry-run=server").Refused("deleting it would lose")
	})

	const owner = `{"metadata": {"ownerReferences": [{"apiVersion": "v1", "kind": "Pod", "name": "other", "uid": "1"}]}}`
	for _, object := range []string{signingKey, databaseSecret, databaseClaim} {
		u.refused("deleting it would lose", "kubectl", "delete", object)
		u.refused("another owner", "kubectl", "patch", object, "-p", owner)
	}
	u.refused("would empty this Secret", "kubectl", "patch", databaseSecret, "-p", `{"data": null}`)
	// The namespace controller deletes by collection, as this does.
	collection := "/api/v1/namespaces/" + name + "/secrets?fieldSelector=metadata.name%3Dsigning-secrets"
	u.refused("deleting it would lose", "kubectl", "delete", "--raw", collection)

	u.t.Log("A rotation needs no annotation, a neighbour's Secret of the name is free, and the annotation is the way out.")
	u.kubectl("patch", signingKey, "-p", `{"data": {"cosign.key": null}, "stringData": {"x509.pem": "second"}}`)
	u.kubectl("create", "secret", "generic", "signing-secrets", "--from-literal=key=theirs", "-n", "default")
	u.kubectl("delete", signingKey, "-n", "default")
	u.kubectl("annotate", signingKey, databaseSecret, databaseClaim, "openshift-pipelines.org/unprotected=true")
	u.kubectl("delete", signingKey, databaseSecret, databaseClaim, "--dry-run=server")
}

// helmWritesOverNoSecret runs on revision 1, with a signing key in place.
func (u *user) helmWritesOverNoSecret() {
	rollback, force := "rollback "+name+" 1", "--force"
	if u.program == "helm4" {
		// Without the first of these, Helm 4 stops at the conflict with kubectl before the policy is asked.
		rollback, force = rollback+" --force-conflicts", "--force-replace --server-side=false"
	}
	u.kubectl("patch", databaseSecret, "-p", `{"stringData": {"POSTGRES_PASSWORD": "changed"}}`)
	u.refused("holds an earlier password", u.program, strings.Fields(rollback)...)
	u.helm("upgrade", name, testenv.Chart())
	u.refused("would empty this Secret", u.program,
		append([]string{"upgrade", name, testenv.Chart()}, strings.Fields(force)...)...)
	u.expect(databaseSecret, "{.data.POSTGRES_PASSWORD}", "Y2hhbmdlZA==")
	u.expect(signingKey, `{.data.cosign\.key}`, "a2V5")
}
