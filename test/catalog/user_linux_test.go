package catalog_test

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func TestGitCloneAmongAnotherUsersFiles(t *testing.T) {
	t.Parallel()
	if os.Getuid() != 0 {
		testenv.Missing(t, "needs root, to make files of another user")
	}
	f := newForge(t)
	pod := f.pod(t)
	// In this user namespace the step has no capabilities, and owns root's files but no others.
	pod.Prepare = func(cmd *exec.Cmd) {
		daemon := []syscall.SysProcIDMap{{ContainerID: 1, HostID: 0, Size: 1}}
		cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER, UidMappings: daemon, GidMappings: daemon}
	}
	output := pod.Bind("output", files{"theirs/file": "kept", "modules/read-only/file": ""})
	check(t, os.Chmod(output+"/modules/read-only", 0o555))
	check(t, os.Chown(output+"/theirs", 1234, 1234))
	check(t, os.Chown(output, 1234, 1234))
	check(t, os.Chmod(output, 0o777))

	outcome := pod.Succeed(gitClone, params{"URL": f.url("public")})
	equal(t, "the version", content(output, "version"), "3")
	equal(t, "a file in a read-only folder", content(output, "modules/read-only/file"), "absent")
	if !strings.Contains(outcome.Log, "theirs could not be deleted") {
		t.Errorf("the log does not say what stays:\n%s", outcome.Log)
	}
}
