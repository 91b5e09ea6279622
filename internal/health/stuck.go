package health

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Diagnosis explains why runs make no progress.
type Diagnosis struct {
	// Namespace is the install namespace.
	Namespace string
	// Annotated says whether Results annotates the runs that it has stored.
	Annotated bool
	// Lookup returns an object, or nil. It is cluster.Client.Lookup, except in tests.
	Lookup func(
		ctx context.Context, resource schema.GroupVersionResource, namespace, name string,
	) (*unstructured.Unstructured, error)
}

// group is the runs of one namespace with one fault.
type group struct {
	kind      finding.Kind
	namespace string
}

// Findings returns one finding for each fault in each namespace.
func (d Diagnosis) Findings(ctx context.Context, runs []*Runs) finding.List {
	all, now := newSightings(), time.Now()
	for _, some := range runs {
		some.addTo(all, now)
	}
	return d.explain(ctx, all, now)
}

func (d Diagnosis) explain(ctx context.Context, all sightings, now time.Time) (findings finding.List) {
	objects := objects{lookup: d.Lookup, known: map[objectKey]objectState{}}
	groups := map[group][]*run{}
	for _, r := range all.runs {
		namespace := r.Metadata.Namespace
		kind, faulty := r.fault(now)
		switch {
		case !faulty:
			if d.Annotated && r.awaitsResults(now) && now.Sub(r.Status.CompletionTime) > storePatience {
				groups[group{kind: runsNotStored}] = append(groups[group{kind: runsNotStored}], r)
			}
			continue
		case kind == runsNotStarted:
			namespace = "" // The cause is the same everywhere.
		case kind == runFinalizerHeld:
		case r.finished() && (!all.succeeded[namespace].Before(r.Status.CompletionTime) || objects.hasAppeared(ctx, r)):
			continue
		// A claim that waits for its first consumer is unbound too while the nodes are full.
		case kind == runUnschedulable && r.outcome().Reason == "Pending" && objects.unboundClaim(ctx, r) != "":
			kind = runClaimUnbound
		}
		groups[group{kind, namespace}] = append(groups[group{kind, namespace}], r)
	}
	for _, g := range slices.SortedFunc(maps.Keys(groups), func(a, b group) int {
		return cmp.Or(cmp.Compare(a.kind.Code, b.kind.Code), cmp.Compare(a.namespace, b.namespace))
	}) {
		oldest := slices.MinFunc(groups[g], byAge)
		cause, remedy := d.words(ctx, g.kind, oldest, objects)
		if more := len(groups[g]) - 1; more > 0 {
			cause += fmt.Sprintf(" (and %d more like it)", more)
		}
		findings.Add(g.kind.At(finding.Place{
			Object: oldest.Kind + "/" + oldest.Metadata.Namespace + "/" + oldest.Metadata.Name,
		}, cause, remedy))
	}
	return findings
}

func (d Diagnosis) words(ctx context.Context, kind finding.Kind, r *run, objects objects) (cause, remedy string) {
	// Users control part of this text, so limit its length.
	cause = fmt.Sprintf("%.400s", strings.Join(strings.Fields(r.outcome().Message), " "))
	oc, missing := "oc -n "+r.Metadata.Namespace, missingObject.FindStringSubmatch(r.outcome().Message)
	const again = " Then start the run again."
	switch kind {
	case runsNotStarted:
		return "no controller has started it",
			fmt.Sprintf("Fix the other errors first. If there are none, restart the controller:\noc -n %s rollout "+
				"restart deployment,statefulset -l "+
				"app.kubernetes.io/name=controller,app.kubernetes.io/part-of=tekton-pipelines", d.Namespace)
	case runsNotStored:
		return "it has ended, and Results has not stored it",
			fmt.Sprintf("Fix the other errors first. The watcher's log has the details:\noc -n %s logs -l "+
				"app=tekton-results-watcher", d.Namespace)
	case runFinalizerHeld:
		return "it was deleted, and is held by " + strings.Join(r.Metadata.Finalizers, ", "),
			"Check that the finalizer's controller is running. To delete the run anyway, without storing or " +
				"signing it:\n" +
				fmt.Sprintf(`%s patch %s %s --type=merge -p '{"metadata":{"finalizers":null}}'`, oc,
					strings.ToLower(r.Kind), r.Metadata.Name)
	case runQuotaExceeded:
		return cause, fmt.Sprintf("Raise the quota that `%s describe resourcequota` shows, or wait for other runs to "+
			"finish. The run then continues.", oc)
	case runClaimUnbound:
		claim := objects.unboundClaim(ctx, r)
		return fmt.Sprintf("its PersistentVolumeClaim %s has no volume: %s", claim, cause),
			fmt.Sprintf("Create the PersistentVolumeClaim, or the StorageClass that it waits for (see `%s describe "+
				"pvc %s`). The run then continues.", oc, claim)
	case runUnschedulable:
		return cause, "Add a node, or lower the run's resource requests, or relax its node selector and affinity."
	case runImagePullFailed:
		return cause, "Correct the image's name, or link a pull Secret to the run's ServiceAccount." + again
	case runAccountMissing:
		if missing[2] == "pipeline" {
			return cause, "Set up the namespace, which the agent would do automatically, and start the run " +
				"again:\nhelm osp tenants sync --namespaces " + r.Metadata.Namespace
		}
		return cause, fmt.Sprintf("Create the ServiceAccount, and start the run again:\n%s create serviceaccount %s",
			oc, missing[2])
	case runTaskMissing:
		if !r.finished() {
			return "it waits for a resolver",
				"Check that tekton-pipelines-remote-resolvers is running, and can reach what the run refers to."
		}
		return cause, "Create the Task or Pipeline, or correct the reference. `helm osp apply` restores the " +
			"catalog's Tasks." + again
	}
	return cause, "Change what the message names: the run, the namespace's SCC or the admission policy." + again
}

// objects reads each object that runs depend on once.
type objects struct {
	lookup func(context.Context, schema.GroupVersionResource, string, string) (*unstructured.Unstructured, error)
	known  map[objectKey]objectState
}

type objectKey struct{ resource, namespace, name string }

// objectState is all false for an object that could not be read, which then changes no diagnosis.
type objectState struct{ exists, unbound bool }

func (o objects) state(ctx context.Context, key objectKey) objectState {
	state, known := o.known[key]
	if !known {
		resource := schema.GroupVersionResource{Version: "v1", Resource: key.resource}
		if key.resource == "tasks" || key.resource == "pipelines" {
			resource.Group = "tekton.dev"
		}
		if object, err := o.lookup(ctx, resource, key.namespace, key.name); err == nil {
			state = objectState{object != nil, object == nil || cluster.Text(object, "status", "phase") != "Bound"}
		}
		o.known[key] = state
	}
	return state
}

// hasAppeared reports whether a run failed because of a missing object that now exists.
func (o objects) hasAppeared(ctx context.Context, r *run) bool {
	missing := missingObject.FindStringSubmatch(r.outcome().Message)
	return missing != nil && o.state(ctx, objectKey{missing[1] + "s", r.Metadata.Namespace, missing[2]}).exists
}

// unboundClaim reads the PersistentVolumeClaims themselves, because with an affinity assistant the run's message
// blames the assistant instead.
func (o objects) unboundClaim(ctx context.Context, r *run) string {
	for _, workspace := range r.Spec.Workspaces {
		name := workspace.PersistentVolumeClaim.ClaimName
		if name != "" && o.state(ctx, objectKey{"persistentvolumeclaims", r.Metadata.Namespace, name}).unbound {
			return name
		}
	}
	return ""
}
