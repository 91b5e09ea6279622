package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	versionSkew = finding.Define("VersionSkew", finding.Warning,
		"The cluster runs another version of the chart than the plugin has, or an untested version of Kubernetes.")
	serverUnknown = finding.Define("ServerUnknown", finding.Note,
		"`version` could not reach the cluster, so it shows only the plugin's versions.")
)

type versions struct {
	Plugin     string            `json:"plugin"`
	Chart      string            `json:"chart"`
	Product    string            `json:"product"`
	Supported  []string          `json:"supported"`
	Components map[string]string `json:"components"`
	Server     *serverVersions   `json:"server,omitempty"`
}

type serverVersions struct {
	Kubernetes string `json:"kubernetes"`
	OpenShift  string `json:"openshift,omitempty"`
	Chart      string `json:"chart,omitempty"`
	Product    string `json:"product,omitempty"`
}

func newVersionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "version",
		Short:   "Show the versions of the plugin, the chart, the components and the cluster",
		Example: "  helm osp version\n  helm osp version --client -o json",
		Args:    cobra.NoArgs,
	}
	connection, chartPath, output := addClusterFlags(cmd), addChartFlag(cmd), addReportFlags(cmd)
	clientOnly := cmd.Flags().Bool("client", false, "do not contact the cluster")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		own, err := release.LoadChart("")
		if err != nil {
			return err
		}
		chart, err := release.LoadChart(*chartPath)
		if err != nil {
			return err
		}
		// The plugin is released with its chart, under one version.
		v := versions{
			Plugin: own.Metadata.Version, Chart: chart.Metadata.Version, Product: chart.AppVersion(),
			Supported: release.Versions(chart),
		}
		if v.Components, err = release.Components(chart, chart.AppVersion()); err != nil {
			return err
		}
		var findings finding.List
		if !*clientOnly {
			if v.Server, err = readServerVersions(cmd, connection); err != nil {
				findings.Add(serverUnknown.At(finding.Place{}, cluster.Explain(err).Error(), ""))
			} else {
				findings = v.skew()
			}
		}
		return output.write(cmd, report.Report{Findings: findings, Result: v, Text: v.String()})
	}
	return cmd
}

func readServerVersions(cmd *cobra.Command, connection clusterFlags) (*serverVersions, error) {
	installation, err := connection.installation(cmd)
	if err != nil {
		return nil, err
	}
	server := &serverVersions{Kubernetes: installation.Cluster.Version.GitVersion}
	if server.OpenShift, err = check.OpenShiftVersion(cmd.Context(), installation.Cluster); err != nil {
		return nil, err
	}
	current, err := installation.Helm.Current(cmd.Context())
	if current == nil {
		return server, err
	}
	pinned, _ := current.Config["version"].(string)
	server.Chart, server.Product = current.Chart.Metadata.Version, cmp.Or(pinned, current.Chart.AppVersion())
	return server, nil
}

func (v versions) skew() (findings finding.List) {
	if v.Server.Chart != "" && v.Server.Chart != v.Chart {
		findings.Add(versionSkew.At(finding.Place{}, fmt.Sprintf(
			"the Helm release has chart %s, and `apply` would change it to %s", v.Server.Chart, v.Chart),
			"If you do not want that, use the plugin with the same version as the installed chart."))
	}
	if server, err := version.ParseGeneric(v.Server.Kubernetes); err == nil {
		if server.LessThan(check.OldestKubernetes) || server.Minor() > check.TestedKubernetes.Minor()+1 {
			findings.Add(versionSkew.At(finding.Place{}, fmt.Sprintf("Kubernetes is %s; the chart needs %s and is tested on %s",
				server, check.OldestKubernetes, check.TestedKubernetes), ""))
		}
	}
	return findings
}

func (v versions) String() string {
	rows := [][]string{{"plugin", v.Plugin}, {"chart", v.Chart}, {"OpenShift Pipelines",
		v.Product + " (can run " + strings.Join(v.Supported, ", ") + ")"}}
	for _, name := range slices.Sorted(maps.Keys(v.Components)) {
		rows = append(rows, []string{"  " + name, v.Components[name]})
	}
	if s := v.Server; s != nil {
		installed := "not installed"
		if s.Chart != "" {
			installed = s.Product + " (chart " + s.Chart + ")"
		}
		rows = append(rows, []string{"server: Kubernetes", s.Kubernetes},
			[]string{"server: OpenShift", cmp.Or(s.OpenShift, "-")}, []string{"server: release", installed})
	}
	return table(rows)
}
