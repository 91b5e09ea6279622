package takeover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// ImageChange is one image that a chart replaces.
type ImageChange struct {
	// Workload is "catalog" for the images of its steps.
	Workload string `json:"workload"`
	// Use is a container's name, a flag such as -nop-image, or a key of catalog.images.
	Use  string `json:"use"`
	From string `json:"from"`
	To   string `json:"to"`
}

const catalogWorkload = "catalog"

func imageChanges(target *change.Plan, found *install) (changes []ImageChange) {
	for _, object := range target.Input.Objects {
		if object.Wanted == nil {
			continue
		}
		// A workload that moves is in another namespace so far.
		object.Live = cmp.Or(found.objects.Find(object.Wanted.GetKind(), object.Wanted.GetName()), object.Live)
		if object.Live == nil {
			continue
		}
		live, wanted := release.ImagesOf(object.Live), release.ImagesOf(object.Wanted)
		for _, use := range slices.Sorted(maps.Keys(wanted)) {
			if live[use] != "" && live[use] != wanted[use] {
				changes = append(changes, ImageChange{object.Live.GetName(), use, live[use], wanted[use]})
			}
		}
	}
	if target.Catalog != nil {
		changes = append(changes, stepImageChanges(target.Catalog.Objects, found.operator)...)
	}
	return changes
}

// stepImages names, for each key of catalog.images, a Task or StepAction whose last step runs that
// image under both installers, and the operator's variable that sets it.
var stepImages = []struct{ key, name, variable string }{
	{"git", "git-clone", "IMAGE_ADDONS_PREPARE_AND_RUN"},
	{"buildah", "buildah", "IMAGE_ADDONS_BUILD"},
	{"skopeo", "skopeo-copy", "IMAGE_ADDONS_SKOPEO_COPY"},
	{"oc", "openshift-client", "IMAGE_ADDONS_OC"},
	{"tkn", "tkn", "IMAGE_ADDONS_TKN"},
	{"opc", "opc", "IMAGE_ADDONS_OPC"},
	{"kn", "kn", "IMAGE_ADDONS_KN"},
	{"maven", "maven", "IMAGE_ADDONS_MAVEN_GOALS"},
	{"cache", "cache-fetch", "IMAGE_ADDONS_CACHE_FETCH"},
}

func stepImageChanges(objects []drift.Object, operator objectList) (changes []ImageChange) {
	for _, image := range stepImages {
		i := slices.IndexFunc(objects, func(o drift.Object) bool {
			return o.Wanted != nil && o.Live != nil && o.Live.GetName() == image.name && lastStepImage(o.Wanted) != ""
		})
		if i < 0 {
			continue
		}
		from, to := lastStepImage(objects[i].Live), lastStepImage(objects[i].Wanted)
		// A step may take its image from a param, which no value can hold.
		if !strings.Contains(from, "/") || strings.Contains(from, "$(") {
			from = operator.variable(image.variable)
		}
		if from != "" && from != to {
			changes = append(changes, ImageChange{catalogWorkload, image.key, from, to})
		}
	}
	return changes
}

// lastStepImage is "" for an object that is neither a Task nor a StepAction.
func lastStepImage(object *unstructured.Unstructured) string {
	if steps := cluster.Items(object.Object, "spec", "steps"); len(steps) > 0 {
		image, _ := steps[len(steps)-1]["image"].(string)
		return image
	}
	return cluster.Text(object, "spec", "image")
}

// variable returns the value of one of the operator's environment variables, or "".
func (i objectList) variable(name string) string {
	for _, deployment := range i.ofKind(deploymentKind) {
		for _, container := range release.PodOf(deployment).Containers {
			for _, variable := range container.Env {
				if variable.Name == name {
					return variable.Value
				}
			}
		}
	}
	return ""
}

// keeping sets only the images that differ, so that the others still follow `version`.
func keeping(changes []ImageChange) (sets values.Sets) {
	for _, c := range changes {
		path := migrate.ImagePath(c.Workload, c.Use)
		if c.Workload == catalogWorkload {
			path = "catalog.images." + c.Use
		}
		if path != "" {
			sets.Strings = append(sets.Strings, path+"="+c.From)
		}
	}
	return sets
}
