package catalog_test

import (
	"crypto/ed25519"
	"crypto/tls"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

type (
	files  = catalog.Files
	params = catalog.Params
)

const (
	user     = "builder"
	password = "s3cr3t-Pa55"
	// awkward would run a command, split or end a quote in a script that did not treat it as text.
	awkward   = `a b $(touch ran) "c" 'd' ` + "`touch ran`;*"
	serviceCA = "var/run/secrets/kubernetes.io/serviceaccount"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if fmt.Sprintf("%#v", got) != fmt.Sprintf("%#v", want) {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

// content returns a file's content, or "absent".
func content(path ...string) string {
	text, err := os.ReadFile(strings.Join(path, "/"))
	if err != nil {
		return "absent"
	}
	return string(text)
}

func noPassword(t testing.TB, outcome catalog.Outcome) {
	t.Helper()
	if text := fmt.Sprint(outcome); strings.Contains(text, password) {
		t.Errorf("the password is in the log or a result:\n%s", text)
	}
}

// serveTLS serves on loopback with a certificate of a private authority, and returns the address and that authority.
func serveTLS(t testing.TB, handler http.Handler) (host, ca string) {
	authority := must(pki.NewAuthority("private"))
	pair := must(authority.Server("127.0.0.1"))
	server := httptest.NewUnstartedServer(handler)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{must(tls.X509KeyPair(pair.Cert, pair.Key))}}
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	return server.Listener.Addr().String(), string(authority.Cert)
}

// guarded asks for the user and password on every path that holds the word.
func guarded(word, password string, handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name, given, _ := r.BasicAuth(); strings.Contains(r.URL.Path, word) && (name != user || given != password) {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			http.Error(w, "unauthorized", http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	})
}

func newKey() (private string, signer ssh.Signer) {
	_, key, _ := ed25519.GenerateKey(nil)
	return string(pem.EncodeToMemory(must(ssh.MarshalPrivateKey(key, "")))), must(ssh.NewSignerFromKey(key))
}

// serveSSH serves one repository on loopback to the holder of a key, and returns its port and a line of known_hosts.
func serveSSH(t testing.TB, repository string, client ssh.PublicKey) (port int, knownHost string) {
	git := testenv.Tool(t, "git")
	config := &ssh.ServerConfig{PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if string(key.Marshal()) != string(client.Marshal()) {
			return nil, os.ErrPermission
		}
		return &ssh.Permissions{}, nil
	}}
	_, hostKey := newKey()
	config.AddHostKey(hostKey)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })

	serve := func(connection net.Conn) {
		defer connection.Close()
		_, channels, requests, err := ssh.NewServerConn(connection, config)
		if err != nil {
			return
		}
		go ssh.DiscardRequests(requests)
		for offer := range channels {
			channel, requests, err := offer.Accept()
			if err != nil {
				return
			}
			for request := range requests {
				_ = request.Reply(request.Type == "exec", nil)
				if request.Type == "exec" {
					cmd := exec.Command(git, "upload-pack", repository)
					input := must(cmd.StdinPipe())
					go func() { _, _ = io.Copy(input, channel); input.Close() }()
					cmd.Stdout = channel
					_ = cmd.Run() // The client reports what went wrong.
					_, _ = channel.SendRequest("exit-status", false, make([]byte, 4))
					channel.Close()
				}
			}
		}
	}
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			go serve(connection)
		}
	}()
	port = listener.Addr().(*net.TCPAddr).Port
	return port, fmt.Sprintf("[127.0.0.1]:%d %s", port, ssh.MarshalAuthorizedKey(hostKey.PublicKey()))
}
