package cli

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/agent"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/render"
)

func TestTheChartsPodsRunCommandsThatExist(t *testing.T) {
	const image = "registry.test/osp:1"
	chart := render.Values(t, "{agent: {image: '"+image+"'}}")
	var commands []string
	for _, workload := range slices.Concat(chart.Objects, chart.Hooks).OfKind("Deployment", "Job") {
		container := release.PodOf(workload).Containers[0]
		if container.Image != image {
			continue
		}
		cmd, rest, err := newRootCommand().Find(container.Args)
		if err == nil {
			err = cmd.ParseFlags(rest)
		}
		if err == nil {
			err = cmd.ValidateArgs(cmd.Flags().Args())
		}
		if err != nil {
			t.Fatalf("%s runs %q: %v", workload.GetName(), container.Args, err)
		}
		if commands = append(commands, cmd.Name()); workload.GetName() != agent.Name {
			continue
		}
		// The chart relies on the defaults of these flags.
		flag := func(name string) string { return cmd.Flag(name).Value.String() }
		var ports []string
		for _, port := range container.Ports {
			ports = append(ports, fmt.Sprint(":", port.ContainerPort))
		}
		want := []string{flag("webhook-address"), flag("metrics-address"), flag("probe-address")}
		if !slices.Equal(ports, want) {
			t.Errorf("the agent listens on %q, and its container has the ports %q", want, ports)
		}
		isCertDir := func(m corev1.VolumeMount) bool { return m.MountPath == flag("cert-dir") }
		if !slices.ContainsFunc(container.VolumeMounts, isCertDir) {
			t.Errorf("nothing is mounted at %s", flag("cert-dir"))
		}
	}
	if !slices.Equal(slices.Compact(commands), []string{"agent", "hook"}) {
		t.Errorf("the pods run %q", commands)
	}
}
