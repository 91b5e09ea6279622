// Package takeover moves a running Tekton from its installer to the Helm release, and back.
//
// Removing Tekton by its installer deletes every CRD, run, volume and key. So the installer is
// stopped first, its hold on each object is released, and only then does Helm adopt them. Each
// step can be repeated, and records in a journal what it is about to change. installer.go says
// what differs between the operator and plain manifests.
package takeover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Takeover is one cluster, and how to treat it.
type Takeover struct {
	Installation *change.Installation
	Options      change.Options
	Charts       release.Charts
	// Sets are applied after the conversion.
	Sets         values.Sets
	KeepImages   bool
	WithoutAgent bool
	// UploadAgent pushes the image that Sets name, if it is this plugin's to push.
	UploadAgent func(context.Context) error
	// Confirm returns nil if the user agrees. It is asked before the first write.
	Confirm func(question string) error
}

// Outcome is what came of a command that writes.
type Outcome struct {
	Findings finding.List
	Checks   []report.Check
	Summary  string
	// Began is false if the command ended before it could have written anything.
	Began bool
}

// run is what the steps of one command work with, while it holds the lock. Each step is a function, and
// procedures.go lists them in order.
type run struct {
	installation *change.Installation
	editor       *cluster.Editor
	options      change.Options
	charts       release.Charts

	// journal and procedure are zero until a new takeover has begun.
	journal   *journal
	procedure procedure
	findings  finding.List
	// installed is the plan of the release, once that is installed.
	installed *change.Plan
}

// step is one part of a command. The journal stores its name, so the name must never change.
type step struct {
	name, title string
	do          func(context.Context, *run) error
}

func (r *run) steps(ctx context.Context, steps []step) error {
	for i, s := range steps {
		if r.journal.isDone(s.name) {
			continue
		}
		r.options.Progress.Step("[%d/%d] %s", i+1, len(steps), s.title)
		if err := s.do(ctx, r); err != nil {
			return err
		}
		if err := r.journal.finish(ctx, s.name); err != nil {
			return err
		}
	}
	return nil
}

// locked runs work under the cluster's lock, with the journal as it is then. seen is the journal that the decision
// rested on.
func (t *Takeover) locked(
	ctx context.Context, command string, seen *journal, work func(context.Context, *run) error,
) (finding.List, error) {
	ctx, unlock, err := t.Installation.Cluster.Lock(ctx,
		cluster.LockOptions{Command: "helm osp migrate " + command, Waiting: change.Waiting(t.Options.Progress)})
	if err != nil {
		return nil, err
	}
	defer unlock()
	r := &run{installation: t.Installation, editor: t.objects(), options: t.Options, charts: t.Charts}
	if r.journal, err = t.readJournal(ctx); err != nil {
		return nil, err
	}
	if (r.journal == nil) != (seen == nil) || seen != nil && seen.Phase != r.journal.Phase {
		return nil,
			fmt.Errorf("another takeover command has run in the meantime, so nothing was done: run `helm osp migrate %s` again",
				command)
	}
	if r.journal != nil {
		r.procedure = t.installerOf(r.journal).procedure()
	}
	if err := work(ctx, r); errors.As(err, new(finding.Refusal)) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w\nNothing is lost. `helm osp migrate %s` goes on from here", cluster.Explain(err), command)
	}
	return r.findings, nil
}

func (t *Takeover) objects() *cluster.Editor {
	// --timeout=0 must not fail a wait that has to happen.
	timeout := cmp.Or(max(t.Options.Checks.Wait, 0), time.Minute)
	return &cluster.Editor{Client: t.Installation.Cluster, Timeout: timeout, Status: t.Options.Progress.Status}
}
