package release

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage"
	"helm.sh/helm/v3/pkg/storage/driver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
)

// The labels that the plugin puts on Helm's record of a revision. Helm copies labels to later revisions, so each
// value starts with the number of the revision that it describes.
const (
	// pluginLabel marks a revision that the plugin made.
	pluginLabel = "openshift-pipelines.org/plugin-revision"
	// checksLabel holds the revision's number and the outcome of the checks, as in 3.passed.
	checksLabel = "openshift-pipelines.org/checks"
	// rollbackLabel holds the revision's number and the rollback's target, as in 3.1.
	rollbackLabel = "openshift-pipelines.org/rollback"
)

// revisionLabel returns the value of such a label without its revision number, or "" if the label was copied from an
// earlier revision.
func revisionLabel(labels map[string]string, name string) string {
	if value, found := strings.CutPrefix(labels[name], labels["version"]+"."); found {
		return value
	}
	return ""
}

func (c *Client) storage(ctx context.Context, options DeployOptions) *storage.Storage {
	secrets := methodKeeper{c.cluster.Kube.CoreV1().Secrets(c.Namespace), options.serverSide}
	return storage.Init(records{driver.NewSecrets(secrets), ctx, options.revisionLabels()})
}

// records is Helm's storage in Secrets. It labels each revision that the plugin creates.
type records struct {
	driver.Driver
	ctx            context.Context
	revisionLabels map[string]string
}

func (r records) Create(key string, revision *Release) error {
	labels := map[string]string{}
	maps.Copy(labels, revision.Labels)
	delete(labels, checksLabel)
	delete(labels, rollbackLabel)
	labels[pluginLabel] = strconv.Itoa(revision.Version)
	for name, value := range r.revisionLabels {
		labels[name] = fmt.Sprintf("%d.%s", revision.Version, value)
	}
	revision.Labels = labels
	return r.Driver.Create(key, revision)
}

// Update is repeated because Helm only logs its failure, and leaves the revision pending.
func (r records) Update(key string, revision *Release) error {
	// The description of a failure quotes the API server, which may quote a Secret.
	revision.Info.Description = redact.Text(revision.Info.Description)
	return cluster.Retry(r.ctx, func(context.Context) error { return r.Driver.Update(key, revision) })
}

// Record stores the outcome of a revision's checks, where `helm history` shows it too.
func (c *Client) Record(ctx context.Context, number int, outcome Checks) error {
	revision, err := c.Get(number)
	if err != nil {
		return err
	}
	revision.Labels[checksLabel] = fmt.Sprintf("%d.%s", number, outcome)
	description, _, _ := strings.Cut(revision.Info.Description, checksSeparator)
	revision.Info.Description = description + checksSeparator + string(outcome)
	if err := c.storage(ctx, DeployOptions{}).Update(revision); err != nil {
		return fmt.Errorf("recording the checks of revision %d: %w", number, err)
	}
	return nil
}

const checksSeparator = "; checks "

// settle makes sure that a revision which Helm has finished is the only deployed one, and trims the history.
func (c *Client) settle(ctx context.Context, number int) error {
	history, err := c.History(ctx)
	if err != nil {
		return err
	}
	for _, revision := range history {
		switch {
		case revision.Number == number && !revision.Deployed():
			return fmt.Errorf("revision %d is applied, but Helm could not record that it is", number)
		case revision.Number < number && revision.Deployed():
			if err := c.setStatus(ctx, revision.Number, helmrelease.StatusSuperseded, ""); err != nil {
				return err
			}
		}
	}
	for _, revision := range history.Surplus(c.MaxHistory) {
		err := c.cluster.Kube.CoreV1().Secrets(c.Namespace).Delete(ctx, revision.Secret, metav1.DeleteOptions{})
		if err != nil && !cluster.IsAbsent(err) {
			return fmt.Errorf("removing the old revision %d: %w", revision.Number, err)
		}
	}
	return nil
}

// Surplus returns the oldest revisions beyond a limit, where 0 means no limit. Unlike Helm, it spares the revision
// that a rollback would go to, however many bad ones have followed it.
func (h History) Surplus(limit int) History {
	if limit <= 0 || len(h) <= limit {
		return nil
	}
	older, spared := h[:len(h)-1], h.Last().RollbackTo
	for _, revision := range slices.Backward(older) {
		if spared == 0 && revision.Good() {
			spared = revision.Number
		}
	}
	surplus := slices.DeleteFunc(slices.Clone(older), func(r Revision) bool { return r.Number == spared && limit > 1 })
	return surplus[:len(h)-limit]
}

func (c *Client) setStatus(ctx context.Context, number int, status helmrelease.Status, description string) error {
	revision, err := c.Get(number)
	if err != nil {
		return err
	}
	if revision.Info.Status = status; description != "" {
		revision.Info.Description = description
	}
	if err := c.storage(ctx, DeployOptions{}).Update(revision); err != nil {
		return fmt.Errorf("marking revision %d as %s: %w", number, status, err)
	}
	return nil
}
