package catalog_test

import (
	"fmt"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const gitClone = "Task/git-clone"

// forge serves the repository app over HTTPS, under /public and, for a password, under /private. Its main has three
// commits and a submodule, which has one of its own.
type forge struct {
	root, host, ca string
	handler        http.Handler
}

func git(t testing.TB, folder string, args ...string) string {
	t.Helper()
	cmd := exec.Command(testenv.Tool(t, "git"), append([]string{"-c", "protocol.file.allow=always"}, args...)...)
	cmd.Dir = folder
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=A", "GIT_AUTHOR_EMAIL=a@example.org", "GIT_COMMITTER_NAME=A",
		"GIT_COMMITTER_EMAIL=a@example.org", "GIT_COMMITTER_DATE=1700000000 +0000")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func newForge(t *testing.T) *forge {
	disk := catalog.NewPod(t)
	commit := func(name string, changed files) string {
		folder := disk.Write("public/"+name, changed)
		git(t, folder, "add", "--all")
		git(t, folder, "commit", "--message=change")
		return folder
	}
	for _, name := range []string{"inner", "lib", "app"} {
		git(t, disk.Write("public/"+name, nil), "init", "--initial-branch=main")
	}
	commit("inner", files{"inner.txt": "inner"})
	git(t, commit("lib", files{"lib.txt": "lib"}), "submodule", "add", "../inner")
	commit("lib", nil)
	app := commit("app", files{"version": "1", "docs/a.md": "a", "src/b.c": "b"})
	git(t, app, "tag", "--annotate", "--message=first", "v1")
	git(t, app, "checkout", "--detach")
	git(t, commit("app", files{"version": "proposed"}), "update-ref", "refs/pull/7/head", "HEAD")
	git(t, app, "checkout", "main")
	git(t, commit("app", files{"version": "2"}), "branch", "old")
	git(t, app, "submodule", "add", "../lib")
	commit("app", files{"version": "3"})
	check(t, os.Symlink("public", disk.Path("private")))

	f := &forge{root: disk.Path("public"), handler: guarded("private", password, &cgi.Handler{
		Path: testenv.Tool(t, "git"), Args: []string{"http-backend"},
		Env: []string{"GIT_PROJECT_ROOT=" + disk.Root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=" + user},
	})}
	f.host, f.ca = serveTLS(t, f.handler)
	return f
}

func (f *forge) url(folder string) string { return "https://" + f.host + "/" + folder + "/app" }

// pod returns a pod that trusts the forge as the agent would have it.
func (f *forge) pod(t *testing.T) *catalog.Pod {
	pod := catalog.NewPod(t, "git", "ssh")
	pod.Env = []string{"SSL_CERT_DIR=" + pod.Write("tekton-custom-certs", files{"ca-bundle.crt": f.ca})}
	return pod
}

func (f *forge) credentials(password string) files {
	return files{
		".git-credentials": "https://" + user + ":" + password + "@" + f.host,
		".gitconfig":       "[credential \"https://" + f.host + "\"]\r\nhelper=store",
	}
}

func TestGit(t *testing.T) {
	t.Parallel()
	f := newForge(t)
	for name, test := range map[string]func(*testing.T, *forge){
		"revisions": testRevisions, "results": testResults, "history and reuse": testHistory, "sparse": testSparse,
		"subdirectory": testSubdirectory, "bad params": testBadParams, "trust": testTrust, "proxy": testProxy,
		"credentials": testCredentials, "password in URL": testPasswordInURL, "ssh": testSSH,
		"StepAction": testStepAction, "git-cli": testGitCLI,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, f)
		})
	}
}

func testRevisions(t *testing.T, f *forge) {
	old := git(t, f.root+"/app", "rev-parse", "old")
	for _, c := range []struct{ revision, refspec, version string }{
		{"", "", "3"}, {"old", "", "2"}, {"v1", "", "1"}, {old + "\n", "", "2"}, {old[:9], "", "2"},
		{"refs/pull/7/head", "", "proposed"},
		{"change", "refs/heads/old:refs/heads/other refs/pull/7/head:change", "proposed"},
		{"7", "+refs/pull/*/head:refs/remotes/origin/*", "proposed"},
		{"old", "refs/tags/*:refs/tags/*", "2"},
	} {
		pod := f.pod(t)
		outcome := pod.Succeed(gitClone, params{
			"URL": f.url("public"), "REVISION": c.revision, "REFSPEC": c.refspec, "SUBMODULES": "false",
		})
		output := pod.Path("workspace/output")
		equal(t, fmt.Sprint("the version of ", c), content(output, "version"), c.version)
		equal(t, "HEAD", content(output, ".git/HEAD"), outcome.Results["COMMIT"]+"\n")
		equal(t, "the submodule", content(output, "lib/lib.txt"), "absent")
	}
	for _, missing := range []string{"nowhere", "0123456789ab", awkward} {
		pod := f.pod(t)
		outcome := pod.Fail(gitClone, params{"URL": f.url("public"), "REVISION": missing}, "REVISION '"+missing+"' could not")
		equal(t, "the number of results", len(outcome.Results), 0)
		equal(t, "the trace of a command", content(pod.Path("workspace/output/ran")), "absent")
	}
}

