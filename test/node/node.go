//go:build linux

// Package node runs a single-node cluster with a real kubelet and containerd, in
// network, mount, PID, UTS and IPC namespaces of its own. It needs root.
package node

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/openshift-pipelines/helm-osp/test/images"
	"github.com/openshift-pipelines/helm-osp/test/registry"
)

//go:embed files
var files embed.FS

// Node is a running cluster, named by the folder that holds its kubeconfig and logs.
type Node struct {
	Dir string

	keeper   *exec.Cmd
	lifeline io.Closer
	lock     io.Closer
}

// Start returns a cluster that is ready for the chart. The program's main must
// call Main first. The cluster ends with Stop, or with this process.
// It waits until no other node runs, unless it is to be the second cluster of a test, beside the first.
func Start(ctx context.Context, progress io.Writer, beside bool) (*Node, error) {
	if os.Geteuid() != 0 {
		return nil, errors.New("the test node needs root; to use a cluster of your own instead, see docs/testing.md")
	}
	n := &Node{lock: io.NopCloser(nil)}
	// Two busy nodes at once would starve each other's probes.
	if !beside {
		var err error
		if n.lock, err = lock(ctx, "node", progress); err != nil {
			return nil, err
		}
	}
	if err := n.start(ctx, progress); err != nil {
		return nil, errors.Join(err, n.Stop())
	}
	return n, nil
}

func (n *Node) start(ctx context.Context, progress io.Writer) error {
	debian, built, err := Prepare(ctx, progress)
	if err != nil {
		return err
	}
	if n.Dir, err = os.MkdirTemp("", "osp-node-"); err != nil {
		return err
	}
	configuration, err := fs.Sub(files, "files")
	if err != nil {
		return err
	}
	if err := errors.Join(os.CopyFS(n.Dir, configuration), os.Symlink(debian, n.path("debian"))); err != nil {
		return err
	}
	door, err := openDoor()
	if err != nil {
		return err
	}
	defer door.Close()
	self, err := os.Executable()
	if err != nil {
		return err
	}

	cmd := exec.Command("bash", n.path("node.sh"), n.Dir, self)
	cmd.Stderr, cmd.ExtraFiles = os.Stderr, []*os.File{door}
	cmd.Env = append(os.Environ(), insideVariable+"="+n.Dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // Ctrl-C is for the caller, who then stops the node.
	// The node ends when its input closes, which happens however this process ends.
	if n.lifeline, err = cmd.StdinPipe(); err != nil {
		return err
	}
	ready, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	n.keeper = cmd
	defer context.AfterFunc(ctx, func() { _ = n.lifeline.Close() })()
	if _, err := ready.Read(make([]byte, 1)); err != nil {
		return errors.New("the node ended before it was ready")
	}
	if err := n.Load(ctx, built...); err != nil {
		return err
	}
	return registry.Expose(ctx, n.Kubeconfig(), images.Shell)
}

// Stop ends every process of the node and removes its cgroups and files.
func (n *Node) Stop() error {
	defer n.lock.Close()
	if n.keeper == nil {
		return os.RemoveAll(n.Dir)
	}
	_ = n.lifeline.Close() // An interrupt may have closed it.
	if err := n.keeper.Wait(); err != nil {
		return fmt.Errorf("the node failed: %w", err)
	}
	return nil
}

func (n *Node) path(name string) string { return filepath.Join(n.Dir, name) }

// Kubeconfig returns the administrator's kubeconfig, for use on the host.
func (n *Node) Kubeconfig() string { return n.path(kubeconfigFile) }

// Values returns the values file that leaves out what has no image here.
func (n *Node) Values() string { return n.path("values.yaml") }

// Load gives images to the node's containerd.
func (n *Node) Load(ctx context.Context, load ...images.Image) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for _, image := range load {
		group.Go(func() error {
			if err := n.ctr(ctx, "import", image.Archive); err != nil || len(image.Aliases) == 0 {
				return err
			}
			return n.ctr(ctx, append([]string{"tag", "--force", image.Name}, image.Aliases...)...)
		})
	}
	return group.Wait()
}

func (n *Node) ctr(ctx context.Context, args ...string) error {
	flags := []string{"--address", n.path("containerd.sock"), "--namespace", "k8s.io", "images"}
	out, err := exec.CommandContext(ctx, n.path("debian/usr/bin/ctr"), append(flags, args...)...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("ctr images %q: %w\n%s", args, err, out)
	}
	return nil
}
