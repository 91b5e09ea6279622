package controlplane

import (
	"context"
	"errors"
	"os/exec"
	"sync"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// New starts a control plane that stops when the test ends.
func New(t testing.TB, options Options) *Cluster {
	t.Helper()
	c, err := Start(t.Context(), options)
	check(t, err)
	t.Cleanup(c.Stop)
	return c
}

// Shared is one control plane for the tests of a package, started by the first that asks.
//
//	var shared controlplane.Shared
//
//	func TestMain(m *testing.M) {
//		defer shared.Stop()
//		m.Run()
//	}
type Shared struct {
	Options Options

	once    sync.Once
	cluster *Cluster
	err     error
}

// Get returns the control plane.
func (s *Shared) Get(t testing.TB) *Cluster {
	t.Helper()
	s.once.Do(func() { s.cluster, s.err = Start(context.Background(), s.Options) })
	check(t, s.err)
	return s.cluster
}

// Stop stops the control plane, if it was started.
func (s *Shared) Stop() {
	if s.cluster != nil {
		s.cluster.Stop()
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, exec.ErrNotFound) {
		testenv.Missing(t, "%v", err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Shell returns a shell whose programs reach the cluster with this access.
func (a *Access) Shell(t testing.TB) *testenv.Shell {
	t.Helper()
	return testenv.NewShell(t, a.Kubeconfig)
}

// MustApply is Apply for a test.
func (a *Access) MustApply(t testing.TB, manifests string) {
	t.Helper()
	if err := a.Apply(t.Context(), []byte(manifests)); err != nil {
		t.Fatal(err)
	}
}
