package release

import (
	"context"
	"strconv"
	"time"

	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/postrender"
	helmrelease "helm.sh/helm/v3/pkg/release"
)

// DeployOptions change how Deploy treats what is already there.
type DeployOptions struct {
	// TakeOwnership adopts existing objects that are not annotated as belonging to the release.
	TakeOwnership bool
	// WillCheck records the checks as unfinished, until Record says otherwise.
	WillCheck bool
	// Edit, if set, has the last word on each object of the manifest.
	Edit Edit
	// Blind stops the chart's `lookup` calls from reaching the cluster.
	Blind bool
	// Patience is how long writes wait for an admission webhook that cannot be called.
	Patience time.Duration

	rollbackTo int
	serverSide bool
}

// Deploy installs or upgrades the release with exactly these values. The
// namespace must exist, and the caller must hold the cluster's lock.
//
// It is never atomic, because Helm's clean-up after a failure deletes adopted
// objects; a failed or killed Deploy is completed by the next one. It neither
// waits nor runs hooks: the plugin runs the hooks' checks itself.
func (c *Client) Deploy(
	ctx context.Context, chart *Chart, values map[string]any, options DeployOptions,
) (*Release, error) {
	history, config, err := c.prepare(ctx, options)
	if err != nil {
		return nil, err
	}
	defer c.cluster.Refresh()
	var filter postrender.PostRenderer
	if options.Edit != nil {
		filter = options.Edit
	}
	if options.Blind {
		config.RESTClientGetter = nil
	}
	var deployed *Release
	if history.Installed() {
		upgrade := action.NewUpgrade(config)
		upgrade.Namespace, upgrade.PostRenderer = c.Namespace, filter
		upgrade.ResetValues, upgrade.DisableHooks, upgrade.DisableOpenAPIValidation = true, true, true
		upgrade.TakeOwnership = options.TakeOwnership
		deployed, err = upgrade.Run(c.Name, chart, values)
	} else {
		install := action.NewInstall(config)
		install.ReleaseName, install.Namespace, install.PostRenderer = c.Name, c.Namespace, filter
		install.Replace, install.DisableHooks, install.DisableOpenAPIValidation = len(history) > 0, true, true
		install.TakeOwnership = options.TakeOwnership
		deployed, err = install.Run(chart, values)
	}
	if err := outcome(ctx, err); err != nil {
		return nil, err
	}
	return deployed, c.settle(ctx, deployed.Version)
}

// Rollback makes a new revision with the manifest and values of an earlier one,
// on the same terms as Deploy.
func (c *Client) Rollback(ctx context.Context, number int, options DeployOptions) (*Release, error) {
	options.rollbackTo = number
	history, config, err := c.prepare(ctx, options)
	if err != nil {
		return nil, err
	}
	defer c.cluster.Refresh()
	if options.Edit != nil {
		config.Releases.Driver = edited{config.Releases.Driver, number, options.Edit}
	}
	rollback := action.NewRollback(config)
	rollback.Version, rollback.DisableHooks = number, true
	if err := outcome(ctx, rollback.Run(c.Name)); err != nil {
		return nil, err
	}
	if err := c.settle(ctx, history.Last().Number+1); err != nil {
		return nil, err
	}
	return c.Get(history.Last().Number + 1)
}

func (o DeployOptions) revisionLabels() map[string]string {
	revisionLabels := map[string]string{}
	if o.WillCheck {
		revisionLabels[checksLabel] = string(Unfinished)
	}
	if o.rollbackTo > 0 {
		revisionLabels[rollbackLabel] = strconv.Itoa(o.rollbackTo)
	}
	return revisionLabels
}

// prepare closes a revision that a killed run left pending, which Helm would
// refuse to follow, and collects the manifests that Helm would not look at:
// an upgrade starts from the deployed revision alone, a rollback from the last.
func (c *Client) prepare(ctx context.Context, options DeployOptions) (History, *action.Configuration, error) {
	history, err := c.History(ctx)
	if err != nil {
		return nil, nil, err
	}
	if last := history.Last(); last.Busy() {
		if err := c.setStatus(ctx, last.Number, helmrelease.StatusFailed, interrupted); err != nil {
			return nil, nil, err
		}
	}
	if history.Installed() {
		options.serverSide, err = isServerSide(ctx, c.cluster.Kube.CoreV1().Secrets(c.Namespace), history.Last().Secret)
		if err != nil {
			return nil, nil, err
		}
	}
	var unfinished []string
	if inEffect := history.InEffect(); len(inEffect) > 1 {
		if options.rollbackTo > 0 || !inEffect[0].Deployed() {
			inEffect = inEffect[:len(inEffect)-1]
		} else {
			inEffect = inEffect[1:]
		}
		for _, revision := range inEffect {
			full, err := c.Get(revision.Number)
			if err != nil {
				return nil, nil, err
			}
			unfinished = append(unfinished, full.Manifest)
		}
	}
	config, err := c.configuration(ctx, options, unfinished)
	return history, config, err
}

// outcome prefers the reason for an interruption to the errors that it caused.
// Helm ignores a failure to delete, so it may not even have noticed.
func outcome(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
