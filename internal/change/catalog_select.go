package change

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// catalogRules are what decides which of the chart's objects the catalog's release gets.
type catalogRules struct {
	release release.Ref
	// version is the version of OpenShift Pipelines.
	version string
	// absent are the namespaces that the cluster lacks.
	absent []string
}

// selectCatalog removes the objects that the release must leave alone, and says why.
func selectCatalog(objects []drift.Object, rules catalogRules) (selected []drift.Object, findings finding.List) {
	older := 0
	for _, o := range objects {
		switch {
		case o.Wanted == nil:
		case slices.Contains(rules.absent, o.Wanted.GetNamespace()):
			o.Wanted = nil
		case o.Live == nil || release.RefOf(o.Live) == rules.release:
		case !leftByOperator(o.Live):
			findings.Add(check.OwnObjectKept(o))
			o.Wanted = nil
		case isOlderVersioned(o.Live, rules.version):
			older++
			o.Wanted = nil
		}
		if o.Wanted != nil || o.Applied != nil {
			selected = append(selected, o)
		}
	}
	if older > 0 {
		findings.Add(catalogLeftOut.At(finding.Place{Path: "catalog"},
			fmt.Sprintf("%d of the operator's Tasks and StepActions of an earlier version stay as they are, for the "+
				"Pipelines that name that version", older),
			"To get the catalog's instead, delete them and run `helm osp apply`."))
	}
	for _, name := range rules.absent {
		findings.Add(catalogLeftOut.At(finding.Place{Object: "Namespace/" + name},
			"it does not exist, so the templates that belong there are left out",
			"Create it and run `helm osp apply`."))
	}
	return selected, findings
}

// inventoryKey names the ConfigMap that lists the objects of a revision, one on each line, as
// APIVERSION KIND NAMESPACE NAME. Under plain Helm, the chart refuses to upgrade while a user holds a listed name.
const inventoryKey = "ConfigMap/" + release.CatalogName

// trimInventory removes from that list, in place, every entry that is not among the objects.
func trimInventory(objects release.Objects) {
	inventory := objects.Find("ConfigMap", release.CatalogName)
	if inventory == nil {
		return
	}
	lines := slices.DeleteFunc(strings.Split(cluster.Text(inventory, "data", "objects"), "\n"), func(line string) bool {
		words := strings.Fields(line)
		return len(words) == 4 && objects.Find(words[1], words[3]) == nil
	})
	// This cannot fail, because the field was just read from there.
	_ = unstructured.SetNestedField(inventory.Object, strings.Join(lines, "\n"), "data", "objects")
}

// leftByOperator reports whether an object is the operator's work and nobody else's. People copy the
// operator's Tasks from other clusters, annotations and all, and edit them once the operator is gone.
func leftByOperator(object *unstructured.Unstructured) bool {
	_, byGitOps := owner.GitOps(object)
	marked := object.GetAnnotations()["operator.tekton.dev/last-applied-hash"] != "" ||
		slices.ContainsFunc(object.GetOwnerReferences(), owner.IsOperator)
	return marked && release.RefOf(object).Name == "" && !byGitOps &&
		!slices.ContainsFunc(object.GetManagedFields(), wroteContentByHand)
}

var (
	// The web console writes under its browser's name.
	personsTool  = regexp.MustCompile(`^(kubectl.*|oc(-.*|\.exe)?|tkn|Mozilla|OpenAPI-Generator|Terraform)$`)
	contentField = regexp.MustCompile(`"f:(spec|data|rules|subjects)"`)
)

func wroteContentByHand(entry metav1.ManagedFieldsEntry) bool {
	return personsTool.MatchString(entry.Manager) && entry.FieldsV1 != nil &&
		contentField.Match(entry.FieldsV1.GetRawBytes())
}

var versionedName = regexp.MustCompile(`-(\d+-\d+)-0$`)

// isOlderVersioned reports whether a name such as git-clone-1-22-0 belongs to an earlier minor version than the one
// being installed.
func isOlderVersioned(object *unstructured.Unstructured, version string) bool {
	parts := versionedName.FindStringSubmatch(object.GetName())
	return parts != nil && semver.Compare("v"+strings.Replace(parts[1], "-", ".", 1), semver.MajorMinor("v"+version)) < 0
}
