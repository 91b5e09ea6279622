package check

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// abandonedAfter is three times as long as Helm waits by default.
const abandonedAfter = 15 * time.Minute

// releaseNotBusy fails while plain Helm is changing a release. It ignores a pending revision that the plugin created,
// because the lock shows whether that command is still running.
func releaseNotBusy(_ context.Context, in *Input) (findings finding.List, _ error) {
	newest := []release.Revision{in.History.Last()}
	if in.Catalog != nil {
		newest = append(newest, in.Catalog.History.Last())
	}
	for _, last := range newest {
		if last.Busy() && !last.ByPlugin && time.Since(last.Created) < abandonedAfter {
			findings.Add(releaseBusy.At(finding.Place{Object: "Secret/" + in.Release.Namespace + "/" + last.Secret},
				fmt.Sprintf("revision %d is %s", last.Number, last.Status),
				"Wait until Helm has ended. If it was killed, add --skip release."))
		}
	}
	return findings, nil
}

func runningOperator(ctx context.Context, in *Input) (finding.List, error) {
	operator, err := owner.RunningOperator(ctx, in.Cluster)
	return OperatorFinding(operator), err
}

// OperatorFinding reports an operator that runs. It is empty for nil.
func OperatorFinding(operator *owner.Workload) finding.List {
	if operator == nil {
		return nil
	}
	return finding.List{OperatorRunning.At(finding.Place{Object: operator.String()},
		"the Tekton operator runs, and would overwrite this release", owner.Owner{Kind: owner.Operator}.Remedy())}
}

// operatorBack finds an operator that has been installed over the release, and the owner reference that it puts on
// the namespace within a minute.
func operatorBack(ctx context.Context, in *Input) (finding.List, error) {
	findings, err := runningOperator(ctx, in)
	if err != nil {
		return nil, err
	}
	namespace, err := in.Cluster.Lookup(ctx, namespaces, "", in.Release.Namespace)
	if cluster.IsDenied(err) {
		return findings, skipped("you may not read the namespace")
	}
	if namespace != nil && slices.ContainsFunc(namespace.GetOwnerReferences(), owner.IsOperator) {
		findings.Add(operatorOwnsNamespace.At(placeOf(namespace),
			"the operator's TektonConfig owns it, so deleting the TektonConfig would delete it",
			"Neither delete the TektonConfig nor remove its finalizer. Run `helm osp migrate --apply`, and then `--cleanup`."))
	}
	return findings, err
}

func owners(ctx context.Context, in *Input) (findings finding.List, err error) {
	if in.Handover == nil {
		if findings, err = runningOperator(ctx, in); err != nil {
			return nil, err
		}
		if others, err := owner.OtherTekton(ctx, in.Cluster, in.Release, in.Objects); err != nil || others != nil {
			return append(findings, others...), err
		}
	}
	var foreign []owner.Owner
	owned := map[owner.Owner][]drift.Object{}
	for _, object := range in.Objects {
		// Helm leaves the operator's CRD as it is, and the release only needs it to exist.
		if object.Wanted == nil || object.Live == nil || object.Live.GetName() == owner.ResultsCRD {
			continue
		}
		if object.Live.GetKind() == "CustomResourceDefinition" && object.Live.GetDeletionTimestamp() != nil {
			findings.Add(owner.TerminatingCRD(object.Live.GetName()))
		}
		if o, blocks := in.blockingOwner(object); blocks {
			if owned[o] = append(owned[o], object); len(owned[o]) == 1 {
				foreign = append(foreign, o)
			}
		}
	}
	for _, o := range foreign {
		cause := "it belongs to " + strings.Replace(o.String(), string(owner.None), "no installer", 1)
		if more := len(owned[o]) - 1; more > 0 {
			cause += fmt.Sprintf(", as do %d more objects of the chart", more)
		}
		findings.Add(foreignOwner.At(placeOf(owned[o][0].Live), cause, o.Remedy()))
	}
	return findings, nil
}

func (in *Input) blockingOwner(object drift.Object) (owner.Owner, bool) {
	for _, o := range owner.Of(object.Live, in.Release) {
		if in.Handover != nil && slices.Contains(in.Handover.From, o.Kind) {
			continue
		}
		switch o.Kind {
		case owner.ThisRelease:
		case owner.Operator:
			return owner.Owner{Kind: o.Kind}, true
		case owner.None, owner.ArgoCD, owner.Flux:
			// Helm never adopts the CRDs of crds/, and writes to an object of its last manifest whatever its
			// annotations say.
			known := in.Target.CRDs.Find(object.Live.GetKind(), object.Live.GetName()) != nil ||
				object.Applied != nil && o.Kind == owner.None
			if !known && !in.TakeOwnership && release.RefOf(object.Live) != in.Release {
				return o, true
			}
		default:
			return o, true
		}
	}
	return owner.Owner{}, false
}

func ownership(ctx context.Context, in *Input) (finding.List, error) {
	crds, err := owner.Survey(ctx, in.Cluster, in.Release)
	if err != nil {
		return nil, err
	}
	return owner.Conflicts(ctx, in.Cluster, crds)
}
