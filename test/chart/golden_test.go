package chart

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var update = flag.Bool("update", false, "rewrite testdata/golden with what the charts render now")

const (
	goldenFolder = "test/chart/testdata/golden"
	ciFolder     = "charts/" + name + "/ci"
)

// TestGoldenRender makes every change of what the charts render visible in a review. The default values are
// recorded in full. Any other values are recorded as a difference, so that one change shows in one place.
func TestGoldenRender(t *testing.T) {
	t.Parallel()
	defaults := snapshotOf(t, "{}")
	all := append(everything(t), "agent: {image: registry.example.test/helm-osp:1}")
	allFeatures := snapshotOf(t, all...)
	files := map[string]string{"default.yaml": defaults.String(), "all-features.diff": allFeatures.diffFrom(defaults)}
	for _, f := range features(t) {
		if f.Alone {
			files["feature-"+fileName(f.Name)+".diff"] = snapshotOf(t, f.text(t)).diffFrom(defaults)
		}
	}
	for _, path := range glob(t, ciFolder+"/*.yaml") {
		file := "ci-" + strings.TrimSuffix(filepath.Base(path), "-values.yaml") + ".diff"
		files[file] = snapshotOf(t, readFile(t, path)).diffFrom(defaults)
	}
	// An older release is rendered with the optional components too, since its file has entries for them.
	optional := readFile(t, ciFolder+"/everything-values.yaml")
	newest, versions := snapshotOf(t, optional), values.Versions()
	for _, version := range versions[:len(versions)-1] {
		files["version-"+version+".diff"] = snapshotOf(t, optional, "version: "+version).diffFrom(newest)
	}

	if *update {
		writeGolden(t, files)
	}
	recorded := map[string]string{}
	for _, path := range glob(t, goldenFolder+"/*") {
		recorded[filepath.Base(path)] = readFile(t, path)
	}
	if difference := snapshot(files).diffFrom(recorded); difference != "" {
		t.Errorf("the charts render something else. If that is intended, run "+
			"`go test ./test/chart -run TestGoldenRender -update` and review %s.\n%s", goldenFolder, difference)
	}
}

// snapshot holds texts by their title: the YAML of each object of both charts, and their notes.
type snapshot map[string]string

func snapshotOf(t *testing.T, files ...string) snapshot {
	s := snapshot{}
	for title, chart := range map[string]*render.Chart{
		"main": render.Values(t, files...), "catalog": render.Catalog(t, files...),
	} {
		s[title+" notes"] = toYAML(t, map[string]string{"notes": chart.Notes})
		objects := map[string]*unstructured.Unstructured{}
		for _, object := range slices.Concat(chart.All(), chart.Hooks) {
			objects[object.GetKind()+"/"+object.GetName()] = object
		}
		specs := map[string]string{}
		for _, id := range slices.Sorted(maps.Keys(objects)) {
			s[title+" "+id] = toYAML(t, abridged(t, id, objects[id], specs))
		}
	}
	return s
}

// abridged replaces what nobody can review: a CRD's schemas, random passwords, and a Task's spec under its second
// and third name. specs remembers the first object that had each spec.
func abridged(t *testing.T, id string, object *unstructured.Unstructured, specs map[string]string) map[string]any {
	content := object.DeepCopy().Object
	switch object.GetKind() {
	case "CustomResourceDefinition":
		versions, _, _ := unstructured.NestedFieldNoCopy(content, "spec", "versions")
		for _, version := range versions.([]any) {
			version := version.(map[string]any)
			version["schema"] = fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(toYAML(t, version["schema"]))))
		}
	case "Secret":
		data, _ := content["data"].(map[string]any)
		for key, value := range data {
			if strings.Contains(key, "PASSWORD") {
				data[key] = fmt.Sprintf("%d random characters", len(value.(string)))
			}
		}
	case "Task", "StepAction":
		if spec := toYAML(t, content["spec"]); specs[spec] == "" {
			specs[spec] = id
		} else {
			content["spec"] = "the same as that of " + specs[spec]
		}
	}
	return content
}

func (s snapshot) String() string {
	var text strings.Builder
	for _, title := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(&text, "--- # %s\n%s", title, s[title])
	}
	return text.String()
}

// Line numbers would make a difference change whenever a line is added above it.
var lineNumbers = regexp.MustCompile(`\A--- \n\+\+\+ \n@@.*\n|(?m)^(@@).*(\n)`)

func (s snapshot) diffFrom(base snapshot) string {
	both := maps.Clone(base)
	maps.Copy(both, s)
	var text strings.Builder
	for _, title := range slices.Sorted(maps.Keys(both)) {
		switch after, exists := s[title]; {
		case !exists:
			fmt.Fprintf(&text, "=== %s is gone\n", title)
		case after != base[title]:
			hunks := lineNumbers.ReplaceAllString(udiff.Unified("", "", base[title], after), "$1$2")
			fmt.Fprintf(&text, "=== %s\n%s", title, hunks)
		}
	}
	return text.String()
}

func writeGolden(t *testing.T, files map[string]string) {
	if err := os.RemoveAll(testenv.Path(goldenFolder)); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(testenv.Path(goldenFolder), 0o750); err != nil {
		t.Fatal(err)
	}
	for file, text := range files {
		if err := os.WriteFile(testenv.Path(goldenFolder, file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func fileName(title string) string {
	return regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(title), "-")
}

func toYAML(t *testing.T, value any) string {
	text, err := yaml.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func glob(t *testing.T, pattern string) []string {
	paths, err := fs.Glob(os.DirFS(testenv.Path()), pattern)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}
