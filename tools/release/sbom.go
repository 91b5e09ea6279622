package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/spf13/cobra"
)

// bom is a CycloneDX document. A chart has no packages for a scanner to find: it consists of its images.
type bom struct {
	Format      string `json:"bomFormat"`
	SpecVersion string `json:"specVersion"`
	Version     int    `json:"version"`
	Metadata    struct {
		Component component `json:"component"`
	} `json:"metadata"`
	Components []component `json:"components"`
}

type component struct {
	Type       string `json:"type"`
	Name       string `json:"name"`
	Version    string `json:"version"`
	PackageURL string `json:"purl,omitempty"`
}

func chartSBOMsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "chart-sboms CHARTS FOLDER",
		Short: "Write the images that each chart names into FOLDER, as CycloneDX",
		Args:  cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			version, err := versionOf(os.DirFS("."), "")
			if err != nil {
				return err
			}
			byChart, err := needsOf(args[0])
			if err != nil {
				return err
			}
			for chart, images := range byChart {
				text, err := chartSBOM(chart, version, slices.Sorted(maps.Keys(images)))
				if err == nil {
					err = os.WriteFile(filepath.Join(args[1], chart+"-"+version+".tgz.cdx.json"), text, 0o644)
				}
				if err != nil {
					return fmt.Errorf("the SBOM of %s: %w", chart, err)
				}
			}
			return nil
		},
	}
}

func chartSBOM(chart, version string, images []string) ([]byte, error) {
	document := bom{Format: "CycloneDX", SpecVersion: "1.6", Version: 1}
	document.Metadata.Component = component{Type: "application", Name: chart, Version: version}
	for _, image := range images {
		container, err := containerOf(image)
		if err != nil {
			return nil, err
		}
		document.Components = append(document.Components, container)
	}
	return json.MarshalIndent(document, "", "  ")
}

func containerOf(image string) (component, error) {
	tagged, digest, _ := strings.Cut(image, "@")
	tag, err := name.NewTag(tagged, name.WithDefaultTag(""))
	if err != nil {
		return component{}, err
	}
	repository := tag.Context().Name()
	container := component{Type: "container", Name: repository, Version: tag.TagStr()}
	container.PackageURL = "pkg:oci/" + path.Base(repository)
	if digest != "" {
		container.Version = digest
		container.PackageURL += "@" + url.QueryEscape(digest)
	}
	qualifiers := url.Values{"repository_url": {repository}}
	if tag.TagStr() != "" {
		qualifiers.Set("tag", tag.TagStr())
	}
	container.PackageURL += "?" + qualifiers.Encode()
	return container, nil
}