func testResults(t *testing.T, f *forge) {
	pod, url, commit := f.pod(t), f.url("public"), git(t, f.root+"/app", "rev-parse", "main")
	equal(t, "the results", pod.Succeed(gitClone, params{"URL": url}).Results, map[string]string{
		"COMMIT": commit, "CHAINS-GIT_COMMIT": commit, "URL": url, "CHAINS-GIT_URL": url, "COMMITTER_DATE": "1700000000",
	})
	output := pod.Path("workspace/output")
	equal(t, "origin", git(t, output, "remote", "get-url", "origin"), url)
	equal(t, "the inner submodule", content(output, "lib/inner/inner.txt"), "inner")
	equal(t, "the submodule's depth", git(t, output+"/lib", "rev-list", "--count", "HEAD"), "1")
}

func testHistory(t *testing.T, f *forge) {
	pod := f.pod(t)
	output := pod.Bind("output", files{"mine": "kept"})
	for _, c := range [][2]string{{"1", "1"}, {"2", "2"}, {"0", "3"}} {
		pod.Succeed(gitClone, params{"URL": f.url("public"), "DEPTH": c[0], "DELETE_EXISTING": "false"})
		equal(t, "the commits at depth "+c[0], git(t, output, "rev-list", "--count", "HEAD"), c[1])
	}
	equal(t, "a file that was there", content(output, "mine"), "kept")
	equal(t, "whether it is shallow", git(t, output, "rev-parse", "--is-shallow-repository"), "false")
}

func testSparse(t *testing.T, f *forge) {
	pod := f.pod(t)
	output := pod.Bind("output", nil)
	pod.Succeed(gitClone, params{"URL": f.url("public"), "SPARSE_CHECKOUT_DIRECTORIES": "docs/,*.txt"})
	for path, want := range (files{"docs/a.md": "a", "src/b.c": "absent", "version": "absent"}) {
		equal(t, path, content(output, path), want)
	}
	pod.Succeed(gitClone, params{"URL": f.url("public"), "DELETE_EXISTING": "false"})
	equal(t, "a file once the patterns are gone", content(output, "src/b.c"), "b")
}

func testSubdirectory(t *testing.T, f *forge) {
	pod := f.pod(t)
	outside := pod.Write("workspace/output-2", files{"precious": "kept"})
	output := pod.Bind("output", files{"beside": "kept", "a/b/.hidden": "", "a/b/..odd": "", "lost+found/x": "kept"})
	check(t, os.Symlink(outside, output+"/link"))
	check(t, os.Symlink(outside, output+"/a/b/link"))
	check(t, os.Symlink(outside+"/new", output+"/dangling"))
	clone := func(folder string) params {
		return params{"URL": f.url("public"), "REVISION": "old", "SUBDIRECTORY": folder}
	}
	for _, folder := range []string{"..", "../output-2", "new/../../output-2", "/../output-2/", "link", "link/new"} {
		pod.Fail(gitClone, clone(folder), "leaves the workspace")
		pod.Fail("Task/git-cli", params{"SUBDIRECTORY": "../output-2"}, "leaves the workspace")
	}
	pod.Fail(gitClone, clone("dangling"), "a link to no folder")

	for _, folder := range []string{"/a/b/", awkward, "-x", "a/../c"} {
		pod.Succeed(gitClone, clone(folder))
		equal(t, "the version in "+folder, content(filepath.Join(output, folder, "version")), "2")
	}
	equal(t, "the dot files", content(output, "a/b/.hidden")+content(output, "a/b/..odd"), "absentabsent")
	equal(t, "a file beside the folder", content(output, "beside"), "kept")

	pod.Succeed(gitClone, clone(""))
	equal(t, "a file in the emptied workspace", content(output, "beside"), "absent")
	equal(t, "lost+found", content(output, "lost+found/x"), "kept")
	equal(t, "the status", git(t, output, "status", "--short"), "")
	equal(t, "what is outside", must(filepath.Glob(outside+"/*")), []string{outside + "/precious"})
}

