package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	helmrelease "helm.sh/helm/v3/pkg/release"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// pluginLabel marks a revision that the plugin made. Helm copies labels to
// later revisions, so the value is the number of the revision that it is true of.
const pluginLabel = "openshift-pipelines.org/plugin-revision"

var secrets = corev1.SchemeGroupVersion.WithResource("secrets")

// Release is one revision in full, with its chart, values (Config) and manifest.
type Release = helmrelease.Release

// Revision is what the labels of Helm's record tell about one revision.
type Revision struct {
	Number  int
	Status  helmrelease.Status
	Created time.Time
	// ByPlugin is false for a revision that plain Helm made.
	ByPlugin bool
	// Secret is the name of the record.
	Secret string
}

// Deployed reports whether the revision was completed and is the current one.
func (r Revision) Deployed() bool { return r.Status == helmrelease.StatusDeployed }

// Succeeded reports whether the revision was once completed.
func (r Revision) Succeeded() bool { return r.Deployed() || r.Status == helmrelease.StatusSuperseded }

// Busy reports whether Helm is at work on the revision, or was killed at it.
func (r Revision) Busy() bool {
	return r.Status.IsPending() || r.Status == helmrelease.StatusUninstalling
}

// History is the revisions that Helm has kept, oldest first.
type History []Revision

// Last returns the newest revision. Its Number is 0 if there is none.
func (h History) Last() Revision {
	if len(h) == 0 {
		return Revision{}
	}
	return h[len(h)-1]
}

// Installed reports whether there is a release, in whatever state.
func (h History) Installed() bool {
	return len(h) > 0 && h.Last().Status != helmrelease.StatusUninstalled
}

// InEffect returns the revisions that may have left something in the cluster:
// the last one that succeeded, and every attempt since.
func (h History) InEffect() History {
	for i, revision := range slices.Backward(h) {
		switch {
		case revision.Status == helmrelease.StatusUninstalled:
			return h[i+1:]
		case revision.Deployed():
			return h[i:]
		}
	}
	return h
}

// History lists the revisions without reading their content.
func (c *Client) History(ctx context.Context) (History, error) {
	var history History
	for record, err := range c.cluster.Each(ctx, secrets, c.Namespace, recordsOf(c.Name)) {
		if err != nil {
			return nil, fmt.Errorf("reading the history of release %s: %w", c.Ref, err)
		}
		number, _ := strconv.Atoi(record.Labels["version"])
		history = append(history, Revision{
			Number:   number,
			Status:   helmrelease.Status(record.Labels["status"]),
			Created:  record.CreationTimestamp.Time,
			ByPlugin: record.Labels[pluginLabel] == record.Labels["version"],
			Secret:   record.Name,
		})
	}
	slices.SortFunc(history, func(a, b Revision) int { return a.Number - b.Number })
	return history, nil
}

// Get reads one revision in full.
func (c *Client) Get(number int) (*Release, error) {
	revision, err := c.Storage().Get(c.Name, number)
	if err != nil {
		return nil, fmt.Errorf("reading revision %d of release %s: %w", number, c.Ref, err)
	}
	return revision, nil
}

// Current reads the revision that is deployed or, if none is, the last attempt. It is nil where nothing is installed.
func (c *Client) Current(ctx context.Context) (*Release, error) {
	history, err := c.History(ctx)
	if err != nil || !history.Installed() {
		return nil, err
	}
	if first := history.InEffect()[0]; first.Deployed() {
		return c.Get(first.Number)
	}
	return c.Get(history.Last().Number)
}

// Stored returns the objects of a revision, as Render gave them.
func Stored(revision *Release) (*Rendered, error) {
	objects, err := Parse(revision.Manifest)
	rendered := &Rendered{Objects: objects}
	for _, crd := range revision.Chart.CRDObjects() {
		parsed, parseErr := Parse(string(crd.File.Data))
		rendered.CRDs, err = append(rendered.CRDs, parsed...), errors.Join(err, parseErr)
	}
	if err != nil {
		return nil, fmt.Errorf("reading revision %d: %w", revision.Version, err)
	}
	return rendered, nil
}

func recordsOf(name string) metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: "owner=helm,name=" + name}
}
