package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var (
	agentKept = finding.Define("AgentKept", finding.Note,
		"The agent's image is kept, because the files do not set `agent.image` or because this plugin should "+
			"not replace it.")
	agentNotMoved = finding.Define("AgentNotMoved", finding.Warning,
		"The agent is older than the plugin, but the newer image cannot be built on this machine or pushed with your "+
			"permissions.")
)

const setAgentImage = "agent.image="

var agentImagePlace = finding.Place{Path: "agent.image"}

// agentFlag implements --agent, and decides what happens to an agent that an earlier --agent installed.
type agentFlag struct {
	asked bool
	// readOnly is for a command that only shows a change, and so needs neither the registry nor permissions in it.
	readOnly bool

	// These are set once there is something to push.
	image    *agentimage.Image
	registry agentimage.Registry
}

func addAgentFlag(cmd *cobra.Command) *agentFlag {
	f := &agentFlag{}
	cmd.Flags().BoolVar(&f.asked, "agent", false,
		"also run the agent, from an image that the plugin pushes to the internal registry")
	return f
}

// addTo adds agent.image to the --set values if --agent was given. It writes nothing to the cluster.
func (f *agentFlag) addTo(cmd *cobra.Command, installation *change.Installation, sets *values.Sets) error {
	if !f.asked {
		return nil
	}
	if mentions(*sets, setAgentImage) {
		return usageError{errors.New("--agent sets agent.image, and so does --set: use only one of them")}
	}
	repository := agentimage.InternalRepository(installation.Namespace)
	// The registry comes first, since a build may take minutes.
	if err := f.openRegistry(cmd.Context(), installation.Cluster, repository); err != nil {
		return err
	}
	plugin, err := thisPlugin(cmd)
	if err != nil {
		return err
	}
	if f.image, err = plugin.ImageFor(cmd.Context(), installation.Cluster, repository); err != nil {
		return err
	}
	sets.Strings = append(slices.Clone(sets.Strings), setAgentImage+f.image.Reference)
	return nil
}

// decide returns the configuration with the agent.image that it is to run. It only reads.
func (f *agentFlag) decide(
	cmd *cobra.Command, installation *change.Installation, config *values.Config, given *configFlags,
) (*values.Config, finding.List, error) {
	ctx := cmd.Context()
	if f.asked {
		if err := f.addTo(cmd, installation, new(given.sets)); err != nil {
			return nil, nil, err
		}
		return withAgent(config, f.image.Reference, nil)
	}
	image, named := agentImageIn(config.Map())
	chosen := named && (given.given() || mentions(given.sets, image))
	config, findings, err := keepAgent(ctx, installation, config, given)
	if err != nil {
		return nil, nil, err
	}
	image, _ = agentImageIn(config.Map())
	pushed := agentimage.Recognize(image)
	if pushed == nil {
		return config, findings, nil
	}
	plugin, err := thisPlugin(cmd)
	if err != nil {
		return nil, nil, err
	}
	switch order := plugin.Build.Compare(pushed.Build); {
	case order < 0:
		findings.Add(agentKept.At(agentImagePlace, "the agent is from a newer plugin than this one, so it is kept",
			"Update the plugin. To go back to this plugin's agent, add --agent."))
	case chosen || !agentimage.IsInternal(image):
		if order > 0 {
			findings.Add(agentKept.At(agentImagePlace, "the agent that you chose is from an older plugin, and is kept",
				"Set agent.image to the image that `helm osp push-agent` prints now, or use --agent instead."))
		}
	default:
		if err := f.upgradeImage(ctx, installation, plugin, image); err != nil {
			findings.Add(agentNotMoved.At(agentImagePlace, "the agent is not updated: "+cluster.Explain(err).Error(),
				"To update it, run `helm osp apply` from a machine and as a user that can build and push the image."))
		} else if f.image != nil {
			return withAgent(config, f.image.Reference, findings)
		}
	}
	return config, findings, ctx.Err()
}

// upgradeImage chooses this plugin's image, unless the release runs that already.
func (f *agentFlag) upgradeImage(
	ctx context.Context, installation *change.Installation, plugin *agentimage.Plugin, from string,
) error {
	running, err := runningAgent(ctx, installation)
	pushed := agentimage.Recognize(from)
	// Two machines build different binaries from one commit, so compare builds rather than digests. Otherwise each
	// apply from the other machine would restart the agent. If there is no Helm release, push anyway: the namespace
	// may have been deleted, and the image with it.
	if err != nil || running != "" && plugin.Build.Compare(pushed.Build) == 0 && !plugin.Build.Modified {
		return err
	}
	image, err := plugin.ImageFor(ctx, installation.Cluster, pushed.Repository)
	if err != nil || image.Reference == running && running == from {
		return err
	}
	if err = f.openRegistry(ctx, installation.Cluster, pushed.Repository); err == nil {
		f.image = image
	}
	return err
}

// keepAgent keeps the agent that --agent installed if the values files do not set agent.image. A file cannot be
// expected to know that image's digest.
func keepAgent(
	ctx context.Context, installation *change.Installation, config *values.Config, given *configFlags,
) (*values.Config, finding.List, error) {
	if _, named := agentImageIn(config.Map()); named || !given.given() || mentions(given.sets, setAgentImage) {
		return config, nil, nil
	}
	image, err := runningAgent(ctx, installation)
	if !agentimage.IsInternal(image) || agentimage.Recognize(image) == nil {
		return config, nil, err
	}
	return withAgent(config, image, finding.List{agentKept.At(agentImagePlace,
		"the files do not set this, so the agent that --agent added stays", `To remove it, set agent.image to "".`)})
}

func runningAgent(ctx context.Context, installation *change.Installation) (string, error) {
	current, err := installation.Helm.Current(ctx)
	if current == nil {
		return "", err
	}
	image, _ := agentImageIn(current.Config)
	return image, nil
}

func (f *agentFlag) openRegistry(ctx context.Context, c *cluster.Client, repository string) (err error) {
	if !f.readOnly {
		f.registry, err = agentimage.OpenInternal(ctx, c, repository)
	}
	return err
}

// push uploads the image that addTo or decide chose, if they chose one. The release's namespace must exist.
func (f *agentFlag) push(ctx context.Context) error {
	if f.image == nil || f.readOnly {
		return nil
	}
	return f.image.Push(ctx, f.registry)
}

func thisPlugin(cmd *cobra.Command) (*agentimage.Plugin, error) {
	// The plugin is released with its chart, under one version.
	own, err := release.LoadChart("")
	if err != nil {
		return nil, err
	}
	executable, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return agentimage.OpenPlugin(executable, own.Metadata.Version, newProgress(cmd).Step)
}

// agentImageIn also reports whether the values set agent.image at all, even to "".
func agentImageIn(set map[string]any) (image string, named bool) {
	value, _, _ := unstructured.NestedFieldNoCopy(set, "agent", "image")
	image, named = value.(string)
	return image, named
}

func withAgent(config *values.Config, image string, findings finding.List) (*values.Config, finding.List, error) {
	if ptr.Deref(config.Effective().Agent.Image, "") == image {
		return config, findings, nil
	}
	// The findings are dropped, because the caller already has them from loading the configuration.
	changed, all := config.With(values.Sets{Strings: []string{setAgentImage + image}})
	if changed == nil {
		return nil, nil, finding.Refuse(all...)
	}
	return changed, findings, nil
}

func mentions(sets values.Sets, text string) bool {
	return strings.Contains(strings.Join(slices.Concat(sets.Values, sets.Strings, sets.JSON), ","), text)
}
