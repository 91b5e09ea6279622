package owner

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// ProxyWebhook is built from the operator's source, but is a part of what the operator installs.
const ProxyWebhook = "tekton-operator-proxy-webhook"

var (
	// operatorImage matches upstream's and Red Hat's builds of the operator and of its webhook, in any registry.
	operatorImage = regexp.MustCompile(`tektoncd/operator/(.*/)?(operator|webhook)\b|` +
		`/(openshift-)?pipelines-(rhel\d+-)?operator(-webhook)?(-rhel\d+)?([:@]|$)`)
	// renamedImage matches what a mirror may make of those, and the images of other operators too.
	renamedImage = regexp.MustCompile(`operator[^/]*$`)
	// operatorPackage matches the packages of OLM, and their ClusterServiceVersions.
	operatorPackage = regexp.MustCompile(`^(openshift-pipelines|tektoncd|okd-pipelines)-operator`)
	operatorNames   = []string{"openshift-pipelines-operator", "tekton-operator", "tekton-operator-webhook"}
	// operatorRight is a permission that the operator cannot work without.
	operatorRight = cluster.Permission{Verb: "update", Group: OperatorGroup, Resource: "tektoninstallersets"}
)

// IsOperatorPackage reports whether a package of OLM installs the operator.
func IsOperatorPackage(name string) bool { return operatorPackage.MatchString(name) }

// runsOperator reports whether a workload runs the operator's binary, judging by its image or its owner.
func (w Workload) runsOperator() bool {
	return w.hasImage(operatorImage.MatchString) || w.metricsDomain() == "tekton.dev/operator" ||
		slices.Contains(operatorNames, w.Name) && w.hasImage(renamedImage.MatchString) ||
		slices.ContainsFunc(w.OwnerReferences, func(reference metav1.OwnerReference) bool {
			return reference.Kind == "ClusterServiceVersion" && IsOperatorPackage(reference.Name)
		})
}

// Operators returns the Deployments of the operator and of its webhook, running or not.
func Operators(ctx context.Context, c *cluster.Client) ([]Workload, error) {
	return selectOperators(ctx, c, metav1.ListOptions{})
}

func selectOperators(
	ctx context.Context, c *cluster.Client, selection metav1.ListOptions,
) (operators []Workload, err error) {
	candidates, err := selectWorkloads(ctx, c, selection, func(w Workload) bool {
		return w.Name != ProxyWebhook && (w.runsOperator() || slices.Contains(operatorNames, w.Name))
	}, deployment)
	if err != nil {
		return nil, fmt.Errorf("looking for the operator: %w", err)
	}
	for _, w := range candidates {
		// A matching name alone is no proof, so the workload must also have the operator's permission. The permission
		// alone is no proof either, because Argo CD often has it too.
		confirm := w.may
		if w.runsOperator() {
			confirm = w.isGenuine
		}
		if confirmed, err := confirm(ctx, c, operatorRight); err != nil {
			return nil, fmt.Errorf("looking for the operator: %w", err)
		} else if confirmed {
			operators = append(operators, w)
		}
	}
	return operators, nil
}

// RunningOperator returns the Deployment of a Tekton operator that has or wants pods, or nil.
// The operator's webhook overwrites nothing, so it does not count.
func RunningOperator(ctx context.Context, c *cluster.Client) (*Workload, error) {
	operators, err := Operators(ctx, c)
	for _, operator := range operators {
		if operator.Running && !strings.HasSuffix(operator.Name, "-webhook") {
			return &operator, nil
		}
	}
	return nil, err
}

// RunningOperatorByName is RunningOperator for a caller who asks often, and may not read every Deployment.
// It finds only an operator that has the name under which it is published.
func RunningOperatorByName(ctx context.Context, c *cluster.Client) (*Workload, error) {
	for _, name := range operatorNames {
		if strings.HasSuffix(name, "-webhook") {
			continue
		}
		operators, err := selectOperators(ctx, c, metav1.ListOptions{FieldSelector: "metadata.name=" + name})
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(operators, func(w Workload) bool { return w.Running }); i >= 0 {
			return &operators[i], nil
		}
	}
	return nil, nil
}
