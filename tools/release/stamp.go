package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/charts"
	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

func stampCommand() *cobra.Command {
	var tag, image, repository string
	cmd := &cobra.Command{
		Use:   "stamp FOLDER",
		Short: "Copy the charts into FOLDER with a default for agent.image, and print that image",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			version, err := versionOf(os.DirFS("."), tag)
			if err != nil {
				return err
			}
			if _, err := name.NewDigest(image, name.StrictValidation); err != nil && image != "" {
				return fmt.Errorf("the image %q has no registry or no digest: give what `make image` printed", image)
			}
			// An image cannot hold its own digest. With its tag, `apply` run from the image keeps the agent.
			if repository != "" {
				own, err := agentimage.ParseTag(repository, version)
				if err != nil {
					return err
				}
				image = own.Name()
			}
			if err := stampCharts("charts", args[0], image); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), image)
			return nil
		},
	}
	cmd.Flags().StringVar(&tag, "tag", "", "the Git tag that is being released, which must match the version")
	cmd.Flags().StringVar(&image, "agent-image", "", "the default of agent.image, with its digest")
	cmd.Flags().StringVar(&repository, "repository", "", "instead, the REPOSITORY[:TAG] of the image that is being built")
	return cmd
}

// stamps are the two places where the chart has the default of agent.image. The
// templates fall back to the second where a null has removed the first.
var stamps = []struct{ file, path, before, after string }{
	{"values.yaml", "agent.image", "\nagent:\n", "\nagent:\n  image: %q\n"},
	{"files/settings.yaml", "defaults.agent.image", "\n  agent:\n", "\n  agent:\n    image: %q\n"},
}

// stampCharts writes charts/ and overlay.json into folder. With that overlay, `go build` embeds the stamped chart
// while the checkout stays as it is. An empty image stamps nothing.
func stampCharts(source, folder, image string) error {
	copies := filepath.Join(folder, "charts")
	if err := os.RemoveAll(copies); err != nil {
		return err
	}
	for _, chart := range []string{charts.Name, charts.CatalogName} {
		if err := os.CopyFS(filepath.Join(copies, chart), os.DirFS(filepath.Join(source, chart))); err != nil {
			return err
		}
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for _, stamp := range stamps {
		if image == "" {
			break
		}
		original, stamped := filepath.Join(source, charts.Name, stamp.file), filepath.Join(copies, charts.Name, stamp.file)
		text, err := os.ReadFile(original)
		if err != nil {
			return err
		}
		// This edits the text, because the comments in values.yaml are what `helm show values` is read for.
		text = bytes.Replace(text, []byte(stamp.before), fmt.Appendf(nil, stamp.after, image), 1)
		if valueAt(text, stamp.path) != image {
			return fmt.Errorf("%s has no line %q at which to stamp the image", original, strings.TrimSpace(stamp.before))
		}
		if err := os.WriteFile(stamped, text, 0o600); err != nil {
			return err
		}
		overlay.Replace[original] = stamped
	}
	text, err := json.Marshal(overlay)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "overlay.json"), text, 0o600)
}

// valueAt returns the text at a dotted path of a YAML document, or "".
func valueAt(text []byte, path string) string {
	var document map[string]any
	if yaml.Unmarshal(text, &document) != nil {
		return ""
	}
	value, _, _ := unstructured.NestedString(document, strings.Split(path, ".")...)
	return value
}
