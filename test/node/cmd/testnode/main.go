//go:build linux

// Command testnode runs a command against a throwaway single-node cluster.
//
//	testnode COMMAND...             start a node, run the command, remove the node
//	testnode                        keep a node running until interrupted
//	testnode -node DIR COMMAND...   run the command against that node
//	testnode -beside                keep a second node running, without waiting for the first to end
//	testnode -prepare               only fill the cache of packages and images
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/openshift-pipelines/helm-osp/test/images"
	"github.com/openshift-pipelines/helm-osp/test/node"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func main() {
	node.Main()
	running := flag.String("node", "", "the `folder` of a node that is already running")
	prepare := flag.Bool("prepare", false, "only fill the cache of packages and images")
	beside := flag.Bool("beside", false, "do not wait for another node to end")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	var err error
	switch {
	case *prepare:
		_, _, err = node.Prepare(ctx, os.Stderr)
	case *running != "":
		err = run(ctx, &node.Node{Dir: *running}, flag.Args())
	default:
		err = startAndRun(ctx, flag.Args(), *beside)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "testnode:", err)
		os.Exit(1)
	}
}

func startAndRun(ctx context.Context, command []string, beside bool) error {
	n, err := node.Start(ctx, os.Stderr, beside)
	if err != nil {
		return err
	}
	if len(command) > 0 {
		return errors.Join(run(ctx, n, command), n.Stop())
	}
	fmt.Printf("The node runs until you interrupt this command. In another shell:\n  make e2e NODE=%s\n"+
		"  export KUBECONFIG=%s\n", n.Dir, n.Kubeconfig())
	<-ctx.Done()
	return n.Stop()
}

// run loads the current helm-osp as an image, and names the cluster to the command as a user would.
func run(ctx context.Context, n *node.Node, command []string) error {
	if len(command) == 0 {
		return errors.New("no command to run")
	}
	if _, err := os.Stat(n.Kubeconfig()); err != nil {
		return fmt.Errorf("no node runs in %s: %w", n.Dir, err)
	}
	binary, err := testenv.BuildBinary()
	if err != nil {
		return err
	}
	own, err := images.Own(binary, n.Dir)
	if err != nil {
		return err
	}
	if err := n.Load(ctx, own); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	cmd.Env = append(os.Environ(),
		"E2E_KUBECONFIG="+n.Kubeconfig(), "E2E_VALUES="+n.Values(),
		"E2E_TEST_NODE=true", "E2E_SHELL_IMAGE="+images.Shell, "E2E_AGENT_IMAGE="+own.Name,
	)
	// `go test` leaves its test program running when it is killed, so the whole group is.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGINT) }
	return cmd.Run()
}
