package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// need is what a chart expects of an image.
type need struct {
	// programs are paths, or names to look for in the image's PATH. Names with | between them are alternatives.
	programs []string
	// entrypoint is true if a container leaves it to the image what to run.
	entrypoint bool
	windows    bool
}

// needs holds the need of each image, by its reference.
type needs map[string]*need

func (n needs) add(image string, programs ...string) *need {
	if n[image] == nil {
		n[image] = &need{}
	}
	all := slices.Concat(n[image].programs, programs)
	slices.Sort(all)
	n[image].programs = slices.Compact(all)
	return n[image]
}

// allComponents switch on every component that runs an image.
const allComponents = `{pruner: {mode: event}, manualApprovalGate: {enabled: true}, consolePlugin: {enabled: true},
  scheduler: {enabled: true, role: hub}}`

// scriptPrograms are what scripts run, which no manifest shows, by the image's name in the chart's files.
var scriptPrograms = map[string][]string{
	"shell": {"sh"}, "git": {"git", "ssh"}, "buildah": {"buildah"}, "skopeo": {"skopeo"}, "tkn": {"tkn"},
	"maven": {"mvn"}, "cache": {"cache|/ko-app/cache"},
}

// needsOf returns the public images that each chart in a folder names in any of its releases, by the chart's name.
func needsOf(folder string) (map[string]needs, error) {
	charts, err := release.LoadCharts(filepath.Join(folder, release.Name))
	if err != nil {
		return nil, err
	}
	main, catalog := needs{}, needs{}
	for _, version := range release.Versions(charts.Main) {
		values := map[string]any{"version": version}
		if err := yaml.Unmarshal([]byte(allComponents), &values); err != nil {
			return nil, err
		}
		product, err := release.Render(charts.Main, "", values)
		if err != nil {
			return nil, fmt.Errorf("rendering release %s: %w", version, err)
		}
		main.addRendered(product)
		var file struct{ Images map[string]string }
		if err := readYAML(filepath.Join(folder, release.Name, "files", "releases", version+".yaml"), &file); err != nil {
			return nil, err
		}
		main.addNamed(file.Images)
	}
	tasks, err := release.Render(charts.Catalog, "", nil)
	if err != nil {
		return nil, err
	}
	catalog.addRendered(tasks)
	var roles map[string]string
	if err := readYAML(filepath.Join(folder, release.CatalogName, "files", "images.yaml"), &roles); err != nil {
		return nil, err
	}
	catalog.addNamed(roles)
	for _, images := range []needs{main, catalog} {
		maps.DeleteFunc(images, func(image string, _ *need) bool { return agentimage.IsInternal(image) })
	}
	return map[string]needs{release.Name: main, release.CatalogName: catalog}, nil
}

func (n needs) addRendered(rendered *release.Rendered) {
	for _, object := range slices.Concat(rendered.Objects, rendered.Hooks) {
		pod := release.PodOf(object)
		for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
			n.addContainer(container)
		}
		for _, step := range release.StepsOf(object) {
			n.addStep(step)
		}
	}
}

func (n needs) addContainer(container corev1.Container) {
	commands := [][]string{container.Command}
	// What follows -- is the program that an init such as tini starts.
	if i := slices.Index(container.Command, "--"); i >= 0 {
		commands = append(commands, container.Command[i+1:])
	}
	for _, probe := range []*corev1.Probe{container.StartupProbe, container.ReadinessProbe, container.LivenessProbe} {
		if probe != nil && probe.Exec != nil {
			commands = append(commands, probe.Exec.Command)
		}
	}
	if hooks := container.Lifecycle; hooks != nil && hooks.PreStop != nil && hooks.PreStop.Exec != nil {
		commands = append(commands, hooks.PreStop.Exec.Command)
	}
	for _, command := range commands {
		if len(command) > 0 {
			n.add(container.Image, command[0])
		}
	}
	if len(container.Command) == 0 {
		n.add(container.Image).entrypoint = true
	}
}

func (n needs) addStep(step map[string]any) {
	image, _ := step["image"].(string)
	if strings.Contains(image, "$(") {
		return // The caller chooses this one.
	}
	if script, _ := step["script"].(string); strings.HasPrefix(script, "#!") {
		interpreter, _, _ := strings.Cut(script[len("#!"):], "\n")
		n.add(image, strings.Fields(interpreter)...)
		return
	}
	command, _, _ := unstructured.NestedStringSlice(step, "command")
	n.addContainer(corev1.Container{Image: image, Command: command})
}

// addNamed follows addRendered. An image that no container has is one that a controller puts into its own pods.
func (n needs) addNamed(images map[string]string) {
	for name, image := range images {
		switch {
		case name == "shellWindows":
			n.add(image).windows = true
		case scriptPrograms[name] != nil:
			n.add(image, scriptPrograms[name]...)
		case n[image] == nil:
			n.add(image).entrypoint = true
		}
	}
}

func readYAML(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal(text, into); err != nil {
		return fmt.Errorf("reading %s: %w", path, err)
	}
	return nil
}
