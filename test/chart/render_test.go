package chart

import (
	"encoding/base64"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

type feature struct {
	Name   string
	Values map[string]any
	Expect []string
	// Alone marks values that contradict those of another feature.
	Alone bool
}

func (f feature) text(t *testing.T) string {
	text, err := yaml.Marshal(f.Values)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func features(t *testing.T) []feature { return testdata[[]feature](t, "features.yaml") }

func testdata[T any](t *testing.T, file string) (content T) {
	text, err := os.ReadFile("testdata/" + file)
	if err == nil {
		err = yaml.UnmarshalStrict(text, &content)
	}
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// everything returns the values of every feature that can go with the others.
func everything(t *testing.T) (files []string) {
	for _, f := range features(t) {
		if !f.Alone {
			files = append(files, f.text(t))
		}
	}
	return files
}

func TestEachFeatureWorksAloneAndWithTheRest(t *testing.T) {
	together := render.Values(t, everything(t)...)
	for _, f := range features(t) {
		t.Run(f.Name, func(t *testing.T) { render.Values(t, f.text(t)).Expect(f.Expect...) })
		if !f.Alone {
			together.Expect(f.Expect...)
		}
	}
}

func TestTheAPIServerAcceptsEveryFeature(t *testing.T) {
	const releaseLimit = 600_000
	const ownImage = "image-registry.openshift-image-registry.svc:5000/" + name + "/helm-osp:1"
	t.Parallel()
	u := newUser(t, "helm4")
	// No Job runs here. The release stores its hooks all the same.
	args := []string{
		"install", name, testenv.Chart(), "--create-namespace", "--no-hooks", "--set", "agent.image=" + ownImage,
	}
	for _, text := range everything(t) {
		args = append(args, "-f", writeFile(t, text))
	}
	u.helm(args...)
	stored, err := base64.StdEncoding.DecodeString(u.get("secret/sh.helm.release.v1."+name+".v1", "{.data.release}"))
	if err != nil || len(stored) == 0 || len(stored) >= releaseLimit {
		t.Errorf("the release takes %d bytes, want fewer than %d: %v", len(stored), releaseLimit, err)
	}
	// Null reaches an override differently under each Helm.
	u.expect("configmap/resolver-cache-config", "{.data}", `{"max-size":"5"}`)
	u.kubectl("patch", "serviceaccount/default", "-p", `{"imagePullSecrets": [{"name": "default-dockercfg"}]}`)
	u.Must("helm3", slices.Concat([]string{"upgrade", "--install", "-n", name}, args[1:])...)
	u.expect("configmap/resolver-cache-config", "{.data}", `{"max-size":"5"}`)
	if hooks := u.helm("get", "hooks", name); strings.Count(hooks, "- name: default-dockercfg") != strings.Count(hooks,
		"restartPolicy: Never") {
		t.Errorf("a hook's pod names no pull Secret that is already there:\n%s", hooks)
	}

	u.argoCDTakesOver()
}

func TestOneValueMovesEveryImage(t *testing.T) {
	const mirror = "mirror.example.test:5000/ci"
	files := append(everything(t), "agent: {image: registry.example.test/helm-osp:1}")
	sources := render.Values(t, files...).Images()
	moved := render.Values(t, append(files, "images: {registry: '"+mirror+"'}")...)
	if len(sources) < 27 || len(moved.Images()) != len(sources) {
		t.Errorf("%d images became %d", len(sources), len(moved.Images()))
	}
	manifest, err := yaml.Marshal(append(moved.Objects, moved.Hooks...))
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range sources {
		host, path, _ := strings.Cut(source, "/")
		if strings.Contains(string(manifest), host+"/"+path) || !slices.Contains(moved.Images(), mirror+"/"+path) {
			t.Errorf("%s is not moved", source)
		}
	}
}

func TestNoPodHasAFixedUserOrGroup(t *testing.T) {
	chart := render.Values(t, append(everything(t), "agent: {image: registry.example.test/helm-osp:1}")...)
	for _, object := range append(chart.Objects, chart.Hooks...) {
		pod, err := yaml.Marshal(release.PodOf(object))
		if err != nil {
			t.Fatal(err)
		}
		for _, field := range []string{"runAsUser", "runAsGroup", "fsGroup"} {
			if strings.Contains(string(pod), field) {
				t.Errorf("%s %s sets %s", object.GetKind(), object.GetName(), field)
			}
		}
	}
	chart.Expect(
		`ConfigMap/config-defaults-triggers data ~ "default-fs-group":"","default-run-as-group":"","default-run-as-user":""`)
}

func TestRendersAreIdenticalOnceTheDatabaseSecretIsNamed(t *testing.T) {
	for _, helm := range testenv.Helms {
		args := []string{"template", name, testenv.Chart(), "-f", testenv.Chart() +
			"/ci/everything-values.yaml", "--set", "results.database.credentialsSecret.name=db"}
		shell := testenv.NewShell(t, "")
		if first := shell.Must(helm, args...); first != shell.Must(helm, args...) {
			t.Errorf("two renders of %s differ", helm)
		}
	}
}

func TestOnlyWhatIsReadAtStartRollsPods(t *testing.T) {
	pods := func(values string) map[string]string {
		chart, templates := render.Values(t, values), map[string]string{}
		for _, workload := range chart.Objects.OfKind("Deployment", "StatefulSet") {
			templates[workload.GetName()] = chart.Get(workload.GetKind() + "/" + workload.GetName() + " spec.template")
		}
		return templates
	}
	before := pods("{}")
	for values, want := range map[string][]string{
		"pipelines: {features: {apiFields: alpha}}":                                   nil,
		"overrides: {ConfigMap/config-logging: {data: {loglevel.controller: debug}}}": nil,
		"pipelines: {controller: {tuning: {buckets: 2}}}":                             {"tekton-pipelines-controller"},
		"results: {database: {sslMode: prefer}}": {"tekton-results-api",
			"tekton-results-retention-policy-agent"},
		"overrides: {ConfigMap/config-observability-triggers: {data: {tracing: grpc}}}": {"tekton-triggers-controller",
			"tekton-triggers-core-interceptors"},
	} {
		var rolled []string
		for name, template := range pods(values) {
			if template != before[name] {
				rolled = append(rolled, name)
			}
		}
		if slices.Sort(rolled); !reflect.DeepEqual(rolled, want) {
			t.Errorf("%s rolls %v, want %v", values, rolled, want)
		}
	}
}
