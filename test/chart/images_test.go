package chart

import (
	"crypto/md5"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// allComponents are values that switch on every component that runs another project's image.
const allComponents = "{pruner: {mode: event}, manualApprovalGate: {enabled: true}, consolePlugin: {enabled: true},\n" +
	"scheduler: {enabled: true, role: hub}}"

// upstreamImage is a row of testdata/images.yaml.
type upstreamImage struct {
	Workload, Source, Image, Ko         string
	Knative                             bool
	Programs, Variables, Mounts, Writes []string
}

func TestEachContainerFitsItsImage(t *testing.T) {
	images := testdata[[]upstreamImage](t, "images.yaml")
	for _, version := range values.Versions() {
		workloads := render.Values(t, allComponents, "version: "+version).Objects.OfKind("Deployment", "StatefulSet")
		if len(workloads) != len(images) {
			t.Errorf("%s has %d workloads, and the table %d", version, len(workloads), len(images))
		}
		for _, workload := range workloads {
			i := slices.IndexFunc(images, func(image upstreamImage) bool { return image.Workload == workload.GetName() })
			if i < 0 {
				t.Fatalf("testdata/images.yaml lacks %s", workload.GetName())
			}
			for _, fault := range images[i].faults(release.PodOf(workload).Containers[0]) {
				t.Errorf("%s: %s %s; see %s", version, workload.GetName(), fault, images[i].Source)
			}
		}
	}
}

func (image upstreamImage) faults(container corev1.Container) (faults []string) {
	repository := image.Image
	if strings.HasSuffix(repository, "-") {
		repository += fmt.Sprintf("%x", md5.Sum([]byte(image.Ko)))
	}
	if !strings.HasPrefix(container.Image, repository+":") && !strings.HasPrefix(container.Image, repository+"@") {
		faults = append(faults, fmt.Sprintf("runs %s, not %s", container.Image, repository))
	}

	run := slices.DeleteFunc(slices.Clone(container.Command), func(word string) bool { return word == "--" })
	for _, probe := range []*corev1.Probe{container.StartupProbe, container.ReadinessProbe, container.LivenessProbe} {
		if probe != nil && probe.Exec != nil {
			run = append(run, probe.Exec.Command[0])
		}
	}
	for _, program := range run {
		if program != "/ko-app/"+path.Base(image.Ko) && !slices.Contains(image.Programs, program) {
			faults = append(faults, "runs "+program+", which the image lacks")
		}
	}

	variables := image.Variables
	if image.Knative {
		variables = slices.Concat(variables, []string{"SYSTEM_NAMESPACE", "KUBERNETES_MIN_VERSION"})
	}
	for _, variable := range variables {
		if !slices.ContainsFunc(container.Env, func(set corev1.EnvVar) bool { return set.Name == variable }) {
			faults = append(faults, "does not set "+variable)
		}
	}

	for _, file := range image.Mounts {
		if mountOf(container, file) == nil {
			faults = append(faults, "mounts nothing at "+file)
		}
	}
	for _, file := range image.Writes {
		mount := mountOf(container, file)
		if mount == nil && *container.SecurityContext.ReadOnlyRootFilesystem || mount != nil && mount.ReadOnly {
			faults = append(faults, "cannot write "+file)
		}
	}
	return faults
}

func mountOf(container corev1.Container, file string) *corev1.VolumeMount {
	for _, mount := range container.VolumeMounts {
		if strings.HasPrefix(file+"/", mount.MountPath+"/") {
			return &mount
		}
	}
	return nil
}

func TestImagesArePublicAndPinned(t *testing.T) {
	// These projects publish no digests. The console plugin has no tag that is more exact than its release branch.
	pinned := regexp.MustCompile(
		`@sha256:|/pipelines-as-code-\w+:v[\d.]+$|/postgresql-15-c9s:\d{8}$|/console-plugin:release-|` +
			// `helm test` has the cluster's own oc.
			`^image-registry\.openshift-image-registry\.svc:5000/openshift/cli:`)
	for _, version := range values.Versions() {
		for _, image := range render.Values(t, allComponents, "version: "+version).Images() {
			if strings.Contains(image, "redhat") || !pinned.MatchString(image) {
				t.Errorf("%s: %s needs a subscription or is not pinned", version, image)
			}
		}
	}
}

func TestTheConsolePluginFollowsTheCluster(t *testing.T) {
	for kubernetes, tag := range map[string]string{
		"v1.34.4+1a2b3c4": "release-v1.22.x", "v1.35.0-dirty": "release-v1.23.x",
	} {
		manifest := testenv.NewShell(t, "").Must("helm4", "template", name, testenv.Chart(), "--kube-version", kubernetes,
			"--set", "consolePlugin.enabled=true", "--show-only", "templates/console-plugin/server.yaml")
		if !strings.Contains(manifest, "/console-plugin:"+tag) {
			t.Errorf("Kubernetes %s does not get %s:\n%s", kubernetes, tag, manifest)
		}
	}
}

func TestEveryContainerRequestsResources(t *testing.T) {
	const agent = "agent: {image: registry.example.test/helm-osp:1}"
	requests := func(files ...string) map[string]string {
		chart, found := render.Values(t, append(files, allComponents, agent)...), map[string]string{}
		for _, object := range slices.Concat(chart.Objects, chart.Hooks) {
			for _, container := range release.PodOf(object).Containers {
				found[object.GetName()] = fmt.Sprint(container.Resources.Requests.Cpu(), container.Resources.Requests.Memory())
			}
		}
		return found
	}
	for workload, request := range requests() {
		if slices.Contains(strings.Fields(request), "0") {
			t.Errorf("%s requests %s", workload, request)
		}
	}
	for workload, request := range requests("workloadDefaults: {resources: {requests: {cpu: 2, memory: 1Gi}}}",
		"chains: {controller: {workload: {resources: {requests: {cpu: 3}}}}}") {
		want := "2 1Gi"
		if workload == "tekton-chains-controller" {
			want = "3 0"
		}
		if request != want {
			t.Errorf("%s requests %s, want %s", workload, request, want)
		}
	}
}
