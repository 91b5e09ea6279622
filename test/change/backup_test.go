package change

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"filippo.io/age"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/frozen"
)

// These control planes run no pod. test/e2e restores the database and the logs, and runs what was restored.

const publicKey = `{.data.cosign\.pub}`

func restore(file string) string {
	var skipped []string
	for _, c := range check.Post {
		skipped = append(skipped, c.Name)
	}
	return "restore " + file + " --yes --skip=" + strings.Join(skipped, ",") + " "
}

// beside returns a second, empty cluster.
func (s *testCluster) beside() *testCluster {
	c := controlplane.New(s.t, controlplane.Options{})
	proxy := c.Proxy(s.t, c.Access)
	return &testCluster{s.t, c, proxy, proxy.Shell(s.t), c.Shell(s.t)}
}

// withTeams installs the product with a key, adds two teams, and returns the public key.
func (s *testCluster) withTeams() string {
	s.succeeds(apply+small+",chains.signingSecret.generate=true", "Generating a new signing key")
	team, err := os.ReadFile("testdata/team.yaml")
	if err != nil {
		s.t.Fatal(err)
	}
	for _, name := range []string{"shop", "bank"} {
		s.cluster.MustApply(s.t, strings.ReplaceAll(string(team), "TEAM", name))
	}
	return s.kubectl("get secret signing-secrets", "-o", "jsonpath="+publicKey)
}

