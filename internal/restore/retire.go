package restore

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// A takeover keeps a database whose volume the chart's PostgreSQL cannot open. Here it makes way for the chart's,
// into which the dump then goes. Its volume is retained.

func (p *Plan) keptDatabase() (statefulSet, claim cluster.Key) {
	return cluster.Key{Group: "apps", Kind: "StatefulSet", Namespace: p.Namespace, Name: component.Postgres},
		cluster.Key{Kind: "PersistentVolumeClaim", Namespace: p.Namespace, Name: check.DatabaseClaim}
}

func (p *Plan) planRetirement(ctx context.Context, live *values.Config) error {
	config, findings := postgres.WithOwnDatabase(live).With(p.restore.Sets)
	if config == nil {
		return finding.Refuse(findings...)
	}
	if err := errors.Join(p.checkRetirement(ctx), p.checkUser(ctx, config)); err != nil {
		return err
	}
	p.retires = true
	return p.planInstall(ctx, p.restore.withRoomForDump(config), findings, "database", "immutable", "dry-run")
}

func (p *Plan) refuseRetirement(cause, remedy string) error {
	statefulSet, _ := p.keptDatabase()
	return finding.Refuse(databaseNotReplaced.At(finding.Place{Object: statefulSet.String()}, cause, remedy))
}

// checkRetirement makes sure that the backup has every record of the kept database.
func (p *Plan) checkRetirement(ctx context.Context) error {
	r := p.restore
	backUpAgain := fmt.Sprintf("Stop the writes with `oc -n %s scale deployment tekton-results-watcher --replicas=0`, "+
		"make a new backup, and restore that. The restore starts the watcher again.", p.Namespace)
	statefulSet, _ := p.keptDatabase()
	journal, journalErr := r.editor().
		Get(ctx, cluster.Key{Kind: "Secret", Namespace: p.Namespace, Name: source.JournalName})
	running, runningErr := r.editor().Get(ctx, statefulSet)
	dump := r.Archive.Summary.Database
	switch err := errors.Join(journalErr, runningErr); {
	case err != nil:
		return err
	case journal != nil:
		return p.refuseRetirement("`migrate --undo` would need this database", "Run `helm osp migrate --cleanup` first.")
	case dump == nil:
		return p.refuseRetirement("the backup has no dump of this database", backUpAgain)
	case running == nil: // An earlier restore was cut short.
		return nil
	}
	database, err := postgres.Find(ctx, r.Installation.Cluster, p.Namespace)
	if err != nil {
		return fmt.Errorf("comparing the database with the backup: %w", err)
	}
	state, err := database.State(ctx)
	if err == nil && (state.Records != dump.Records || state.LastChange != dump.LastChange) {
		return p.refuseRetirement("it has changed since the backup was made", backUpAgain)
	}
	return err
}

// checkUser refuses the user of Tekton's own manifests, which the chart's image reserves for itself.
func (p *Plan) checkUser(ctx context.Context, config *values.Config) error {
	user, err := postgres.LoginOf(config.Effective()).User(ctx, p.restore.Installation.Cluster, p.Namespace)
	if user != "postgres" {
		return err
	}
	return p.refuseRetirement("its user is postgres, which the chart's image cannot create",
		"Create a Secret with another POSTGRES_USER and a POSTGRES_PASSWORD, and add "+
			"--set results.database.credentialsSecret.name=NAME.")
}

func (p *Plan) retireDatabase(ctx context.Context) error {
	r := p.restore
	ctx, unlock, err := r.Installation.Cluster.Lock(ctx,
		cluster.LockOptions{Command: "helm osp restore", Waiting: change.Waiting(r.Options.Progress)})
	if err != nil {
		return err
	}
	defer unlock()
	// The question may have been open for a while.
	if err := p.checkRetirement(ctx); err != nil {
		return err
	}
	editor := r.editor()
	statefulSet, claimKey := p.keptDatabase()
	claim, err := editor.Get(ctx, claimKey)
	if err != nil {
		return err
	}
	if claim != nil && cluster.Text(claim, "spec", "volumeName") != "" {
		volume := cluster.Key{Kind: "PersistentVolume", Name: cluster.Text(claim, "spec", "volumeName")}
		retain := map[string]any{"spec": map[string]any{"persistentVolumeReclaimPolicy": "Retain"}}
		if err := editor.Merge(ctx, volume, retain); err != nil {
			return err
		}
		r.Options.Progress.Step("Stopping the old database. Its data stays in %s until you delete that", volume)
	}
	unprotected := map[string]any{"annotations": map[string]any{"openshift-pipelines.org/unprotected": "true"}}
	if err := editor.Merge(ctx, claimKey, map[string]any{"metadata": unprotected}); err != nil {
		return err
	}
	return editor.DeleteAndAwait(ctx, []cluster.Key{statefulSet, claimKey})
}
