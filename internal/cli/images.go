package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

const asImageSet report.Format = "imageset"

func newImagesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "images [-f FILE]",
		Short: "List every image that a configuration can pull",
		Long: `List every image that a configuration can pull, including the images of the catalog's Tasks
and those that the controllers put into the pods of runs. With -o imageset, print a
configuration for oc-mirror. That lists each image at its original registry, regardless of
images.registry, and leaves out the images in the internal registry.`,
		Example: `  helm osp images -f values.yaml

  # Mirror them
  helm osp images -f values.yaml -o imageset > imageset.yaml
  oc mirror --v2 -c imageset.yaml --workspace file://mirror docker://mirror.example.com`,
		Args: cobra.NoArgs,
	}
	var config configFlags
	config.register(cmd)
	chartPath, output := addChartFlag(cmd), addOutputFlag(cmd, report.Text, report.JSON, asImageSet)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		flags := &reportFlags{format: output}
		if output.value == asImageSet {
			flags.format = &choice[report.Format]{value: report.Text}
			config.sets.Strings = append(config.sets.Strings, "images.registry=")
		}
		charts, err := config.loadCharts(*chartPath)
		if err != nil {
			return err
		}
		loaded, findings, err := config.load(cmd)
		if err != nil || loaded == nil {
			return flags.fail(cmd, findings, err)
		}
		images, err := charts.Images(loaded.Map())
		if err != nil {
			return flags.write(cmd, report.Report{Findings: append(findings, release.Refusal(loaded, err))})
		}
		r := report.Report{Findings: findings, Result: images, Text: strings.Join(images, "\n") + "\n"}
		if output.value == asImageSet {
			if r.Text, err = imageSet(slices.DeleteFunc(images, agentimage.IsInternal)); err != nil {
				return err
			}
		}
		return flags.write(cmd, r)
	}
	return cmd
}

func imageSet(images []string) (string, error) {
	type image struct {
		Name string `json:"name"`
	}
	var set struct {
		APIVersion string `json:"apiVersion"`
		Kind       string `json:"kind"`
		Mirror     struct {
			AdditionalImages []image `json:"additionalImages"`
		} `json:"mirror"`
	}
	set.APIVersion, set.Kind = "mirror.openshift.io/v2alpha1", "ImageSetConfiguration"
	for _, name := range images {
		set.Mirror.AdditionalImages = append(set.Mirror.AdditionalImages, image{name})
	}
	text, err := yaml.Marshal(set)
	if err != nil {
		return "", fmt.Errorf("writing the image set: %w", err)
	}
	return string(text), nil
}
