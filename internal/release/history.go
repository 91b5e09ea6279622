package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage/driver"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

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
	Checks   Checks
	// RollbackTo is the revision that this revision of the plugin rolled back to, or 0.
	RollbackTo int
	// Secret is the name of the record.
	Secret string
}

// Checks is the outcome of the checks after a revision was applied. Scripts match on these words.
type Checks string

// The outcomes. A revision of plain Helm, or of --wait=false, is Unchecked.
const (
	Unchecked  Checks = "none"
	Unfinished Checks = "unfinished"
	Passed     Checks = "passed"
	Failed     Checks = "failed"
)

// Good reports whether the revision passed its checks, or was completed and never checked.
// For one that was never checked, NeverRan has the last word.
func (r Revision) Good() bool { return r.Succeeded() && (r.Checks == Passed || r.Checks == Unchecked) }

// interrupted describes a revision that a killed command left pending.
const interrupted = "Interrupted"

var failure = regexp.MustCompile(`^(\w+ "[^"]+" failed|` + interrupted +
	`$|Initial install underway$|Preparing upgrade$)`)

// NeverRan reports whether Helm failed at a revision. Its status does not tell: where no revision is
// deployed, Helm calls the failed one superseded as soon as another follows it.
func NeverRan(revision *Release) bool { return failure.MatchString(revision.Info.Description) }

// NotOurs is the error for a release that has the name of ours, and another chart.
type NotOurs struct {
	Ref
	Chart string
}

func (e NotOurs) Error() string {
	return fmt.Sprintf("the Helm release %s is of the chart %s, which is not this project's. An upgrade would delete "+
		"its objects, so nothing was done. Install OpenShift Pipelines in another namespace, or have that "+
		"release renamed", e.Ref, e.Chart)
}

// Deployed reports whether the revision was completed and is the current one.
func (r Revision) Deployed() bool { return r.Status == helmrelease.StatusDeployed }

// Succeeded reports whether the revision was once completed.
func (r Revision) Succeeded() bool { return r.Deployed() || r.Status == helmrelease.StatusSuperseded }

// Busy reports whether Helm is working on the revision, or was killed while doing so.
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

// History lists the revisions. It fails with NotOurs for a release of another chart.
func (c *Client) History(ctx context.Context) (History, error) {
	var history History
	for record, err := range c.cluster.Each(ctx, secrets, c.Namespace, recordsOf(c.Name)) {
		if err != nil {
			return nil, fmt.Errorf("reading the history of release %s: %w", c.Ref, err)
		}
		number, _ := strconv.Atoi(record.Labels["version"])
		rollbackTo, _ := strconv.Atoi(revisionLabel(record.Labels, rollbackLabel))
		history = append(history, Revision{
			Number:     number,
			Status:     helmrelease.Status(record.Labels["status"]),
			Created:    record.CreationTimestamp.Time,
			ByPlugin:   record.Labels[pluginLabel] == record.Labels["version"],
			Checks:     cmp.Or(Checks(revisionLabel(record.Labels, checksLabel)), Unchecked),
			RollbackTo: rollbackTo,
			Secret:     record.Name,
		})
	}
	slices.SortFunc(history, func(a, b Revision) int { return a.Number - b.Number })
	return history, c.recognise(history.Last())
}

func (c *Client) recognise(last Revision) error {
	if last.Number == 0 || last.ByPlugin || last == c.recognised {
		return nil
	}
	revision, err := c.Get(last.Number)
	if err != nil {
		return err
	}
	if !IsOurs(revision.Chart, c.Name) {
		name := "(unknown)"
		if revision.Chart != nil && revision.Chart.Metadata != nil {
			name = revision.Chart.Name() + "-" + revision.Chart.Metadata.Version
		}
		return NotOurs{c.Ref, name}
	}
	c.recognised = last
	return nil
}

// Find returns the revision of that number, if Helm has kept it.
func (h History) Find(number int) (Revision, bool) {
	i := slices.IndexFunc(h, func(r Revision) bool { return r.Number == number })
	if i < 0 {
		return Revision{}, false
	}
	return h[i], true
}

// ErrNoRevision is what Get wraps for a revision that Helm has no record of.
var ErrNoRevision = driver.ErrReleaseNotFound

// Get reads one revision in full.
func (c *Client) Get(number int) (revision *Release, err error) {
	// Helm's storage dereferences what it has failed to decode.
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("the record of revision %d of release %s is damaged: restore its Secret from a backup, "+
				"or delete it", number, c.Ref)
		}
	}()
	revision, err = c.storage(context.Background(), DeployOptions{}).Get(c.Name, number)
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
