package dist

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// installPlugin gives Helm 4 the flag that a Git URL needs, and that Helm 3 refuses.
func installPlugin(sh *testenv.Shell, helm, source string) testenv.Result {
	if helm == "helm4" {
		return sh.Run(helm, "plugin", "install", source, "--verify=false")
	}
	return sh.Run(helm, "plugin", "install", source)
}

// mainJob converts the example with the installed plugin, and installs the result.
func mainJob(t *testing.T, sh *testenv.Shell, helm string, chartAndFlags ...string) {
	values := filepath.Join(sh.Dir, "values.yaml")
	write(t, values, sh.Must(helm, "osp", "migrate", "-f", testenv.Path("examples", "tektonconfig.yaml")), 0o600)
	sh.Must(helm, append([]string{"install", chart, "-n", chart, "--create-namespace", "-f", values}, chartAndFlags...)...)
	expect(t, sh, "configmap/config-defaults", "{.data.default-timeout-minutes}", "90")

	// What a shell asks when the user presses Tab.
	for typed, want := range map[string]string{"mig": "migrate", "migrate --exp": "--explain"} {
		offers := sh.Must(helm, append([]string{"__complete", "osp"}, strings.Fields(typed)...)...)
		if !strings.HasPrefix(offers, want) {
			t.Errorf("completing %q offers %q, want %s", typed, offers, want)
		}
	}
}

// withoutGo leaves on PATH only what the install hook needs besides Go.
func withoutGo(t *testing.T, sh *testenv.Shell) {
	folder := t.TempDir()
	for _, program := range []string{"sh", "dirname", "sed", "uname"} {
		if err := os.Symlink(must(exec.LookPath(program))(t), filepath.Join(folder, program)); err != nil {
			t.Fatal(err)
		}
	}
	sh.Env = append(sh.Env, "PATH="+folder)
}

func (r release) testArchive(t *testing.T, helm string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Type", "application/gzip") // Helm 3 takes no other.
		http.FileServer(http.Dir(r.folder)).ServeHTTP(w, request)
	}))
	defer server.Close()
	sh := shared.Get(t).Shell(t)
	sh.Dir = t.TempDir()
	unpacked := t.TempDir()
	sh.Must("tar", "-xzf", filepath.Join(r.folder, r.archive()), "-C", unpacked)
	withoutGo(t, sh)

	sh.Must(helm, "plugin", "install", unpacked)
	sh.Must(helm, "osp", "--help")
	sh.Must(helm, "plugin", "uninstall", "osp")

	install := []string{"plugin", "install", server.URL + "/" + r.archive()}
	if helm == "helm4" {
		install = append(install, "--keyring", filepath.Join(r.folder, "helm-osp.gpg"))
	}
	sh.Must(helm, install...)
	if images := sh.Must(helm, "osp", "images"); !strings.Contains(images, r.image+"\n") {
		t.Errorf("the plugin does not name %s as the agent:\n%s", r.image, images)
	}
	// No Job runs on this control plane, so the hooks would never end.
	mainJob(t, sh, helm, r.charts+"/"+chart, "--version", r.version, "--plain-http", "--no-hooks")
	expect(t, sh, "deployment/openshift-pipelines-agent", "{.spec.template.spec.containers[0].image}", r.image)
	sh.Must(helm, "uninstall", chart, "-n", chart, "--no-hooks")
}

func TestInstallAndUpdateFromAGitURL(t *testing.T) {
	origin := snapshot(t)
	// Go's build cache goes by folder, so one folder saves compiling twice.
	plugins := filepath.Join(t.TempDir(), "plugins with a space")
	for _, helm := range testenv.Helms {
		t.Run(helm, func(t *testing.T) {
			sh := shared.Get(t).Shell(t)
			sh.Dir = t.TempDir()
			sh.Env = append(sh.Env, "HELM_PLUGINS="+plugins)
			if result := installPlugin(sh, helm, "file://"+origin); result.ExitCode != 0 {
				t.Fatal(result)
			}
			mainJob(t, sh, helm, filepath.Join(plugins, "helm-osp", "charts", chart))
			sh.Must(helm, "uninstall", chart, "-n", chart)

			write(t, filepath.Join(origin, "NEWS"), helm, 0o600)
			commit(t, origin)
			result := sh.Run(helm, "plugin", "update", "osp")
			if result.ExitCode != 0 || !strings.Contains(result.Stdout+result.Stderr, "Building helm-osp") {
				t.Errorf("want a new build, got %s", result)
			}
			if news := must(os.ReadFile(filepath.Join(plugins, "helm-osp", "NEWS")))(t); string(news) != helm {
				t.Errorf("the update did not fetch the new commit")
			}
			sh.Must(helm, "plugin", "uninstall", "osp")
		})
	}
}

func TestASourceInstallWithoutGoSaysSo(t *testing.T) {
	for _, helm := range testenv.Helms {
		sh := testenv.NewShell(t, "")
		withoutGo(t, sh)
		result := sh.Run(helm, "plugin", "install", ".")
		if result.ExitCode == 0 || !strings.Contains(result.Stderr, "needs Go") {
			t.Error(result)
		}
	}
}

// PowerShell runs the hook here without Windows or Helm. Its folder, not the caller's, must count.
func TestTheInstallHookForWindows(t *testing.T) {
	for _, c := range []struct{ name, has, refusal string }{
		{"an archive", "bin/helm-osp.exe", ""},
		{"another platform's archive", "bin/helm-osp", "not for Windows"},
		{"a checkout without Go", "go.mod", "needs Go"},
	} {
		t.Run(c.name, func(t *testing.T) {
			plugin := filepath.Join(t.TempDir(), "a plugin [1]")
			hook := filepath.Join(plugin, "plugin", "install.ps1")
			write(t, hook, string(must(os.ReadFile(testenv.Path("plugin", "install.ps1")))(t)), 0o600)
			write(t, filepath.Join(plugin, c.has), "", 0o600)
			sh := testenv.NewShell(t, "")
			withoutGo(t, sh)
			sh.Env = append(sh.Env, "HOME="+t.TempDir(), "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off",
				"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
			result := sh.Run("pwsh", "-NoProfile", "-File", hook)
			if (result.ExitCode == 0) != (c.refusal == "") || !strings.Contains(result.Stderr, c.refusal) {
				t.Error(result)
			}
		})
	}
}

// snapshot returns a new Git repository with the checkout's files, committed or not.
func snapshot(t *testing.T) string {
	origin := filepath.Join(t.TempDir(), "helm-osp")
	sh := testenv.NewShell(t, "")
	for file := range strings.SplitSeq(sh.Must("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"),
		"\x00") {
		if info, err := os.Stat(testenv.Path(file)); err == nil && info.Mode().IsRegular() {
			write(t, filepath.Join(origin, file), string(must(os.ReadFile(testenv.Path(file)))(t)), info.Mode())
		}
	}
	sh.Must("git", "init", "--quiet", origin)
	commit(t, origin)
	return origin
}

func commit(t *testing.T, repository string) {
	sh := testenv.NewShell(t, "")
	sh.Dir = repository
	sh.Env = append(sh.Env, "GIT_CONFIG_GLOBAL="+os.DevNull)
	sh.Must("git", "add", "--all")
	sh.Must("git", "-c", "user.name=test", "-c", "user.email=test@example.test", "commit", "--quiet",
		"--message", "Snapshot")
}
