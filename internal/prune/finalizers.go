package prune

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// finalizerPatience is how long Await waits without any run disappearing. Results and Chains remove their finalizer
// within a second or two.
const finalizerPatience = 5 * time.Second

// Await returns those of the deleted runs that are really gone, and a finding for each namespace where
// finalizers hold some.
func (p *Pruner) Await(ctx context.Context, deleted []*Run) (gone []*Run, findings finding.List, err error) {
	held := slices.DeleteFunc(slices.Clone(deleted), func(run *Run) bool { return !run.hasFinalizers })
	var finalizers map[types.UID][]string
	for len(held) > 0 && err == nil {
		before := len(held)
		err = cluster.Poll(ctx, time.Second, finalizerPatience, func(ctx context.Context) (done bool, err error) {
			if finalizers, err = p.finalizers(ctx, held); err == nil {
				held = slices.DeleteFunc(held, func(run *Run) bool { return finalizers[run.uid] == nil })
			}
			return len(held) < before, err
		})
	}
	if errors.Is(err, cluster.ErrTimeout) {
		err = nil
	}
	stays, counts, holders := map[*Run]bool{}, map[string]int{}, map[string][]string{}
	for _, run := range held {
		stays[run] = true
		counts[run.Namespace]++
		holders[run.Namespace] = append(holders[run.Namespace], finalizers[run.uid]...)
	}
	for _, namespace := range slices.Sorted(maps.Keys(counts)) {
		slices.Sort(holders[namespace])
		findings.Add(codeHeld.At(finding.Place{Object: "Namespace/" + namespace},
			fmt.Sprintf("%d runs are marked for deletion, and still held by the finalizer %s",
				counts[namespace], strings.Join(slices.Compact(holders[namespace]), ", ")),
			"They disappear when the finalizer's controller removes it. Check that it is running: `helm osp check` "+
				"does so for Results and Chains."))
	}
	return slices.DeleteFunc(slices.Clone(deleted), func(run *Run) bool { return stays[run] }), findings, err
}

// finalizers returns those of every run that is being deleted in the namespaces of the given ones.
func (p *Pruner) finalizers(ctx context.Context, runs []*Run) (map[types.UID][]string, error) {
	found, listed := map[types.UID][]string{}, map[[2]string]bool{}
	for _, run := range runs {
		if list := [2]string{run.Namespace, run.Kind.resource()}; !listed[list] {
			listed[list] = true
			if err := p.list(ctx, run.Namespace, run.Kind.resource(), metadataOnly, func(i *item) {
				if !i.Metadata.DeletionTimestamp.IsZero() {
					found[i.Metadata.UID] = i.Metadata.Finalizers
				}
			}); err != nil {
				return nil, err
			}
		}
	}
	return found, nil
}
