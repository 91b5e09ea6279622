// Package check holds the checks before and after a change. A check is an entry
// of Pre or Post: a description and a function that only reads.
package check

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func placeOf(object *unstructured.Unstructured) finding.Place {
	return finding.Place{Object: cluster.Ref(object.GetKind(), object)}
}

// Check is one question about the input.
type Check struct {
	// Name is what --skip takes.
	Name string
	// Description says what holds if it passes.
	Description string
	// Failure is shown in place of the description if the check fails or warns.
	Failure string
	// Needs are the permissions that a hook gets for it. A check that no hook runs has none.
	Needs []Need
	// settles is set for a check that fails for a while after any change, and so is repeated.
	settles bool
	run     func(context.Context, *Input) (finding.List, error)
}

// Pre tells whether a change is safe.
var Pre = []Check{
	{Name: "platform", run: platform,
		Description: "The cluster is a supported OKD or OpenShift",
		Failure:     "The cluster is not a supported platform for these values",
		Needs:       need(InCluster, "config.openshift.io", get, "clusterversions")},
	{Name: "permissions", run: permissions,
		Description: "You may make the change",
		Failure:     "You lack a permission that the change needs"},
	{Name: "release", run: releaseNotBusy,
		Description: "No other Helm command is changing the release",
		Failure:     "Another Helm command is changing the release"},
	{Name: "owners", run: owners,
		Description: "No other installer owns the objects",
		Failure:     "Another installer is in the way",
		Needs:       needs(readCRDs, readWorkloads)},
	{Name: "stored-versions", run: storedVersions,
		Description: "The CRDs keep every stored version",
		Failure:     "A CRD would lose a stored version",
		Needs:       readCRDs},
	{Name: "schemas", run: schemas,
		Description: "The CRDs keep every field",
		Failure:     "A CRD would lose a field",
		Needs:       needs(readCRDs, countObjects())},
	{Name: "immutable", run: immutable,
		Description: "No immutable field changes",
		Failure:     "An immutable field would change",
		Needs:       readWorkloads},
	{Name: "references", run: references,
		Description: "The objects that the values refer to exist",
		Failure:     "An object that the values refer to is missing",
		Needs: needs(
			need(InRelease, "", get, "configmaps", "persistentvolumeclaims"),
			need(InCluster, "scheduling.k8s.io", get, "priorityclasses"),
			need(InCluster, "node.k8s.io", get, "runtimeclasses"),
			need(InCluster, "storage.k8s.io", get, "storageclasses"))},
	{Name: "storage", run: storage,
		Description: "New PersistentVolumeClaims can get a volume",
		Failure:     "A new PersistentVolumeClaim would get no volume",
		Needs: needs(
			need(InRelease, "", get, "persistentvolumeclaims"),
			need(InCluster, "storage.k8s.io", list, "storageclasses"),
			need(InCluster, "", list, "persistentvolumes"))},
	{Name: "database", run: database,
		Description: "PostgreSQL can open its volume",
		Failure:     "PostgreSQL could not open its volume",
		Needs:       needs(readWorkloads, need(InRelease, "", get, "persistentvolumeclaims"))},
	{Name: "scc", run: constraints,
		Description: "The SCCs exist and are within the limit",
		Failure:     "An SCC is missing or exceeds the limit",
		Needs:       needs(listNamespaces, need(InCluster, "security.openshift.io", list, "securitycontextconstraints"))},
	{Name: "finalizers", run: finalizers,
		Description: "No finalizer loses its controller",
		Failure:     "A finalizer would lose its controller",
		Needs:       needs(readWorkloads, countObjects())},
	{Name: "kueue", run: kueueFits,
		Description: "Kueue is ready for the scheduler, and no other scheduler runs",
		Failure:     "Kueue is not ready for the scheduler, or another scheduler runs",
		Needs: needs(readCRDs, readWorkloads, readQueues,
			need(InCluster, "admissionregistration.k8s.io", list, "mutatingwebhookconfigurations"))},
	{Name: "queued-runs", run: queuedRuns,
		Description: "No queued run loses its scheduler",
		Failure:     "A queued run would lose its scheduler",
		Needs:       needs(readWorkloads, countObjects())},
	{Name: "dry-run", run: dryRun,
		Description: "The API server accepts every object",
		Failure:     "The API server does not accept an object"},
}

