// Package check holds the checks before and after a change. A check is an entry
// of Pre or Post: a description and a function that only reads.
package check

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Subject is what the checks look at.
type Subject struct {
	Cluster *cluster.Client
	Release release.Ref
	History release.History
	// Config and Target are what is to be installed or, after the change, what should be running.
	Config *values.Config
	Target *release.Rendered
	// Objects pairs the target with the cluster, as it was when the checks began.
	Objects []drift.Object
	// Declared are the values of the OpenShiftPipelineConfig, or of the files given to `check`. It is nil for none.
	Declared map[string]any
	// TakeOwnership allows the change to adopt objects that no installer would delete.
	TakeOwnership bool
	// Handover is set by a takeover, and nil for any other change.
	Handover *Handover
	// Catalog is nil where the account may not deal with it, and in a hook.
	Catalog *Catalog

	// These are set for one run of the checks.
	options  Options
	deadline time.Time
}

// Handover is what a takeover does ahead of Helm, and what therefore does not stand in Helm's way.
// A takeover also stops whatever other Tekton runs.
type Handover struct {
	// From are the kinds of installer from which it takes the objects.
	From []owner.Kind
	// Replaces reports whether it deletes an object, for Helm to create it anew.
	Replaces func(drift.Object) bool
	// Copied are the objects that it copies into the release's namespace.
	Copied []cluster.Key
	// Database is the format of the Results volume, if it knows that to be another than the chart's.
	Database string
}

func (s *Subject) values() values.Values { return s.Config.Effective() }

// wanted returns the target's objects of some kinds, with their live state.
func (s *Subject) wanted(kinds ...string) []drift.Object {
	return slices.DeleteFunc(slices.Clone(s.Objects), func(o drift.Object) bool {
		return o.Wanted == nil || !slices.Contains(kinds, o.Wanted.GetKind())
	})
}

// now reads an object of the target afresh. It is nil if it is not there.
func (s *Subject) now(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return s.Cluster.Get(ctx, object.GroupVersionKind(), object.GetNamespace(), object.GetName())
}

func placeOf(object *unstructured.Unstructured) finding.Place {
	return finding.Place{Object: cluster.Ref(object.GetKind(), object)}
}

// Check is one question about the subject.
type Check struct {
	// Name is what --skip takes.
	Name string
	// Description says what holds if it passes.
	Description string
	// Needs are the rights that a hook gets for it. A check that no hook runs has none.
	Needs []Need
	// settles marks a check that fails for a while after any change, and so is repeated.
	settles bool
	run     func(context.Context, *Subject) (finding.List, error)
}

// Pre tells whether a change is safe.
var Pre = []Check{
	{Name: "platform", Description: "The cluster is a supported OKD or OpenShift", run: platform,
		Needs: need(InCluster, "config.openshift.io", get, "clusterversions")},
	{Name: "permissions", Description: "You may make the change", run: permissions},
	{Name: "release", Description: "No other Helm command is at work on the release", run: idle},
	{Name: "owners", Description: "No other installer owns the objects", run: owners,
		Needs: needs(readCRDs, readWorkloads)},
	{Name: "stored-versions", Description: "The CRDs keep every stored version", run: storedVersions,
		Needs: readCRDs},
	{Name: "schemas", Description: "The CRDs keep every field", run: schemas,
		Needs: needs(readCRDs, countObjects())},
	{Name: "immutable", Description: "No immutable field changes", run: immutable,
		Needs: readWorkloads},
	{Name: "references", Description: "What the values name exists", run: references,
		Needs: needs(
			need(InRelease, "", get, "configmaps", "persistentvolumeclaims"),
			need(InCluster, "scheduling.k8s.io", get, "priorityclasses"),
			need(InCluster, "node.k8s.io", get, "runtimeclasses"),
			need(InCluster, "storage.k8s.io", get, "storageclasses"))},
	{Name: "storage", Description: "New claims can get a volume", run: storage,
		Needs: needs(
			need(InRelease, "", get, "persistentvolumeclaims"),
			need(InCluster, "storage.k8s.io", list, "storageclasses"),
			need(InCluster, "", list, "persistentvolumes"))},
	{Name: "database", Description: "PostgreSQL can open its volume", run: database,
		Needs: needs(readWorkloads, need(InRelease, "", get, "persistentvolumeclaims"))},
	{Name: "scc", Description: "The SCCs exist and are within the limit", run: constraints,
		Needs: needs(listNamespaces, need(InCluster, "security.openshift.io", list, "securitycontextconstraints"))},
	{Name: "finalizers", Description: "No finalizer loses its controller", run: finalizers,
		Needs: needs(readWorkloads, countObjects())},
	{Name: "dry-run", Description: "The API server accepts every object", run: dryRun},
}

