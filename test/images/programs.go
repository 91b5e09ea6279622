package images

import (
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// part adds some files to an image.
type part func(context.Context, *layer) error

func assemble(ctx context.Context, files *layer, parts ...part) error {
	for _, add := range parts {
		if err := add(ctx, files); err != nil {
			return err
		}
	}
	return nil
}

// locate returns where a program of hack/tools.sh, or else of the host, really is.
func locate(name string) (string, error) {
	link, err := testenv.FindTool(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(link)
}

// programs adds each one with its libraries, and to PATH. They keep their paths, because those of conda-forge have the
// folder of their installation compiled in.
func programs(names ...string) part {
	return func(ctx context.Context, files *layer) error {
		var paths []string
		for _, name := range names {
			path, err := locate(name)
			if err != nil {
				return err
			}
			if paths = append(paths, path); path != "/usr/bin/"+name {
				files.link("/usr/bin/"+name, path)
			}
		}
		return addInPlace(ctx, files, paths...)
	}
}

func addInPlace(ctx context.Context, files *layer, paths ...string) error {
	for _, path := range paths {
		files.copy(path, path)
	}
	if paths = slices.DeleteFunc(paths, needsNoLibraries); len(paths) == 0 {
		return nil
	}
	return addLibraries(ctx, files, "", paths)
}

// needsNoLibraries is true of scripts and static programs, on which ldd fails.
func needsNoLibraries(path string) bool {
	program, err := elf.Open(path)
	if err != nil {
		return true
	}
	defer program.Close()
	libraries, _ := program.ImportedLibraries()
	return len(libraries) == 0
}

// helpers adds the programs that another one starts, given relative to its installation.
func helpers(program string, names ...string) part {
	return func(ctx context.Context, files *layer) error {
		path, err := locate(program)
		if err != nil {
			return err
		}
		var paths []string
		for _, name := range names {
			paths = append(paths, filepath.Join(path, "../..", name))
		}
		return addInPlace(ctx, files, paths...)
	}
}

func busybox(ctx context.Context, files *layer) error {
	path, err := locate("busybox")
	if err != nil {
		return err
	}
	return addBusybox(ctx, files, path)
}

// alpine has busybox for a shell and its commands, and no bash.
func alpine(ctx context.Context, files *layer) error {
	files.link("/usr/bin/env", "/bin/busybox")
	return assemble(ctx, files, busybox, publicRoots("/etc/ssl/certs/ca-certificates.crt"))
}

// redHat has bash, and GNU's versions of the commands whose options differ most from busybox's.
func redHat(ctx context.Context, files *layer) error {
	files.link("/bin/bash", "/usr/bin/bash")
	return assemble(ctx, files, busybox, publicRoots("/etc/pki/tls/certs/ca-bundle.crt"), programs(
		"bash", "cat", "chmod", "cp", "env", "find", "grep", "mktemp", "realpath", "rm", "sed", "sort", "tar", "xargs"))
}

func publicRoots(path string) part {
	return func(_ context.Context, files *layer) error {
		git, err := locate("git")
		files.copy(path, filepath.Join(git, "../../ssl/cacert.pem"))
		return err
	}
}

func git(ctx context.Context, files *layer) error {
	const core = "libexec/git-core/git-"
	return assemble(ctx, files, programs("git", "ssh"), helpers("git",
		core+"remote-http", core+"remote-https", core+"submodule", core+"sh-setup", core+"sh-i18n"))
}

// maven comes with a Java that holds only the modules that it needs, since the node unpacks it at every start.
func maven(ctx context.Context, files *layer) error {
	mvn, err := locate("mvn")
	java, noJava := locate("java")
	dir, noDir := os.MkdirTemp("", "osp-java-")
	if err := errors.Join(err, noJava, noDir); err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	home := filepath.Join(dir, "java")
	jlink := exec.CommandContext(ctx, filepath.Join(java, "../jlink"), "--output", home, "--add-modules",
		"java.base,java.logging,java.naming,java.xml,jdk.crypto.ec,jdk.unsupported")
	if out, err := jlink.CombinedOutput(); err != nil {
		return fmt.Errorf("jlink: %w\n%s", err, out)
	}
	// Java finds its other libraries relative to its home.
	original := filepath.Join(java, "../..")
	files.copyTree(original, home)
	files.copyTree("/opt/maven", filepath.Join(mvn, "../.."))
	files.link("/usr/bin/mvn", "/opt/maven/bin/mvn")
	files.link("/usr/bin/java", java)
	files.link("/usr/bin/keytool", original+"/bin/keytool")
	// What jlink writes does not know where conda-forge keeps the libraries.
	files.config.Env = append(files.config.Env, "JAVA_HOME="+original, "LD_LIBRARY_PATH="+filepath.Dir(original))
	return addLibraries(ctx, files, "", []string{java, original + "/lib/server/libjvm.so", original + "/lib/libnio.so"})
}