func (s *testCluster) write(name, content string) string {
	path := filepath.Join(s.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return path
}

func TestBackupAndRestore(t *testing.T) {
	old := newTestCluster(t, controlplane.Options{})
	file := filepath.Join(t.TempDir(), "ci.age")
	old.refuses("backup "+file, "no OpenShift Pipelines")
	key := old.withTeams()
	identity, err := age.GenerateX25519Identity()
	if err != nil {
		t.Fatal(err)
	}
	said := old.succeeds("backup "+file+" --runs --recipient "+identity.Recipient().String(),
		"2 runs that have not finished")
	old.wroteNothing()
	old.refuses("backup "+file, "--overwrite")
	piped := old.osp("backup -")
	if strings.Contains(said, "BackupHoldsKeys") || !strings.Contains(piped.Stderr, "BackupHoldsKeys") {
		t.Errorf("only a backup in the clear is to say that it holds keys:\n%s\n%s", said, piped.Stderr)
	}

	s, keyed := old.beside(), restore(file)+"--identity "+old.write("key.txt", identity.String())+" "
	s.refuses(restore(file), "--identity")
	s.refuses(restore(s.write("cut.tar.gz", piped.Stdout[:len(piped.Stdout)-9])), "cut short")
	s.refuses(keyed+"--namespaces shpo", "no namespace shpo")
	s.succeeds(keyed+"--dry-run", "apply OpenShift Pipelines "+newest)
	s.wroteNothing()

	t.Log("A neighbour has taken a team's name, and gets nothing of that team's.")
	s.cluster.MustApply(t,
		`{apiVersion: v1, kind: Namespace, metadata: {name: bank, annotations: {openshift.io/requester: other}}}`)
	said = s.succeeds(keyed, "warning[NamespaceNotRestored]: Namespace/bank")
	if strings.Contains(said, "hunter2") || strings.Contains(said, "new signing key") {
		t.Error(said)
	}
	s.expect("secret signing-secrets", publicKey, key)
	s.expect("secrets -n bank", "{.items}", "[]")
	s.expect("clusterrolebindings --field-selector=metadata.name=bank-view", "{.items}", "[]")
	s.expect("secrets -n shop", "{.items[*].metadata.name}", "linked token")
	s.expect("serviceaccount pipeline -n shop", "{.secrets[*].name}", "linked")
	s.expect("namespace shop", `{.metadata.annotations.operator\.tekton\.dev/prune\.keep}`, "7")
	s.expect("pipelineruns -n shop", "{.items[*].spec.managedBy} {.items[*].status.conditions[0].status}",
		"openshift-pipelines.org/restored True")
	s.succeeds("diff --exit-code")
	s.succeeds(keyed+"--namespaces bank --overwrite", "leave OpenShift Pipelines")
	s.expect("secrets -n bank", "{.items[*].metadata.name}", "linked token")

	t.Log("What differs stays, unless --overwrite is given, and --namespaces touches one team.")
	for _, team := range []string{"shop", "bank"} {
		s.patch("task build -n "+team, `{"spec": {"description": "edited"}}`)
	}
	s.patch("secret signing-secrets", `{"stringData": {"cosign.pub": "newer"}}`)
	result := s.plugin.Pipe(piped.Stdout, "helm-osp", strings.Fields(restore("-"))...)
	if said := result.Stdout + result.Stderr; !strings.Contains(said, "3 differ and stay") ||
		!strings.Contains(said, "another key") {
		t.Error(result)
	}
	s.succeeds(keyed + "--namespaces shop --overwrite")
	s.expect("tasks -A", "{.items[*].spec.description}", "edited saved")
	s.succeeds(keyed+"--overwrite", "signing-secrets-replaced-")
	s.expect("secret signing-secrets", publicKey, key)
	if keys := s.kubectl("get secrets", "-o", `jsonpath={.items[*].data.cosign\.pub}`); keys != key+" bmV3ZXI=" {
		t.Errorf("the public keys are %s", keys)
	}

	t.Log("A key that is lost is not replaced in silence, and the warning's remedy brings it back.")
	s.kubectl("annotate secret signing-secrets openshift-pipelines.org/unprotected=true")
	s.kubectl("delete secret signing-secrets")
	s.refuses(apply+"--strict", "NewSigningKey")
	if said := s.succeeds(apply); strings.Index(said, "NewSigningKey") > strings.Index(said, "Generating") {
		t.Errorf("the warning must come first:\n%s", said)
	}
	s.succeeds(keyed + "--overwrite")
	s.expect("secret signing-secrets", publicKey, key)
}

func TestARestoreGoesOnAfterAnyFailure(t *testing.T) {
	old := newTestCluster(t, controlplane.Options{})
	key, file := old.withTeams(), filepath.Join(t.TempDir(), "ci.tar.gz")
	old.succeeds("backup " + file + " --runs")
	s := old.beside()
	attempts := 0
	for writes := int64(0); ; writes += 1 + writes/2 {
		s.proxy.SetFault(failAfter(writes))
		result := s.osp(restore(file) + "--timeout=5s")
		if attempts++; result.ExitCode == 0 {
			break
		} else if writes > 2000 {
			t.Fatal(result)
		}
	}
	s.proxy.SetFault(nil)
	s.expect("secret signing-secrets", publicKey, key)
	s.expect("pipelineruns -A", "{.items[*].status.conditions[0].status}", "True True")

	t.Logf("It took %d attempts. A run whose status was not written yet is finished too.", attempts)
	s.kubectl("patch pipelinerun done -n shop --subresource=status --type=merge", "-p", `{"status": null}`)
	s.succeeds(restore(file), "Restored 1 objects")
	s.succeeds(restore(file), "Restored 0 objects")
	s.expect("pipelineruns -A", "{.items[*].status.conditions[0].status}", "True True")
}

func TestRestoreOpensATakeoversBackupOfFormat1(t *testing.T) {
	s, file := newTestCluster(t, controlplane.Options{}), frozen.Releases[0].Path("backup.tar.gz")
	s.succeeds(restore(file)+"--set catalog.enabled=false", "the backup lacks the tenants' objects")
	for _, secret := range []string{"signing-secrets", "tekton-results-postgres"} {
		saved := s.sh.Must("/bin/tar", "-xOzf", file, "objects/Secret/"+name+"/"+secret+".yaml")
		want := s.sh.Pipe(saved, "kubectl", "create", "--dry-run=client", "-f", "-", "-o", "jsonpath={.data}").Stdout
		s.expect("secret "+secret, "{.data}", want)
	}
	s.succeeds("diff --exit-code")
}

func TestTheDatabasesClaimGrows(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{Workloads: true})
	const size, claim = apply + "--set results.database.persistence.size=", "pvc/" + check.DatabaseClaim
	s.cluster.MustApply(t, `{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disk}, provisioner: a}`)
	s.succeeds(apply + small + ",results.enabled=true,results.database.persistence.storageClassName=disk")
	s.kubectl("wait --for=create " + claim)
	s.kubectl("wait --for=jsonpath={.status.phase}=Bound " + claim)
	s.refuses(size+"2Gi", "VolumeCannotResize", "allowVolumeExpansion")
	s.patch("storageclass disk", `{"allowVolumeExpansion": true}`)
	s.succeeds(size+"2Gi", "Growing")
	s.expect(claim, "{.spec.resources.requests.storage}", "2Gi")
	s.succeeds("diff --exit-code")
	s.succeeds(size+"1Gi", "cannot shrink")
	s.expect(claim, "{.spec.resources.requests.storage}", "2Gi")
}