// Post tells whether what runs is healthy.
var Post = []Check{
	{Name: "crds", settles: true, run: established,
		Description: "The CRDs are established",
		Failure:     "A CRD is not established",
		Needs:       readCRDs},
	{Name: "workloads", settles: true, run: workloads,
		Description: "The workloads are rolled out",
		Failure:     "A workload is not rolled out",
		Needs:       needs(readWorkloads, readPods)},
	{Name: "webhooks", settles: true, run: webhooks,
		Description: "The webhooks accept a good object and refuse a bad one",
		Failure:     "A webhook does not work",
		Needs: needs(probeTasks,
			need(InRelease, "triggers.tekton.dev", create, "triggerbindings"),
			need(InDefault, "pipelinesascode.tekton.dev", create, "repositories"))},
	{Name: "conversion", settles: true, run: conversion,
		Description: "A v1beta1 Task converts",
		Failure:     "A v1beta1 Task does not convert",
		Needs:       probeTasks},
	{Name: "owner-references", settles: true, run: ownerReferences,
		Description: "The API server lets runs own their pods",
		Failure:     "The API server does not let runs own their pods yet",
		Needs:       probeTasks},
	{Name: "interceptors", settles: true, run: interceptors,
		Description: "The interceptors have published their CA",
		Failure:     "An interceptor has not published its CA",
		Needs:       need(InCluster, "triggers.tekton.dev", get, "clusterinterceptors")},
	{Name: "queue", settles: true, run: queueWorks,
		Description: "The scheduler holds a new run back, and its queue is active",
		Failure:     "The scheduler's webhook does not work for every run, or its queue is not active",
		Needs:       needs(readQueues, need(InRelease, "tekton.dev", create, "pipelineruns"))},
	{Name: "listeners", run: listeners,
		Description: "Every EventListener has a ready pod",
		Failure:     "An EventListener has no ready pod",
		Needs:       readWorkloads},
	{Name: "ownership", run: ownership,
		Description: "The CRDs have one owner and match their controllers",
		Failure:     "The CRDs have conflicting owners or do not match their controllers",
		Needs: needs(readCRDs, readWorkloads,
			need(InRelease, "", get, "services"),
			need(InRelease, "discovery.k8s.io", list, "endpointslices"))},
	{Name: "operator", run: operatorBack,
		Description: "No operator has come back",
		Failure:     "The operator has come back",
		Needs:       needs(readWorkloads, need(InCluster, "", get, "namespaces"))},
	{Name: "drift", run: drifted,
		Description: "The configuration, the release and the cluster agree",
		Failure:     "The configuration, the release and the cluster differ"},
	{Name: "catalog", run: catalog,
		Description: "The catalog's Tasks and templates match its release",
		Failure:     "The catalog's Tasks or templates differ from its release"},
	{Name: "platform-drift", run: platformDrift,
		Description: "The values have the cluster's proxy and TLS profile",
		Failure:     "The values do not have the cluster's proxy or TLS profile",
		Needs:       need(InCluster, "config.openshift.io", get, "proxies", "apiservers")},
	{Name: "agent", run: agent,
		Description: "The agent runs, or a note says what needs it",
		Failure:     "The agent does not run"},
}

// Select returns the checks after a change that have these names.
func Select(names ...string) []Check {
	return slices.DeleteFunc(slices.Clone(Post), func(c Check) bool { return !slices.Contains(names, c.Name) })
}

// Names returns the name of every check.
func Names() (names []string) {
	for _, check := range slices.Concat(Pre, Post, []Check{Pipeline}) {
		names = append(names, check.Name)
	}
	return names
}
