package cli

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var architectureAssumed = finding.Define("ArchitectureAssumed", finding.Warning,
	"`push-agent` could not read the architectures of the cluster's nodes, and assumed amd64.")

type pushAgentCommand struct {
	cluster       clusterFlags
	output        *reportFlags
	architectures []string
	caFile        string
}

func newPushAgentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "push-agent [REPOSITORY]",
		Short: "Build and push the agent's image, and print its reference",
		Long: `Build the image of the agent and the hooks from this plugin, for the architectures of the
cluster's nodes, push it, and print the value for agent.image. Docker is not needed.

Without REPOSITORY, the image goes into the internal registry, in the namespace of
OpenShift Pipelines, as with "apply --agent". For another registry, the credentials of
"podman login" or "docker login" are used. Pushing a second time changes nothing.`,
		Example: `  helm osp push-agent

  # Use a registry of your own
  image=$(helm osp push-agent registry.example.com/ci/helm-osp) &&
    helm osp apply --set agent.image="$image"`,
		Args: cobra.MaximumNArgs(1),
	}
	p := &pushAgentCommand{cluster: addClusterFlags(cmd), output: addReportFlags(cmd)}
	cmd.Flags().StringSliceVar(&p.architectures, "architectures", nil,
		"architectures to build for, such as amd64,arm64 (default: those of the cluster's nodes)")
	cmd.Flags().StringVar(&p.caFile, "ca-file", "",
		"file with the CA of REPOSITORY's registry, if this machine does not trust it")
	cmd.RunE = p.run
	return cmd
}

func (p *pushAgentCommand) run(cmd *cobra.Command, args []string) error {
	var repository string
	if len(args) > 0 {
		repository = args[0]
		if _, err := agentimage.ParseTag(repository, ""); err != nil {
			return usageError{err}
		}
	}
	plugin, err := thisPlugin(cmd)
	if err != nil {
		return err
	}
	push := p.pushExternal
	if repository == "" || agentimage.IsInternal(repository) {
		push = p.pushInternal
	}
	image, findings, err := push(cmd, plugin, repository)
	if err != nil {
		return err
	}
	result := struct {
		Image         string   `json:"image"`
		Architectures []string `json:"architectures"`
	}{image.Reference, p.architectures}
	return p.output.write(cmd, report.Report{Findings: findings, Result: result, Text: image.Reference + "\n"})
}

func (p *pushAgentCommand) pushInternal(
	cmd *cobra.Command, plugin *agentimage.Plugin, repository string,
) (*agentimage.Image, finding.List, error) {
	ctx := cmd.Context()
	c, err := p.cluster.connect(cmd)
	if err != nil {
		return nil, nil, err
	}
	var product string
	if repository == "" {
		installation, err := p.cluster.installation(cmd)
		if err != nil {
			return nil, nil, err
		}
		if refusals := installation.Misplaced(); refusals != nil {
			return nil, nil, finding.Refuse(refusals...)
		}
		product, repository = installation.Namespace, agentimage.InternalRepository(installation.Namespace)
	}
	registry, err := agentimage.OpenInternal(ctx, c, repository)
	if err == nil && len(p.architectures) == 0 {
		p.architectures, err = agentimage.Architectures(ctx, c)
	}
	if err != nil {
		return nil, nil, err
	}
	image, err := plugin.Image(ctx, repository, p.architectures)
	if err == nil && product != "" {
		// With plain Helm or Argo CD, the image is pushed before the install, so the namespace may not exist yet.
		err = change.LabelNamespace(ctx, c, product, values.Metadata{})
	}
	if err != nil {
		return nil, nil, err
	}
	return image, nil, image.Push(ctx, registry)
}

func (p *pushAgentCommand) pushExternal(
	cmd *cobra.Command, plugin *agentimage.Plugin, repository string,
) (*agentimage.Image, finding.List, error) {
	registry, err := p.external()
	if err != nil {
		return nil, nil, err
	}
	var findings finding.List
	if len(p.architectures) == 0 {
		c, err := p.cluster.connect(cmd)
		if err == nil {
			p.architectures, err = agentimage.Architectures(cmd.Context(), c)
		}
		if err != nil {
			p.architectures = []string{agentimage.DefaultArchitecture}
			findings.Add(architectureAssumed.At(finding.Place{},
				fmt.Sprintf("the image is built only for %s, because %v", agentimage.DefaultArchitecture,
					cluster.Explain(err)),
				"Name the architectures of your nodes with --architectures."))
		}
	}
	if findings.Fails(p.output.strict) {
		return nil, nil, p.output.fail(cmd, findings, nil)
	}
	image, err := plugin.Image(cmd.Context(), repository, p.architectures)
	if err != nil {
		return nil, nil, err
	}
	return image, findings, image.Push(cmd.Context(), registry)
}

func (p *pushAgentCommand) external() (registry agentimage.External, err error) {
	if p.caFile == "" {
		return registry, nil
	}
	bundle, err := os.ReadFile(p.caFile)
	if err != nil {
		return registry, err
	}
	// A registry may send its clients on to a public token service or object store.
	roots, err := x509.SystemCertPool()
	if err != nil {
		return registry, err
	}
	if !roots.AppendCertsFromPEM(bundle) {
		return registry, fmt.Errorf("%s holds no certificate: --ca-file takes a file in PEM format", p.caFile)
	}
	registry.Transport = &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: &tls.Config{RootCAs: roots}}
	return registry, nil
}
