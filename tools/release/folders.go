package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"os"

	"github.com/spf13/cobra"
)

func addFoldersCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "add-folders ARCHIVE",
		Short: "Add the entries for a plugin archive's folders, without which Helm 3 cannot unpack it",
		Args:  cobra.ExactArgs(1),
		RunE:  func(_ *cobra.Command, args []string) error { return addFolders(args[0], "bin/", "plugin/") },
	}
}

// addFolders need not compress the archive again: gzip streams that follow each other read as one.
func addFolders(path string, folders ...string) error {
	files, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var head bytes.Buffer
	compressed := gzip.NewWriter(&head)
	archive := tar.NewWriter(compressed)
	for _, folder := range folders {
		if err := archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: folder, Mode: 0o755}); err != nil {
			return err
		}
	}
	// Closing the tar writer would mark the end of the archive.
	if err := errors.Join(archive.Flush(), compressed.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, append(head.Bytes(), files...), 0o600)
}
