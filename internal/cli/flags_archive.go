package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
)

// archiveFlags say how to open a backup.
type archiveFlags struct {
	identities []string
	maxSize    resource.QuantityValue
}

func addArchiveFlags(cmd *cobra.Command) *archiveFlags {
	f := &archiveFlags{}
	cmd.Flags().StringArrayVar(&f.identities, "identity", nil, "file with the private key of age that opens the backup")
	cmd.Flags().Var(&f.maxSize, "max-size",
		"refuse a backup that expands past this, such as 50Gi; unset, it is 1Gi or 100 times the file, whichever is more")
	return f
}

// open verifies the whole archive. The caller calls the function when it has done with it.
func (f *archiveFlags) open(cmd *cobra.Command, path string, progress *progress) (*archive.Archive, func(), error) {
	identities, err := archive.Identities(f.identities)
	if err != nil {
		return nil, nil, err
	}
	file, done, err := openRereadable(cmd, path)
	if err != nil {
		return nil, nil, err
	}
	size, err := file.Seek(0, io.SeekEnd)
	limit := f.maxSize.Value()
	if limit <= 0 {
		limit = archive.DefaultLimit(size)
	}
	var opened *archive.Archive
	if err == nil {
		progress.Status("Verifying the backup")
		opened, err = archive.Open(cmd.Context(), file, size, limit, identities)
		progress.Status("")
	}
	if err != nil {
		done()
		return nil, nil, fmt.Errorf("%s cannot be restored: %w", path, err)
	}
	return opened, done, nil
}

// openRereadable copies a pipe to a temporary file, since a backup is verified before it is used.
func openRereadable(cmd *cobra.Command, path string) (*os.File, func(), error) {
	input := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, nil, err
		}
		info, err := file.Stat()
		if err == nil && info.Mode().IsRegular() {
			return file, func() { _ = file.Close() }, nil
		}
		defer file.Close()
		if err == nil && info.IsDir() {
			return nil, nil, fmt.Errorf("%s is a directory\nName the file of the backup", path)
		}
		input = file
	}
	spool, err := os.CreateTemp("", "helm-osp-restore-")
	if err != nil {
		return nil, nil, errors.Join(err, errors.New("set TMPDIR to a folder with room for the backup"))
	}
	// Without a name, not even a kill leaves the keys behind. Windows removes a file only once it is closed.
	_ = os.Remove(spool.Name())
	done := func() { _, _ = spool.Close(), os.Remove(spool.Name()) }
	if _, err := io.Copy(spool, input); err != nil {
		done()
		return nil, nil, fmt.Errorf("reading the backup: %w", err)
	}
	return spool, done, nil
}
