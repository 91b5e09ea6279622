package gather

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
)

// The resources that are gathered, as RESOURCE.VERSION.GROUP. Of the first two lists, only the chart's own objects
// are taken, since others may keep theirs in its namespace. Those of the third hold no data of users.
var (
	ownCluster = []string{
		"mutatingwebhookconfigurations.v1.admissionregistration.k8s.io",
		"validatingwebhookconfigurations.v1.admissionregistration.k8s.io",
		"clusterroles.v1.rbac.authorization.k8s.io", "clusterrolebindings.v1.rbac.authorization.k8s.io",
		"securitycontextconstraints.v1.security.openshift.io",
	}
	ownNamespaced = []string{
		"deployments.v1.apps", "statefulsets.v1.apps", "services.v1.", "configmaps.v1.", "serviceaccounts.v1.",
		"horizontalpodautoscalers.v2.autoscaling", "poddisruptionbudgets.v1.policy",
		"roles.v1.rbac.authorization.k8s.io", "rolebindings.v1.rbac.authorization.k8s.io",
	}
	anyNamespaced = []string{
		"events.v1.", "leases.v1.coordination.k8s.io", "persistentvolumeclaims.v1.", "resourcequotas.v1.", "limitranges.v1.",
		"networkpolicies.v1.networking.k8s.io", "endpointslices.v1.discovery.k8s.io",
	}
)

// Begin starts an archive with the values and the objects. Call it before printing anything else, because it
// registers every secret that it finds for redaction. input is nil if the Helm release cannot be read.
func Begin(ctx context.Context, out io.Writer, installation *change.Installation, input *check.Input) *Bundle {
	packed := gzip.NewWriter(out)
	b := &Bundle{
		cluster: installation.Cluster, namespace: installation.Namespace, packed: packed, archive: tar.NewWriter(packed),
	}
	own := metav1.ListOptions{LabelSelector: release.VersionLabel}
	objects := map[string][]map[string]any{}
	for _, name := range ownCluster {
		b.list(ctx, objects, name, "", own)
	}
	for _, name := range ownNamespaced {
		b.list(ctx, objects, name, b.namespace, own)
	}
	for _, name := range anyNamespaced {
		b.list(ctx, objects, name, b.namespace, metav1.ListOptions{})
	}
	b.list(ctx, objects, "secrets.v1.", b.namespace, metav1.ListOptions{FieldSelector: "type!=helm.sh/release.v1"})
	b.list(ctx, objects, source.Resource.Resource+"."+source.Resource.Version+"."+source.Resource.Group, "",
		metav1.ListOptions{})
	b.list(ctx, objects, "pods.v1.", b.namespace, metav1.ListOptions{})
	objects["pods"] = b.ownPods(objects["pods"], slices.Concat(objects["deployments"], objects["statefulsets"]))

	var values map[string]any
	var manifest release.Objects
	if input != nil {
		values, manifest = input.Config.Map(), input.Target.Objects
	}
	b.scrubber = newScrubber(b.namespace, values, manifest, objects)
	b.AddText("versions.txt", fmt.Sprintf("Kubernetes %s\nplugin for %s/%s, with the chart %s\n",
		installation.Cluster.Version.GitVersion, runtime.GOOS, runtime.GOARCH, embeddedChart()))
	if input != nil {
		b.addYAML("values.yaml", values)
		if input.History.Installed() {
			history, err := installation.History(ctx)
			b.Missed("the history", err)
			b.addYAML("history.yaml", history)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		if len(objects[name]) > 0 {
			b.addYAML("objects/"+name+".yaml", objects[name])
		}
	}
	return b
}

func embeddedChart() string {
	charts, err := release.LoadCharts("")
	if err != nil {
		return err.Error()
	}
	return charts.Main.Metadata.Version
}

func (b *Bundle) list(
	ctx context.Context, into map[string][]map[string]any, name, namespace string, options metav1.ListOptions,
) {
	resource, _ := schema.ParseResourceArg(name)
	list, err := b.cluster.Dynamic.Resource(*resource).Namespace(namespace).List(ctx, options)
	if err != nil {
		if !cluster.IsAbsent(err) {
			b.Missed(resource.Resource, err)
		}
		return
	}
	for _, item := range list.Items {
		// Keep who last wrote the object, but drop the long lists of the fields that they own.
		for _, entry := range cluster.Items(item.Object, "metadata", "managedFields") {
			delete(entry, "fieldsV1")
		}
		into[resource.Resource] = append(into[resource.Resource], item.Object)
	}
}

// ownPods keeps the pods of the chart's workloads. The pod of a run belongs to a user, even in this namespace.
func (b *Bundle) ownPods(pods, workloads []map[string]any) (own []map[string]any) {
	for _, object := range pods {
		pod, err := cluster.Decode[corev1.Pod](&unstructured.Unstructured{Object: object})
		if b.Missed("a pod", err); err == nil && slices.ContainsFunc(workloads, func(workload map[string]any) bool {
			selector, _, _ := unstructured.NestedStringMap(workload, "spec", "selector", "matchLabels")
			return len(selector) > 0 && labels.SelectorFromSet(selector).Matches(labels.Set(pod.Labels))
		}) {
			own, b.pods = append(own, object), append(b.pods, *pod)
		}
	}
	return own
}
