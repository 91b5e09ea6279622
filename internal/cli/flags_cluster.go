package cli

import (
	"fmt"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/source"
)

// client-go logs each failure that it also returns, in lines meant for its own
// developers. A command that wants them sets a logger of its own.
func init() { klog.SetLogger(logr.Discard()) }

// clusterFlags are Helm's flags for reaching a cluster.
type clusterFlags struct{ *release.Settings }

func addClusterFlags(cmd *cobra.Command) clusterFlags {
	return clusterFlags{release.NewSettings(cmd.Flags())}
}

func (f clusterFlags) connect(cmd *cobra.Command) (*cluster.Client, error) {
	config, err := f.RESTConfig()
	if err != nil {
		return nil, err
	}
	config.Timeout, _ = cmd.Flags().GetDuration("timeout") // It is 0 for a command without the flag.
	return cluster.Connect(cmd.Context(), config)
}

// helm returns the client for the release in a namespace, set up from Helm's environment.
func (f clusterFlags) helm(cmd *cobra.Command, c *cluster.Client, namespace string) *release.Client {
	helm := release.NewClient(c, namespace)
	helm.MaxHistory = f.MaxHistory()
	if f.Debug() {
		helm.Log = func(format string, args ...any) {
			fmt.Fprintln(cmd.ErrOrStderr(), report.Printable("helm: "+fmt.Sprintf(format, args...)))
		}
	}
	return helm
}

// addChartFlag adds --chart. Its value goes to release.LoadCharts.
func addChartFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("chart", "",
		"directory or archive of a chart to use instead of the built-in one; the catalog's chart is looked "+
			"for beside it")
}

// installation connects, and finds the release and the cluster's configuration.
func (f clusterFlags) installation(cmd *cobra.Command) (*change.Installation, error) {
	c, err := f.connect(cmd)
	if err != nil {
		return nil, err
	}
	state, err := source.Read(cmd.Context(), c, f.Namespace())
	if err != nil {
		return nil, err
	}
	if asked := f.Namespace(); asked != "" && asked != state.Namespace {
		fmt.Fprintf(cmd.ErrOrStderr(),
			"Using the namespace %s, where OpenShift Pipelines is installed, instead of %s.\n", state.Namespace, asked)
	}
	return &change.Installation{Cluster: c, Helm: f.helm(cmd, c, state.Namespace), State: state}, nil
}