// Post tells whether what runs is healthy.
var Post = []Check{
	{Name: "crds", Description: "The CRDs are established", settles: true, run: established,
		Needs: readCRDs},
	{Name: "workloads", Description: "The workloads are rolled out", settles: true, run: workloads,
		Needs: needs(readWorkloads, readPods)},
	{Name: "webhooks", Description: "The webhooks accept a good object and refuse a bad one", settles: true, run: webhooks,
		Needs: needs(probeTasks,
			need(InRelease, "triggers.tekton.dev", create, "triggerbindings"),
			need(InDefault, "pipelinesascode.tekton.dev", create, "repositories"))},
	{Name: "conversion", Description: "A v1beta1 Task converts", settles: true, run: conversion,
		Needs: probeTasks},
	{Name: "owner-references", Description: "The API server lets runs own their pods", settles: true, run: ownerReferences,
		Needs: probeTasks},
	{Name: "interceptors", Description: "The interceptors have published their CA", settles: true, run: interceptors,
		Needs: need(InCluster, "triggers.tekton.dev", get, "clusterinterceptors")},
	{Name: "listeners", Description: "Every EventListener has a ready pod", run: listeners,
		Needs: readWorkloads},
	{Name: "ownership", Description: "The CRDs have one owner and match their controllers", run: ownership,
		Needs: needs(readCRDs, readWorkloads,
			need(InRelease, "", get, "services"),
			need(InRelease, "discovery.k8s.io", list, "endpointslices"))},
	{Name: "operator", Description: "No operator has come back", run: operatorBack,
		Needs: needs(readWorkloads, need(InCluster, "", get, "namespaces"))},
	{Name: "drift", Description: "The configuration, the release and the cluster agree", run: drifted},
	{Name: "catalog", Description: "The catalog's Tasks and templates are as released", run: catalog},
	{Name: "platform-drift", Description: "The values have the cluster's proxy and TLS profile", run: platformDrift,
		Needs: need(InCluster, "config.openshift.io", get, "proxies", "apiservers")},
	{Name: "agent", Description: "The agent runs, or a note says what needs it", run: agent},
}

// Select returns the checks after a change that have these names.
func Select(names ...string) []Check {
	return slices.DeleteFunc(slices.Clone(Post), func(c Check) bool { return !slices.Contains(names, c.Name) })
}

// Starting returns for how much longer an install or upgrade may be expected to take. It is 0 for one that is older.
func (s *Subject) Starting(ctx context.Context) time.Duration {
	const patience = 5 * time.Minute
	began := s.History.Last().Created
	if wanted := s.Target.Objects.Find("Deployment", pipelinesWebhook); began.IsZero() && wanted != nil {
		// Under Argo CD there is no revision. The checks report a failure to read.
		if live, _ := s.now(ctx, wanted); live != nil {
			began = live.GetCreationTimestamp().Time
		}
	}
	return min(max(time.Until(began.Add(patience)), 0), patience)
}

// Names returns the name of every check.
func Names() (names []string) {
	for _, check := range slices.Concat(Pre, Post, []Check{Pipeline}) {
		names = append(names, check.Name)
	}
	return names
}
