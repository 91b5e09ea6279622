package release

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	helmcli "helm.sh/helm/v3/pkg/cli"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Settings say which cluster to use, and as whom. Helm swallows its own flags
// and hands them to a plugin in the environment; the same flags work when the
// binary runs alone.
type Settings struct {
	helm      *helmcli.EnvSettings
	namespace *pflag.Flag
}

// NewSettings reads Helm's environment and adds Helm's connection flags to flags.
func NewSettings(flags *pflag.FlagSet) *Settings {
	s := &Settings{helm: helmcli.New()}
	all := pflag.NewFlagSet("helm", pflag.ContinueOnError)
	s.helm.AddFlags(all)
	all.VisitAll(func(flag *pflag.Flag) {
		if !strings.HasPrefix(flag.Name, "kube") &&
			!slices.Contains([]string{"namespace", "qps", "burst-limit", "debug"}, flag.Name) {
			return
		}
		flag.Hidden = !slices.Contains([]string{"namespace", "kubeconfig", "kube-context"}, flag.Name)
		flag.DefValue = "" // The default comes from the environment, and may be a token.
		flags.AddFlag(flag)
	})
	s.namespace = flags.Lookup("namespace")
	s.namespace.Usage = "namespace of OpenShift Pipelines (default: where it is installed, or else openshift-pipelines)"
	return s
}

// Debug reports whether Helm's --debug is on.
func (s *Settings) Debug() bool { return s.helm.Debug }

// MaxHistory is the number of revisions to keep, from HELM_MAX_HISTORY.
func (s *Settings) MaxHistory() int { return s.helm.MaxHistory }

// RESTConfig returns the connection from the kubeconfig, or from the pod's ServiceAccount.
func (s *Settings) RESTConfig() (*rest.Config, error) {
	config, err := s.helm.RESTClientGetter().ToRawKubeConfigLoader().ClientConfig()
	if clientcmd.IsEmptyConfig(err) ||
		err == nil && config.Host == clientcmd.ClusterDefaults.Server && s.helm.KubeAPIServer == "" {
		return nil,
			errors.New("no cluster is configured: log in with `oc login`, or name a kubeconfig with --kubeconfig or KUBECONFIG")
	}
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	config.QPS, config.Burst = s.helm.QPS, s.helm.BurstLimit
	return config, nil
}

// Namespace returns the namespace that the user asked for, or "".
func (s *Settings) Namespace() string {
	asked := s.namespace.Value.String()
	if s.namespace.Changed || os.Getenv("HELM_PLUGIN_NAME") == "" {
		return asked
	}
	// Without -n, Helm passes the context's namespace. That is whichever project the user last worked in, where a
	// cluster-wide install should not land.
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = s.helm.KubeConfig
	overrides := &clientcmd.ConfigOverrides{CurrentContext: s.helm.KubeContext}
	current, _, _ := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides).Namespace()
	if asked == current || asked == "default" {
		return ""
	}
	return asked
}
