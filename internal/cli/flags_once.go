package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// onceFlags are shared by the commands that do the agent's work once.
type onceFlags struct {
	cluster clusterFlags
	config  configFlags
	output  *reportFlags
	dryRun  bool
	// namespaces is nil if the command covers all user namespaces.
	namespaces namespaceList
}

func addOnceFlags(cmd *cobra.Command) *onceFlags {
	f := addTenantFlags(cmd)
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "only list what would be done")
	return f
}

// addTenantFlags leaves out --dry-run, for a command that only reads.
func addTenantFlags(cmd *cobra.Command) *onceFlags {
	f := &onceFlags{cluster: addClusterFlags(cmd), output: addReportFlags(cmd)}
	f.config.register(cmd)
	cmd.Flags().Var(&f.namespaces, "namespaces", "work only in these namespaces, separated by commas")
	return f
}

// namespaceList refuses an empty name, so that a script's unset variable cannot come to mean all namespaces.
type namespaceList []string

func (n *namespaceList) String() string { return strings.Join(*n, ",") }
func (n *namespaceList) Type() string   { return "names" }

func (n *namespaceList) Set(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.TrimSpace(name); len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%q is not the name of a namespace", name)
		}
		*n = append(*n, name)
	}
	return nil
}

// resolve returns the configuration to act on. It returns none if the configuration comes from the cluster and the
// Helm release does not confirm the section that the command uses. If there is nothing to confirm, it is enough that
// --set gives the value at the path deciding, whose first element is that section.
func (f *onceFlags) resolve(
	cmd *cobra.Command, deciding ...string,
) (*change.Installation, *values.Config, finding.List, error) {
	installation, config, findings, err := resolve(cmd, f.cluster, &f.config)
	if errors.As(err, new(finding.Refusal)) && installation != nil {
		// The installed chart may be newer than the plugin, or run a version that the plugin no longer supports.
		if current, _ := installation.Helm.Current(cmd.Context()); current != nil {
			if f.config.validator, err = values.NewValidator(current.Chart.Schema); err == nil {
				config, findings, err = installation.Config(cmd.Context(), installation.Cluster, f.config.validator, f.config.sets)
			}
		}
	}
	if err != nil || config == nil {
		return nil, nil, findings, err
	}
	refusals, err := f.misplaced(cmd.Context(), installation)
	if err == nil && refusals == nil && !f.config.given() {
		sets := map[string]any{}
		_ = f.config.sets.ApplyTo(sets) // This cannot fail, because the same --set values were applied above.
		value, _, _ := unstructured.NestedFieldNoCopy(sets, deciding...)
		refusals, err = installation.CheckConfigInEffect(cmd.Context(), config, deciding[0], value != nil)
	}
	if refusals != nil {
		config = nil
	}
	return installation, config, append(findings, refusals...), err
}

// misplaced refuses a -n that the user probably meant as --namespaces. It does so even if the user lacks the
// permissions to see where the chart is installed.
func (f *onceFlags) misplaced(ctx context.Context, installation *change.Installation) (finding.List, error) {
	asked := f.cluster.Namespace()
	recorded := installation.TektonConfig != nil ||
		installation.Object != nil && installation.Object.Status.Namespace == asked
	refusals := installation.Misplaced()
	if refusals != nil || asked == "" || tenant.Ignored(asked) || recorded || f.namespaces != nil {
		return refusals, nil
	}
	if located, err := release.Locate(ctx, installation.Cluster); located != "" || err != nil {
		return nil, err
	}
	return nil, fmt.Errorf("-n names the namespace of OpenShift Pipelines, and no installation was found in %s: to "+
		"work only there, use --namespaces %[1]s, and to work everywhere, leave out -n", asked)
}

// stopIfStrict ends the command before its first write, if --strict would fail it afterwards.
func (f *onceFlags) stopIfStrict(cmd *cobra.Command, findings finding.List) error {
	if !f.output.strict || f.dryRun || !findings.Fails(true) {
		return nil
	}
	return f.output.write(cmd, report.Report{Findings: findings, Text: "Nothing was changed.\n"})
}

func lines[T fmt.Stringer](items []T) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(item.String() + "\n")
	}
	return text.String()
}
