package dist

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/test/daemon"
	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// startRegistry runs docker-registry in dir, with a password and a private CA, and returns its address.
func startRegistry(t *testing.T, dir, password string) string {
	program := testenv.Tool(t, "docker-registry")
	ca := must(pki.NewAuthority("private"))(t)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	address := listener.Addr().String()
	serving := must(ca.Server("127.0.0.1"))(t)
	if err := errors.Join(listener.Close(), ca.Write(filepath.Join(dir, "ca")),
		serving.Write(filepath.Join(dir, "tls"))); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "htpasswd"), "ci:"+string(must(bcrypt.GenerateFromPassword([]byte(password),
		bcrypt.MinCost))(t)), 0o600)
	write(t, filepath.Join(dir, "registry.yaml"),
		fmt.Sprintf(`{version: 0.1, storage: {filesystem: {rootdirectory: %q}},
		http: {addr: %q, tls: {certificate: tls.crt, key: tls.key}},
			auth: {htpasswd: {realm: test, path: htpasswd}}}`, dir, address), 0o600)
	server := must(daemon.Start(dir, program, "serve", "registry.yaml"))(t)
	t.Cleanup(server.Stop)
	if err := server.WaitUntil(t.Context(), func() error {
		connection, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return connection.Close()
	}); err != nil {
		t.Fatal(err)
	}
	return address
}

func TestPushAgentToARegistryOfOnesOwn(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it would build the whole plugin for Linux")
	}
	const password = "hunter2"
	dir := t.TempDir()
	host := startRegistry(t, dir, password)
	sh := testenv.NewShell(t, "")
	sh.Env = append(sh.Env, "DOCKER_CONFIG="+dir, "HOME="+dir, "XDG_RUNTIME_DIR="+dir, "XDG_CONFIG_HOME="+dir,
		"REGISTRY_AUTH_FILE=")
	push := func(flags ...string) testenv.Result {
		return sh.Run("helm-osp", append([]string{"push-agent", host + "/ci/helm-osp"}, flags...)...)
	}
	architecture, ca := "--architectures="+runtime.GOARCH, "--ca-file="+filepath.Join(dir, "ca.crt")
	for remedy, flags := range map[string][]string{
		"with --architectures": {"--strict", ca}, "pass --ca-file": {architecture},
		"podman login " + host: {architecture, ca},
	} {
		if result := push(flags...); result.Refused(remedy) != nil || result.Stdout != "" {
			t.Errorf("want the remedy %q, got %s", remedy, result)
		}
	}

	login := base64.StdEncoding.EncodeToString([]byte("ci:" + password))
	write(t, filepath.Join(dir, "config.json"), fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, host, login), 0o600)
	first := push(architecture, ca)
	if pushed := agentimage.Recognize(strings.TrimSuffix(first.Stdout, "\n")); first.ExitCode != 0 || pushed == nil {
		t.Fatal(first)
	}
	writes := func() int {
		return strings.Count(string(must(os.ReadFile(filepath.Join(dir, "docker-registry.log")))(t)),
			"http.request.method=PUT")
	}
	before := writes()
	if second := push(architecture, ca); second.Stdout != first.Stdout || before == 0 || writes() != before {
		t.Errorf("a second push took the registry from %d writes to %d: %s", before, writes(), second)
	}
}
