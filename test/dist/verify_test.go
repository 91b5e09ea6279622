package dist

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const pgpKey = "dry-run@example.test"

// throwawayKeys makes the keys of a dry run, and has the shell use them. The folder also gets other.pub and
// other.gpg, which sign nothing.
func throwawayKeys(t *testing.T, sh *testenv.Shell) string {
	// The path of gpg's socket must be short, and that of t.TempDir holds the test's name.
	folder := must(os.MkdirTemp("", "keys"))(t)
	stopAgent := exec.Command(testenv.Tool(t, "gpgconf"), "--homedir", folder, "--kill", "all")
	t.Cleanup(func() {
		if err := stopAgent.Run(); err != nil {
			t.Error(err)
		}
		if err := os.RemoveAll(folder); err != nil {
			t.Error(err)
		}
	})
	sh.Env = append(sh.Env, "GNUPGHOME="+folder, "COSIGN_PASSWORD=")
	for prefix, user := range map[string]string{"cosign": pgpKey, "other": "other@example.test"} {
		sh.Must("cosign", "generate-key-pair", "--output-key-prefix", filepath.Join(folder, prefix))
		sh.Must("gpg", "--batch", "--passphrase", "", "--quick-generate-key", user, "rsa3072", "sign", "never")
	}
	sh.Must("gpg", "--batch", "--output", filepath.Join(folder, "other.gpg"), "--export", "other@example.test")
	return folder
}

func (r release) testSignatures(t *testing.T) {
	sh := testenv.NewShell(t, "")
	sh.Dir, sh.Env = r.folder, append(sh.Env, "DOCKER_CONFIG="+t.TempDir())
	// With a trusted root of its own, cosign does not download Sigstore's.
	root := filepath.Join(t.TempDir(), "root.json")
	write(t, root, `{"mediaType": "application/vnd.dev.sigstore.trustedroot+json;version=0.1"}`, 0o600)
	charts := strings.TrimPrefix(r.charts, "oci://") + "/"
	for _, command := range [][]string{
		{"verify", r.image},
		{"verify", charts + chart + ":" + r.version},
		{"verify", charts + chart + "-catalog:" + r.version},
		{"verify-blob", "checksums.txt", "--bundle", "checksums.txt.sigstore.json"},
		{"verify-blob", r.archive(), "--bundle", r.archive() + ".sigstore.json"},
	} {
		for key, valid := range map[string]bool{"cosign.pub": true, "other.pub": false} {
			flags := []string{"--key", filepath.Join(r.keys, key), "--trusted-root", root, "--insecure-ignore-tlog"}
			if result := sh.Run("cosign", slices.Concat(command, flags)...); (result.ExitCode == 0) != valid {
				t.Error(result)
			}
		}
	}
}

func (r release) testSBOMs(t *testing.T) {
	const module = "pkg:golang/k8s.io/client-go@"
	for file, want := range map[string]string{
		r.archive() + ".spdx.json":                        module,
		"image-linux-" + runtime.GOARCH + ".spdx.json":    module,
		r.chartFile() + ".cdx.json":                       strings.SplitN(r.image, "@", 2)[1],
		chart + "-catalog-" + r.version + ".tgz.cdx.json": "pkg:oci/git-clone",
	} {
		path := filepath.Join(r.folder, file)
		if !strings.Contains(string(must(os.ReadFile(path))(t)), want) {
			t.Errorf("%s does not name %s", file, want)
		}
		sh := testenv.NewShell(t, "")
		sh.Env = append(sh.Env, "SYFT_CHECK_FOR_APP_UPDATE=false")
		sh.Must("syft", "convert", path, "--output", "syft-table")
	}
}

func (r release) testProvenance(t *testing.T) {
	sh := testenv.NewShell(t, "")
	archive := filepath.Join(r.folder, r.archive())
	changed := filepath.Join(t.TempDir(), r.archive())
	write(t, changed, string(must(os.ReadFile(archive))(t))+"\x00", 0o600)
	write(t, changed+".prov", string(must(os.ReadFile(archive+".prov"))(t)), 0o600)
	for refusal, args := range map[string][]string{
		"signature made by unknown entity": {archive, "--keyring", filepath.Join(r.keys, "other.gpg")},
		"sha256 sum does not match":        {changed, "--keyring", filepath.Join(r.folder, "helm-osp.gpg")},
	} {
		if err := sh.Run("helm4", append([]string{"plugin", "install"}, args...)...).Refused(refusal); err != nil {
			t.Error(err)
		}
	}
	sh.Must("helm4", "plugin", "verify", archive, "--keyring", filepath.Join(r.folder, "helm-osp.gpg"))
}
