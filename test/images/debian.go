package images

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

//go:embed run-postgresql
var runPostgreSQL []byte

// DebianScript unpacks the packages. The path is relative to this package.
const DebianScript = "../../hack/node-packages.sh"

func debianRecipes(debian string) []recipe {
	inputs := []string{"debian.go", "run-postgresql", DebianScript}
	busybox := filepath.Join(debian, "usr/bin/busybox")
	return []recipe{
		{"busybox", "/busybox$", inputs, func(ctx context.Context, files *layer) ([]string, error) {
			return []string{"/bin/sleep", "infinity"}, addBusybox(ctx, files, busybox)
		}},
		{"postgresql", "/postgresql-[^/]*$", inputs, func(ctx context.Context, files *layer) ([]string, error) {
			if err := addBusybox(ctx, files, busybox); err != nil {
				return nil, err
			}
			return addRunPostgreSQL(files), addPostgreSQL(ctx, files, debian)
		}},
	}
}

// LibraryPath returns where the unpacked packages keep the libraries that the host lacks.
func LibraryPath(debian string) string {
	folders, _ := filepath.Glob(filepath.Join(debian, "usr/lib/*-linux-gnu")) // Only a bad pattern fails.
	return strings.Join(folders, ":")
}

func addBusybox(ctx context.Context, files *layer, busybox string) error {
	applets, err := exec.CommandContext(ctx, busybox, "--list").Output()
	if err != nil {
		return fmt.Errorf("list the applets of busybox: %w", err)
	}
	files.copy("/bin/busybox", busybox)
	for applet := range strings.FieldsSeq(string(applets)) {
		if applet != "busybox" {
			files.link("/bin/"+applet, "busybox")
		}
	}
	return nil
}

var postgreSQLPrograms = []string{"postgres", "initdb", "pg_ctl", "pg_isready", "psql", "pg_dump", "pg_restore"}

// addRunPostgreSQL adds the interface of the sclorg image that the chart names.
func addRunPostgreSQL(files *layer) (entrypoint []string) {
	files.add("/usr/bin/run-postgresql", 0o755, runPostgreSQL)
	files.add("/etc/passwd", 0o664, nil) // For run-postgresql to name the pod's arbitrary user.
	return []string{"/usr/bin/run-postgresql"}
}

// addPostgreSQL adds Debian's server.
func addPostgreSQL(ctx context.Context, files *layer, debian string) error {
	homes, err := filepath.Glob(filepath.Join(debian, "usr/lib/postgresql/*"))
	if err != nil || len(homes) != 1 {
		return fmt.Errorf("want one PostgreSQL in %s, found %q", debian, homes)
	}
	home := homes[0]
	inImage := func(path string) string { return strings.TrimPrefix(path, debian) }

	modules, err := filepath.Glob(filepath.Join(home, "lib/*.so"))
	if err != nil {
		return err
	}
	for _, module := range modules {
		if !strings.Contains(module, "llvmjit") { // It would bring all of LLVM.
			files.copy(inImage(module), module)
		}
	}
	var programs []string
	for _, name := range postgreSQLPrograms {
		program := filepath.Join(home, "bin", name)
		files.copy(inImage(program), program)
		files.link("/usr/bin/"+name, inImage(program))
		programs = append(programs, program)
	}
	files.copyTree("/usr/share/postgresql", filepath.Join(debian, "usr/share/postgresql"))
	return addLibraries(ctx, files, debian, programs)
}

var lddLibrary = regexp.MustCompile(`(/\S+) \(0x`)

// addLibraries adds what the programs load. debian is the folder of unpacked packages, if they come from there.
func addLibraries(ctx context.Context, files *layer, debian string, programs []string) error {
	ldd := exec.CommandContext(ctx, "ldd", programs...)
	if debian != "" {
		ldd.Env = append(os.Environ(), "LD_LIBRARY_PATH="+LibraryPath(debian))
	}
	out, err := ldd.Output()
	if err != nil {
		return fmt.Errorf("list the libraries of %q: %w", programs, err)
	}
	for _, match := range lddLibrary.FindAllStringSubmatch(string(out), -1) {
		library := filepath.Clean(match[1])
		files.copy(strings.TrimPrefix(library, debian), library)
	}
	return nil
}
