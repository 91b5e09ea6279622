// Package recording puts a control plane into the state in which the real
// operator left a cluster, from the recordings in ../shared/operator or from a model of our own.
//
// The operator itself does not run: its Deployments exist, and nothing
// reconciles its resources or serves its finalizers.
package recording

import (
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// Names lists every recording.
var Names = []string{
	"1.22.5/default",
	"1.23.1/basic",
	"1.23.1/default",
	"1.23.1/konflux-prod-2026",
	"1.23.1/lite",
	"1.23.1/okd-homelab-2026",
	"1.23.1/scheduler",
	"1.23.1/scheduler-hub",
	"1.23.1/scheduler-spoke",
	"1.23.1/statefulset",
	"1.23.1/tuned",
	"1.24.0/default",
	"1.24.0/tuned",
}

// Options say how the operator was installed, and what to change in the recording.
type Options struct {
	// OLM adds a Subscription, and a ClusterServiceVersion that owns the operator's Deployments.
	OLM bool
	// Tenants is a number of namespaces to add, set up as the operator sets them up.
	Tenants int
	// Edit sees each recorded object before it is created, and returns false to leave it out.
	Edit func(*unstructured.Unstructured) bool
}

// Source gives the operator's ClusterServiceVersion, and every object that the operator has made.
// Without a ClusterServiceVersion, the objects are the whole install.
type Source func(testing.TB) (csv *unstructured.Unstructured, objects release.Objects)

// Recorded is a recording, such as "1.23.1/default". It skips the test where there is no ../shared.
func Recorded(name string) Source {
	return func(t testing.TB) (*unstructured.Unstructured, release.Objects) {
		version := path.Dir(name)
		objects := slices.Concat(
			Read(t, version+"/operator-crds.yaml"),
			Read(t, name+"/tektonconfig.yaml"),
			Read(t, version+"/default/crds.yaml"),
			Objects(t, name),
		)
		if _, err := testenv.FindShared("operator/" + name + "/prerequisites.yaml"); err == nil {
			objects = append(objects, Read(t, name+"/prerequisites.yaml")...)
		}
		return Read(t, version+"/clusterserviceversion.yaml")[0], withoutUnusedCRDs(objects)
	}
}

// Load creates the objects of a source in a cluster that has the OpenShift APIs.
// When it returns, the garbage collector knows every kind.
func Load(t testing.TB, c *controlplane.Cluster, source Source, options Options) {
	t.Helper()
	Create(t, c.Access, source, options)
	check(t, c.RestartControllers(t.Context()))
}

// Create is Load for any cluster. Its garbage collector learns the new kinds in its own time.
func Create(t testing.TB, access *controlplane.Access, source Source, options Options) {
	t.Helper()
	csv, objects := source(t)
	objects = append(objects, moreTenants(objects, options.Tenants)...)
	if options.Edit != nil {
		objects = slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool { return !options.Edit(o) })
	}
	if csv != nil {
		installOperator(t, access, csv, options.OLM)
	}
	check(t, newLoader(access).load(t.Context(), objects))
}

// Objects returns what the operator made in a recording. Those of the scheduler hold only what differs from the
// default.
func Objects(t testing.TB, name string) []*unstructured.Unstructured {
	t.Helper()
	objects := Read(t, name+"/objects.yaml")
	if !strings.HasPrefix(path.Base(name), "scheduler") {
		return objects
	}
	changed := cluster.KeysOf(objects)
	base := Read(t, path.Dir(name)+"/default/objects.yaml")
	return append(slices.DeleteFunc(base, func(o *unstructured.Unstructured) bool {
		return slices.Contains(changed, cluster.KeyOf(o))
	}), objects...)
}

// Read returns the objects of a file in ../shared/operator.
func Read(t testing.TB, name string) []*unstructured.Unstructured {
	t.Helper()
	return readShared(t, "operator/"+name)
}

func readShared(t testing.TB, name string) []*unstructured.Unstructured {
	t.Helper()
	file, err := os.Open(testenv.Shared(t, name))
	check(t, err)
	defer file.Close()

	var objects []*unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(file); ; {
		object := &unstructured.Unstructured{}
		err := decoder.Decode(object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		check(t, err)
		if len(object.Object) > 0 {
			objects = append(objects, object)
		}
	}
}

// withoutUnusedCRDs fits the CRDs, which were recorded once for each release, to one case.
func withoutUnusedCRDs(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	present := map[string]bool{}
	for _, o := range objects {
		present[o.GetKind()] = true
	}
	return slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool {
		owners := o.GetOwnerReferences()
		return isCRD(o) && len(owners) > 0 && !present[owners[0].Kind]
	})
}

func isCRD(o *unstructured.Unstructured) bool { return o.GetKind() == "CustomResourceDefinition" }

func isWebhookConfiguration(o *unstructured.Unstructured) bool {
	return strings.HasSuffix(o.GetKind(), "WebhookConfiguration")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
