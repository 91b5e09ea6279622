// Package backup reads from a cluster what is needed to have its CI again on an empty one. It changes nothing.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"

	"filippo.io/age"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/postgres"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// History says what to do about the Results database and the log files.
type History int

const (
	// RequireHistory fails the backup if the database cannot be dumped.
	RequireHistory History = iota
	// TryHistory reports such a database as left out.
	TryHistory
	// SkipHistory does not try.
	SkipHistory
)

// Backup is one backup of one cluster.
type Backup struct {
	Cluster *cluster.Client
	// Namespace is the install namespace.
	Namespace string
	// Others are namespaces from which a takeover moves components into that one. Their Secrets go with them.
	Others []string
	Config *values.Config
	// Runs adds the finished PipelineRuns and TaskRuns.
	Runs     bool
	History  History
	Progress change.Progress
}

// Values returns the configuration to store. A database that a takeover has kept is in the dump, so on
// another cluster the chart runs its own.
func (b *Backup) Values() []byte {
	if postgres.IsKept(b.Namespace, b.Config.Effective()) {
		return postgres.WithOwnDatabase(b.Config).YAML()
	}
	return b.Config.YAML()
}

// Write writes a whole archive, and returns what it holds.
func (b *Backup) Write(ctx context.Context, out io.Writer, recipients []age.Recipient) (archive.Summary, error) {
	header := archive.Header{Server: b.Cluster.Config.Host, Namespace: b.Namespace, Running: b.running(ctx)}
	w, err := archive.NewWriter(out, header, recipients)
	if err != nil {
		return archive.Summary{}, err
	}
	w.Add(archive.ValuesEntry, b.Values())
	if err := b.AddTo(ctx, w); err != nil {
		return w.Summary, err
	}
	return w.Summary, w.Close()
}

// running is only shown to people, so a backup does not fail if it is unknown.
func (b *Backup) running(ctx context.Context) string {
	webhook, err := b.Cluster.Kube.AppsV1().Deployments(b.Namespace).
		Get(ctx, "tekton-pipelines-webhook", metav1.GetOptions{})
	if err != nil || !release.IsFromOurCharts(webhook) {
		return "an unknown release"
	}
	return "OpenShift Pipelines " + webhook.Labels[release.VersionLabel]
}

// AddTo writes everything but the values.
func (b *Backup) AddTo(ctx context.Context, w *archive.Writer) error {
	defer b.Progress.Status("")
	c, err := newCollector(b, w)
	if err != nil {
		return err
	}
	b.Progress.Step("Saving the keys and the tenants' objects")
	if err := c.saveObjects(ctx); err != nil {
		return err
	}
	if !b.Runs {
		leaveOut(w, "the runs in the cluster, which `helm osp backup --runs` adds")
	} else if err := c.saveRuns(ctx); err != nil {
		return err
	}
	leaveOut(w, "what is in workspace volumes, and the images that pipelines have built")
	return b.addHistory(ctx, w)
}

func leaveOut(w *archive.Writer, format string, args ...any) {
	w.Summary.LeftOut = append(w.Summary.LeftOut, fmt.Sprintf(format, args...))
}

func (b *Backup) addHistory(ctx context.Context, w *archive.Writer) error {
	v := b.Config.Effective()
	logs := v.Results.Logs
	hasLogs := ptr.Deref(logs.Enabled, logs.LokiStack != nil)
	inFiles := logs.LokiStack == nil && ptr.Deref(logs.Type, "File") == "File"
	switch {
	case !*v.Results.Enabled:
		leaveOut(w, "any volume of the Results database, since Results is switched off")
		return nil
	case hasLogs && !inFiles:
		leaveOut(w, "the logs of runs, which are in %s", ptr.Deref(logs.Type, "Loki"))
	}
	switch {
	case !postgres.InCluster(b.Namespace, v):
		leaveOut(w, "the external Results database at %s", ptr.Deref(v.Results.Database.Host, ""))
	case b.History == SkipHistory:
		leaveOut(w, "the Results database, as --without-history asks")
	default:
		if err := b.tolerate(ctx, w, "the Results database", b.addDatabase(ctx, w)); err != nil {
			return err
		}
	}
	if !hasLogs || !inFiles {
		return nil
	}
	if b.History == SkipHistory || !results.HasLogVolume(v) {
		leaveOut(w, "the volume with the log files of runs")
		return nil
	}
	return b.tolerate(ctx, w, "the log files of runs", b.addLogs(ctx, w))
}

// tolerate turns the failure to save a part of the history into a line of the summary, where that is asked for.
func (b *Backup) tolerate(ctx context.Context, w *archive.Writer, what string, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil, w.Err() != nil:
		return err
	case b.History == TryHistory:
		leaveOut(w, "%s: %v", what, err)
		return nil
	case errors.Is(err, results.ErrNoLogVolume):
		return fmt.Errorf("%w\nRun `helm osp apply`, which adds it, or pass --without-history", err)
	}
	return fmt.Errorf("saving %s: %w\n`helm osp status` says whether Results is healthy. "+
		"To save the rest now, pass --without-history", what, cluster.Explain(err))
}

func (b *Backup) addDatabase(ctx context.Context, w *archive.Writer) error {
	database, err := postgres.Find(ctx, b.Cluster, b.Namespace)
	if err != nil {
		return err
	}
	state, err := database.State(ctx)
	if err != nil {
		return err
	}
	claim, err := b.Cluster.Kube.CoreV1().PersistentVolumeClaims(b.Namespace).
		Get(ctx, check.DatabaseClaim, metav1.GetOptions{})
	if err != nil {
		return err
	}
	b.Progress.Step("Saving the Results database: %d records", state.Records)
	err = w.AddDump(func(out io.Writer) error {
		return database.Dump(ctx, io.MultiWriter(out, &meter{progress: b.Progress}))
	})
	if err == nil && state.HasTables {
		w.Summary.Database = &archive.Dump{
			Records: state.Records, LastChange: state.LastChange, ClaimSize: claim.Spec.Resources.Requests.Storage().String(),
		}
	}
	return err
}

func (b *Backup) addLogs(ctx context.Context, w *archive.Writer) error {
	volume, err := results.FindLogVolume(ctx, b.Cluster, b.Namespace)
	if err != nil {
		return err
	}
	b.Progress.Step("Saving the log files")
	return volume.Read(ctx, func(name string, size int64, content io.Reader) error {
		w.AddLog(name, size, content)
		b.Progress.Status("%d files", w.Summary.Logs)
		return w.Err()
	})
}

// meter shows how much has been written.
type meter struct {
	progress change.Progress
	total    int64
}

func (m *meter) Write(data []byte) (int, error) {
	m.total += int64(len(data))
	m.progress.Status("%d MiB", m.total>>20)
	return len(data), nil
}
