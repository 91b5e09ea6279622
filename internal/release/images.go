package release

import (
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chartutil"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// platforms has one version of Kubernetes for each set of images: the console plugin has a build for
// each side of OKD 4.22.
var platforms = []string{"v1.34.0", "v1.35.0"}

// Images returns, sorted, every image that both releases can pull on any supported cluster.
func (c Charts) Images(values map[string]any) (images []string, _ error) {
	for i, platform := range platforms {
		capabilities := chartutil.DefaultCapabilities.Copy()
		version, err := chartutil.ParseKubeVersion(platform)
		if err != nil {
			return nil, err
		}
		capabilities.KubeVersion = *version
		for _, chart := range []*Chart{c.Main, c.Catalog} {
			if i > 0 && chart == c.Catalog {
				continue
			}
			rendered, err := render(chart, Ref{Name: chart.Name()}, values, capabilities, lookup{})
			if err != nil {
				return nil, err
			}
			images = append(images, rendered.Images()...)
		}
	}
	slices.Sort(images)
	return slices.Compact(images), nil
}

// Images returns, sorted, every image that the release can pull.
func (r *Rendered) Images() []string {
	var images []string
	for _, object := range slices.Concat(r.Objects, r.Hooks) {
		for _, image := range ImagesOf(object) {
			images = append(images, image)
		}
		for _, step := range StepsOf(object) {
			// An image that is made from a param is the caller's choice.
			if image, _ := step["image"].(string); image != "" && !strings.Contains(image, "$(") {
				images = append(images, image)
			}
		}
	}
	slices.Sort(images)
	return slices.Compact(images)
}

// StepsOf returns the steps and sidecars of a Task, or the one step of a StepAction.
func StepsOf(object *unstructured.Unstructured) []map[string]any {
	switch spec, _ := object.Object["spec"].(map[string]any); object.GetKind() {
	case "Task":
		return slices.Concat(cluster.Items(spec, "steps"), cluster.Items(spec, "sidecars"))
	case "StepAction":
		return []map[string]any{spec}
	}
	return nil
}

// imageFlag matches the flags by which Tekton's controllers learn what to put into the pods they create.
var imageFlag = regexp.MustCompile(`^--?([a-z-]+-image(?:-win)?)(=.*)?$`)

// ImagesOf returns the images of an object's pods, by container name or by flag, such as -nop-image.
func ImagesOf(object *unstructured.Unstructured) map[string]string {
	images := map[string]string{}
	pod := PodOf(object)
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		if container.Image != "" {
			images[container.Name] = container.Image
		}
		for i, argument := range container.Args {
			switch parts := imageFlag.FindStringSubmatch(argument); {
			case parts == nil:
			case parts[2] != "":
				images["-"+parts[1]] = strings.TrimPrefix(parts[2], "=")
			case i+1 < len(container.Args):
				images["-"+parts[1]] = container.Args[i+1]
			}
		}
	}
	return images
}

// PodOf returns the spec of the pods that an object runs. It is empty for an object that runs none.
func PodOf(object *unstructured.Unstructured) (pod corev1.PodSpec) {
	path := []string{"spec", "template", "spec"}
	switch object.GetKind() {
	case "Pod":
		path = path[:1]
	case "CronJob":
		path = append([]string{"spec", "jobTemplate"}, path...)
	}
	if fields, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...); fields != nil {
		spec, _ := fields.(map[string]any)
		// What does not decode is refused by the API server, with a better message.
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(spec, &pod)
	}
	return pod
}
