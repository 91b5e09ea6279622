package manifest

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const (
	// releaseEnvelope stands for what Helm stores and a render lacks: times, status and a comment on each object.
	releaseEnvelope = 4 << 10
	// Values below this size cannot push a release over the limit, so they skip the slow compression.
	smallValues = 4 << 10
)

func checkSize(config *values.Config, chart *release.Chart, rendered *release.Rendered) finding.List {
	given := config.Map()
	var cause string
	if size := jsonSize(given); size < smallValues {
		return nil
	} else if size > document.MaxObjectSize {
		cause = fmt.Sprintf("the values take %d kB, and the cluster stores no %s of more than %d kB",
			size/1000, values.Kind, document.MaxObjectSize/1000)
	} else if size := ReleaseSize(chart, given, rendered); size > corev1.MaxSecretSize {
		cause = fmt.Sprintf("the release of %s takes %d kB, and Helm can store %d kB",
			chart.Name(), size/1000, corev1.MaxSecretSize/1000)
	} else {
		return nil
	}
	return finding.List{ReleaseTooLarge.At(config.Place(largest(given)...), cause+"; this is the largest value",
		"Create large ConfigMaps and Secrets outside the release, and refer to them by name.")}
}

// ReleaseSize estimates the bytes that a release takes in Helm's Secret, as base64 of compressed JSON.
func ReleaseSize(chart *release.Chart, given map[string]any, rendered *release.Rendered) int {
	var manifest strings.Builder
	for _, object := range slices.Concat(rendered.Objects, rendered.Hooks) {
		text, _ := yaml.Marshal(object.Object) // It was read from YAML.
		manifest.WriteString("---\n" + string(text))
	}
	var compressed bytes.Buffer
	// None of this can fail: the level is valid, the data is plain, and writing to a Buffer never fails.
	writer, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_ = json.NewEncoder(writer).Encode([]any{rendered.Notes, chart, given, manifest.String()})
	_ = writer.Close()
	return base64.StdEncoding.EncodedLen(compressed.Len()) + releaseEnvelope
}

func jsonSize(value any) int {
	data, _ := json.Marshal(value) // It was read from JSON.
	return len(data)
}

// largest follows the largest child for as long as it makes up a good part of its section.
func largest(value any) []string {
	children := childrenOf(value)
	bestKey, bestSize := "", 0
	for _, key := range sortedKeys(children) {
		if size := jsonSize(children[key]); size > bestSize {
			bestKey, bestSize = key, size
		}
	}
	if 4*bestSize < jsonSize(value) {
		return nil
	}
	return append([]string{bestKey}, largest(children[bestKey])...)
}

// childrenOf returns the entries of a map, or the items of a list by their index.
func childrenOf(value any) map[string]any {
	items, isList := value.([]any)
	if !isList {
		entries, _ := value.(map[string]any)
		return entries
	}
	children := make(map[string]any, len(items))
	for i, item := range items {
		children[strconv.Itoa(i)] = item
	}
	return children
}
