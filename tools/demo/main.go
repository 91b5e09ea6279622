// Command demo shows the main job on a throwaway control plane: it converts a
// TektonConfig and installs the result. `make demo` runs it from the repository's root.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// script returns the commands of the README's section on a TektonConfig, after the one that
// installs the plugin, and before two that show their result.
func script() ([]string, error) {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return nil, err
	}
	_, block, found := strings.Cut(string(readme), "## From a TektonConfig\n\n```sh\n")
	if !found {
		return nil, errors.New(`README.md has no section "From a TektonConfig" that begins with a block of sh: ` +
			"put it back, or name its new heading in tools/demo")
	}
	block, _, _ = strings.Cut(block, "\n```")
	return slices.Concat([]string{"helm plugin install ."}, strings.Split(block, "\n"),
		[]string{"cat values.yaml", "kubectl -n openshift-pipelines get deployments,statefulsets,routes,tasks"}), nil
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := demo(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
	fmt.Println("\nDone. The control plane is gone, and your own cluster and Helm home were not used.")
}

func demo(ctx context.Context) error {
	lines, err := script()
	if err != nil {
		return err
	}
	fmt.Println("Starting etcd, kube-apiserver and kube-controller-manager on loopback.")
	fmt.Println("There is no node: a stand-in reports the pods as ready.")
	cluster, err := controlplane.Start(ctx, controlplane.Options{Workloads: true})
	if err != nil {
		return err
	}
	defer cluster.Stop()

	scratch := filepath.Join(cluster.Dir, "demo")
	if err := os.Mkdir(scratch, 0o700); err != nil {
		return err
	}
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "HELM_") || strings.HasPrefix(entry, "KUBE")
	})
	env = append(env, "KUBECONFIG="+cluster.Kubeconfig, "SCRATCH="+scratch)
	for _, variable := range []string{"KUBECACHEDIR", "HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME"} {
		env = append(env, variable+"="+filepath.Join(scratch, variable))
	}

	for _, line := range lines {
		fmt.Printf("\n$ %s\n", line)
		cmd := exec.CommandContext(ctx, "sh", "-c", strings.ReplaceAll(line, "values.yaml", `"$SCRATCH"/values.yaml`))
		cmd.Env, cmd.Stdout, cmd.Stderr = env, os.Stdout, os.Stderr
		if err := cmd.Run(); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return nil
}
