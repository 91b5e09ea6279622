package agentimage

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// DefaultArchitecture is used if the architecture of the nodes is unknown.
const DefaultArchitecture = "amd64"

// Architectures returns the GOARCH values of the cluster's Linux nodes, sorted.
func Architectures(ctx context.Context, c *cluster.Client) ([]string, error) {
	nodes, err := c.Kube.CoreV1().Nodes().List(ctx,
		metav1.ListOptions{LabelSelector: corev1.LabelOSStable + "!=windows"})
	if err != nil {
		return nil, fmt.Errorf("reading the architectures of the nodes: %w", err)
	}
	var found []string
	for _, node := range nodes.Items {
		architecture := cmp.Or(node.Status.NodeInfo.Architecture, node.Labels[corev1.LabelArchStable])
		if architecture != "" {
			found = append(found, architecture)
		}
	}
	if found == nil {
		return []string{DefaultArchitecture}, nil
	}
	slices.Sort(found)
	return slices.Compact(found), nil
}

// ImageFor is Image for the architectures of a cluster's nodes.
func (p *Plugin) ImageFor(ctx context.Context, c *cluster.Client, repository string) (*Image, error) {
	architectures, err := Architectures(ctx, c)
	if err != nil {
		return nil, err
	}
	return p.Image(ctx, repository, architectures)
}