func testBadParams(t *testing.T, f *forge) {
	pod := f.pod(t)
	output := pod.Bind("output", files{"mine": "kept"})
	pod.Fail(gitClone, params{"URL": "--upload-pack=touch ran"}, "URL must not start with a dash")
	pod.Fail(gitClone, params{"URL": f.url("public"), "REVISION": " --all"}, "REVISION must not start with a dash")
	pod.Fail(gitClone, params{"URL": f.url("public"), "DEPTH": "all"}, "DEPTH is 'all'")
	pod.Fail(gitClone, params{"URL": ""}, "URL is empty")
	pod.Bind("ssl-ca-directory", files{"ca.pem": f.ca})
	pod.Fail(gitClone, params{"URL": f.url("public")}, "Set CRT_FILENAME")
	pod.Bind("basic-auth", files{".git-credentials": ""})
	pod.Fail(gitClone, params{"URL": f.url("public")}, "basic-auth has no .gitconfig")
	equal(t, "a file that was there", content(output, "mine"), "kept")
}

func testTrust(t *testing.T, f *forge) {
	pod := catalog.NewPod(t, "git")
	pod.Fail(gitClone, params{"URL": f.url("public")}, "certificate")
	pod.Succeed(gitClone, params{"URL": f.url("public"), "SSL_VERIFY": "false"})
	equal(t, "http.sslVerify", git(t, pod.Path("workspace/output"), "config", "http.sslVerify"), "false")
	pod.Bind("ssl-ca-directory", files{"our ca.pem": f.ca})
	pod.Succeed(gitClone, params{"URL": f.url("public"), "CRT_FILENAME": "our ca.pem"})

	// The workspace replaces the roots that would have served.
	_, other := serveTLS(t, http.NotFoundHandler())
	pod = f.pod(t)
	pod.Bind("ssl-ca-directory", files{"ca-bundle.crt": other})
	pod.Fail(gitClone, params{"URL": f.url("public")}, "certificate")
}

func testProxy(t *testing.T, f *forge) {
	var proxied atomic.Bool
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		proxied.Store(r.URL.IsAbs())
		f.handler.ServeHTTP(w, r)
	}))
	defer proxy.Close()
	for _, c := range []struct {
		injected, param, except string
		want                    bool
	}{{"", proxy.URL, "", true}, {proxy.URL, "", "", true}, {proxy.URL, "", "127.0.0.1", false}, {"", "", "", false}} {
		pod := f.pod(t)
		pod.Env = append(pod.Env, "HTTP_PROXY="+c.injected)
		pod.Succeed(gitClone, params{
			"URL": proxy.URL + "/public/app", "REVISION": "old", "HTTP_PROXY": c.param, "NO_PROXY": c.except,
		})
		equal(t, fmt.Sprint("the use of the proxy with ", c), proxied.Load(), c.want)
	}
}

func testCredentials(t *testing.T, f *forge) {
	private := params{"URL": f.url("private"), "VERBOSE": "true"}
	account := func(name, password string) files {
		return files{
			".git-credentials": "https://" + name + ":" + password + "@" + f.host + "\n",
			".gitconfig": "[credential]\n\thelper = store\n" +
				"[credential \"https://" + f.host + "\"]\n\tusername = " + name + "\n",
		}
	}
	pod := f.pod(t)
	pod.Fail(gitClone, private, "could not read Username")
	pod.Account = account(user, password)
	noPassword(t, pod.Succeed(gitClone, private))

	// The workspace wins over the account for its host, and leaves it the others.
	pod.Bind("basic-auth", files{".git-credentials": "https://x:y@git.example.org", ".gitconfig": ""})
	pod.Succeed(gitClone, private)
	pod.Account = account("other", "other")
	pod.Bind("basic-auth", f.credentials(password))
	noPassword(t, pod.Succeed(gitClone, private))

	pod.Account = nil
	pod.Bind("basic-auth", f.credentials(password+"-wrong"))
	noPassword(t, pod.Fail(gitClone, private, "Authentication failed"))
}

func testPasswordInURL(t *testing.T, f *forge) {
	with := func(credentials string) params {
		return params{"URL": "https://" + credentials + "@" + f.host + "/private/app", "VERBOSE": "true"}
	}
	pod := f.pod(t)
	outcome := pod.Succeed(gitClone, with(user+":"+password))
	noPassword(t, outcome)
	equal(t, "URL", outcome.Results["URL"], f.url("private"))
	equal(t, "the inner submodule", content(pod.Path("workspace/output/lib/inner/inner.txt")), "inner")
	equal(t, "origin", git(t, pod.Path("workspace/output"), "remote", "get-url", "origin"),
		with(user + ":" + password)["URL"])
	for _, wrong := range []string{
		"nobody:" + password, password, user + ":a@" + password, user + ":a/" + password, user + ":1/" + password,
	} {
		noPassword(t, pod.Fail(gitClone, with(wrong), "error: "))
	}
}

