package testenv

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Helms names the two Helm releases that the project supports.
var Helms = []string{"helm3", "helm4"}

// Shell runs programs as a user would, with a Helm home of its own and no
// cluster but the test's.
type Shell struct {
	// Env is the whole environment. Append to it to set a variable.
	Env []string
	// Dir is the working directory, at first the repository.
	Dir string

	t testing.TB
}

// NewShell returns a shell for the cluster of kubeconfig, or for none if that is empty.
func NewShell(t testing.TB, kubeconfig string) *Shell {
	t.Helper()
	home := t.TempDir()
	if kubeconfig == "" {
		kubeconfig = filepath.Join(home, "no-kubeconfig")
	}
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		// A test that runs make is no part of the make that runs the tests.
		return strings.HasPrefix(entry, "HELM_") && !strings.HasPrefix(entry, "HELM_OSP_CACHE=") ||
			strings.HasPrefix(entry, "KUBE") || strings.HasPrefix(entry, "MAKE")
	})
	return &Shell{t: t, Dir: Path(), Env: append(env,
		"KUBECONFIG="+kubeconfig,
		"GOGC=400", // Helm otherwise spends a third of its time collecting garbage.
		"KUBECACHEDIR="+filepath.Join(home, "kube"),
		"HELM_CACHE_HOME="+filepath.Join(home, "cache"),
		"HELM_CONFIG_HOME="+filepath.Join(home, "config"),
		"HELM_DATA_HOME="+filepath.Join(home, "data"),
		"PATH="+CacheDir("bin")+string(os.PathListSeparator)+os.Getenv("PATH"),
	)}
}

// Result is how a program ended.
type Result struct {
	Command        string
	Stdout, Stderr string
	ExitCode       int
}

func (r Result) String() string {
	return fmt.Sprintf("%s: exit status %d\n--- stdout\n%s--- stderr\n%s", r.Command, r.ExitCode, r.Stdout, r.Stderr)
}

// Refused returns an error unless the program failed and said this.
func (r Result) Refused(message string) error {
	if r.ExitCode == 0 || !strings.Contains(r.Stdout+r.Stderr, message) {
		return fmt.Errorf("want a failure with %q, got %s", message, r)
	}
	return nil
}

// Command prepares a program that is killed when the test ends. Its name is
// "helm-osp", a tool such as "helm3", "helm4" or "kubectl", or an absolute path.
func (s *Shell) Command(name string, args ...string) *exec.Cmd {
	s.t.Helper()
	path := name
	switch {
	case name == "helm-osp":
		path = Binary(s.t)
	case !filepath.IsAbs(name):
		path = Tool(s.t, name)
	}
	cmd := exec.CommandContext(s.t.Context(), path, args...)
	cmd.Env, cmd.Dir = s.Env, s.Dir
	return cmd
}

// Run runs a program to its end, whatever its exit status.
func (s *Shell) Run(name string, args ...string) Result {
	s.t.Helper()
	return s.Pipe("", name, args...)
}

// Pipe is Run with standard input.
func (s *Shell) Pipe(stdin, name string, args ...string) Result {
	s.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := s.Command(name, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); err != nil && !errors.As(err, &exit) {
		s.t.Fatalf("run %s: %v", name, err)
	}
	return Result{
		Command:  name + " " + strings.Join(args, " "),
		Stdout:   stdout.String(),
		Stderr:   stderr.String(),
		ExitCode: cmd.ProcessState.ExitCode(),
	}
}

// Must runs a program, fails the test unless it succeeds, and returns its standard output.
func (s *Shell) Must(name string, args ...string) string {
	s.t.Helper()
	result := s.Run(name, args...)
	if result.ExitCode != 0 {
		s.t.Fatal(result)
	}
	return result.Stdout
}
