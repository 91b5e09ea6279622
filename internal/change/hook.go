package change

import (
	"context"
	"errors"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Hook is a moment at which plain Helm runs the checks: pre, post or test.
type Hook string

// ErrNoRecord ends a hook that has nothing to check.
var ErrNoRecord = errors.New("there is no record of this revision in a Secret, as under Argo CD, so nothing is checked")

// Checks leaves out what concerns the caller rather than the cluster, and what
// would need the hook to read or write every object, Secrets included.
func (h Hook) Checks() []check.Check {
	checks := map[Hook][]check.Check{
		"pre": check.Pre, "post": check.Post, "test": append(slices.Clone(check.Post), check.Pipeline),
	}[h]
	return slices.DeleteFunc(slices.Clone(checks), func(c check.Check) bool {
		return slices.Contains([]string{"permissions", "release", "dry-run", "drift", "catalog"}, c.Name)
	})
}

// Prepare reads the revision that Helm stored before it started the hook. After
// a change it also does what Helm cannot: the namespace's labels and the signing key.
func (h Hook) Prepare(
	ctx context.Context, c *cluster.Client, helm *release.Client, number int, say func(string, ...any),
) (*check.Input, finding.List, error) {
	revision, err := helm.Get(number)
	if errors.Is(err, release.ErrNoRevision) && h != "test" {
		return nil, nil, ErrNoRecord
	} else if err != nil {
		return nil, nil, err
	}
	config, target, findings, err := open(revision)
	if err != nil {
		return nil, findings, err
	}
	// A hook checks the one revision that it runs for, and reads no history.
	input := check.NewInput(c, helm.Ref, nil, config, target)
	input.TakeOwnership = true // Helm has refused what it may not adopt before it runs a hook.
	switch h {
	case "pre":
		wanted := target.All().OfKind("CustomResourceDefinition", "Deployment", "StatefulSet")
		err = input.ReadObjects(ctx, wanted, check.Finalizing(helm.Namespace))
	case "post":
		err = errors.Join(LabelNamespace(ctx, c, helm.Namespace, config.Effective().ReleaseNamespace()),
			EnsureSigningKey(ctx, c, helm.Namespace, config.Effective(), say))
	}
	return input, findings, err
}