func testSSH(t *testing.T, f *forge) {
	key, signer := newKey()
	otherKey, otherSigner := newKey()
	port, knownHost := serveSSH(t, f.root+"/app", signer.PublicKey())
	otherPort, otherHost := serveSSH(t, f.root+"/app", otherSigner.PublicKey())
	otherHost = strings.Replace(otherHost, fmt.Sprint(otherPort), fmt.Sprint(port), 1)
	clone := params{"URL": fmt.Sprintf("ssh://git@127.0.0.1:%d/app", port), "REVISION": "old"}
	for _, c := range []struct {
		directory files
		failure   string
	}{
		{files{"id_ed25519": strings.TrimSpace(key)}, ""},
		{files{"ssh-privatekey": strings.ReplaceAll(key, "\n", "\r\n"), "known_hosts": knownHost}, ""},
		{files{"deploy": key, "config": "Host 127.0.0.1\n  IdentityFile ~/.ssh/deploy"}, ""},
		{files{"id_ed25519": key, "known_hosts": otherHost}, "Host key verification failed"},
		{files{"id_ed25519": otherKey}, "Permission denied"},
	} {
		pod := f.pod(t)
		pod.Bind("ssh-directory", c.directory)
		if c.failure == "" {
			pod.Succeed(gitClone, clone)
		} else {
			pod.Fail(gitClone, clone, c.failure)
		}
	}

	writer := f.pod(t)
	writer.Bind("input", files{"key": key})
	writer.Succeed("Task/git-cli", params{
		"GIT_SCRIPT": fmt.Sprint("umask 077; mkdir ~/.ssh; cp ../input/key ~/.ssh/id_rsa; git ls-remote ", clone["URL"]),
	})

	// Tekton leaves the account's key in a folder of its own, and names it in ~/.ssh/config.
	pod := f.pod(t)
	path := pod.Write("creds", files{"id_account": key}) + "/id_account"
	check(t, os.Chmod(path, 0o600))
	pod.Account = files{".ssh/config": "Host 127.0.0.1\n    IdentityFile " + path + "\n", ".ssh/known_hosts": knownHost}
	pod.Succeed(gitClone, clone)
}

func testStepAction(t *testing.T, f *forge) {
	pod := catalog.NewPod(t, "git")
	pod.Write("", files{"file": ""})
	outcome := pod.Succeed("StepAction/git-clone", params{
		"URL": f.url("private"), "OUTPUT_PATH": pod.Path("new folder"), "USER_HOME": "/file/unwritable",
		"BASIC_AUTH_PATH":       pod.Write("auth", f.credentials(password)),
		"SSL_CA_DIRECTORY_PATH": pod.Write("ca", files{"ca-bundle.crt": f.ca}),
	})
	equal(t, "COMMIT", outcome.Results["COMMIT"], git(t, pod.Path("new folder"), "rev-parse", "HEAD"))
}

func testGitCLI(t *testing.T, f *forge) {
	const task = "Task/git-cli"
	pod := f.pod(t)
	source := pod.Bind("source", files{"clone": ""})
	pod.Bind("basic-auth", f.credentials(password))
	outcome := pod.Succeed(task, params{
		"GIT_USER_NAME": "O'Neil $(touch ran) Jr", "GIT_USER_EMAIL": "o@example.org", "VERBOSE": "true",
		"GIT_SCRIPT": "git clone " + f.url("private") + " work\ncd work\ngit commit --allow-empty -m \"$UNSET.\"\nexit 0",
	})
	noPassword(t, outcome)
	equal(t, "COMMIT", outcome.Results["COMMIT"], git(t, source+"/work", "rev-parse", "HEAD"))
	equal(t, "the author", git(t, source+"/work", "log", "-1", "--format=%an %ae"), "O'Neil $(touch ran) Jr o@example.org")
	equal(t, "a file that was there", content(source, "clone"), "absent")
	equal(t, "whether the log tells", strings.Contains(outcome.Log, "DELETE_EXISTING is true"), true)

	outcome = pod.Succeed(task, params{"DELETE_EXISTING": "false", "SUBDIRECTORY": "work", "GIT_SCRIPT": "test -d work"})
	equal(t, "the results outside a repository", outcome.Results, map[string]string{"COMMIT": ""})
	pod.Fail(task, params{"GIT_SCRIPT": "git nonsense\ntouch later"}, "nonsense")
	equal(t, "what follows an error", content(source, "later"), "absent")

	// Red Hat's image has bash.
	pod = catalog.NewPod(t, "git", "bash")
	pod.Succeed(task, params{"GIT_SCRIPT": `list=(a b); [[ ${list[1]} == b ]]`})
}
