package cli

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/openshift-pipelines/helm-osp/internal/agent"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func newAgentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "agent",
		Short: "Run the controller that sets up namespaces, injects proxy settings and CAs, and prunes runs",
		Long: `Run the agent until it is stopped. The chart deploys it when agent.image is set.
From a workstation, "tenants sync" and "prune" do the same work once.`,
		Example: "  helm-osp agent --settings /etc/agent/settings.json -n openshift-pipelines",
		Args:    cobra.NoArgs,
	}
	connection, options := addClusterFlags(cmd), agent.Options{}
	settings := cmd.Flags().String("settings", "",
		"JSON file with the values tenants, pruner, proxy and tls; without it, nothing is pruned")
	cmd.Flags().StringVar(&options.CertDir, "cert-dir", "/etc/tls", "folder with the webhook's tls.crt and tls.key")
	cmd.Flags().StringVar(&options.Webhook, "webhook-address", ":8443", "where the webhook listens")
	cmd.Flags().StringVar(&options.Metrics, "metrics-address", ":9090", "where /metrics is served")
	cmd.Flags().StringVar(&options.Probes, "probe-address", ":8081", "where /healthz and /readyz are served")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		text, err := []byte(agent.NoSettings), error(nil)
		if *settings != "" {
			text, err = os.ReadFile(*settings)
		}
		if err == nil {
			options.Values, options.Findings, err = agent.ReadSettings(text)
		}
		if err != nil {
			return fmt.Errorf("reading the agent's settings: %w", err)
		}
		config, err := connection.RESTConfig()
		if err != nil {
			return err
		}
		options.Namespace = cmp.Or(connection.Namespace(), release.DefaultNamespace)
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(25) // The agent is mostly idle, so it trades CPU for memory.
		}
		options.Release = cmp.Or(os.Getenv("RELEASE_NAME"), release.Name)
		options.Log = logr.FromSlogHandler(slog.NewJSONHandler(redact.Writer(cmd.ErrOrStderr()), nil))
		log.SetLogger(options.Log)
		klog.SetLogger(options.Log)
		return agent.Run(cmd.Context(), config, options)
	}
	return cmd
}
