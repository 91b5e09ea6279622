package values

import (
	"maps"
	"strconv"
)

// ReleaseNamespace returns the metadata that effective values want on the release's namespace. The chart's
// osp.namespaceMetadata computes the same.
func (v Values) ReleaseNamespace() Metadata {
	labels := map[string]string{
		// The components' own pods must start while the agent's webhook is down.
		"operator.tekton.dev/disable-proxy": "true",
		"openshift.io/cluster-monitoring":   strconv.FormatBool(*v.Monitoring.Enabled),
	}
	maps.Copy(labels, v.NamespaceMetadata.Labels)
	return Metadata{Labels: labels, Annotations: v.NamespaceMetadata.Annotations}
}
