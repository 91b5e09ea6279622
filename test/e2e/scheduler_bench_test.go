//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
)

// TestSchedulerFigures is the part of `make bench` that needs pods. It reports the figures, and judges none.
// The Pipelines controller is stopped, since the node could not run a thousand pods.
func TestSchedulerFigures(t *testing.T) {
	u := newOwner(t)
	needsTheNode(t)
	u.installKueue()
	u.Must("kubectl", "create", "namespace", "team")
	u.Must("helm-osp", "apply", pipelinesAlone, "--set=scheduler.enabled=true,scheduler.maxRuns=1000")
	u.Must("kubectl", "scale", "-n", name, "deployment/tekton-pipelines-controller", "--replicas=0")
	t.Logf("the controller with no runs: %d MiB", u.controllerPeak())

	admitted := u.admitRuns("team")
	t.Logf("with the scheduler: admitted in %s; the controller took %d MiB", admitted, u.controllerPeak())
	u.Must("kubectl", "delete", "pod", "-n", name, "-l", "app="+kueue.Controller)
	time.Sleep(time.Minute) // It reads the runs once it has the Lease.
	t.Logf("the controller after a restart: %d MiB", u.controllerPeak())

	// The webhook leaves out the product's namespace, and the controller must not take processor time.
	u.Must("kubectl", "scale", "-n", name, "deployment/"+kueue.Controller, "--replicas=0")
	admitted = u.admitRuns(name)
	t.Logf("without the scheduler: admitted in %s", admitted)
}

// admitRuns creates 1,000 runs of 10 kB, 16 at once, and returns when each has been seen free to start.
func (u *user) admitRuns(namespace string) time.Duration {
	const count = 1000
	run := u.object(aRun(namespace, "a", strings.Repeat("echo 1234\n", 1000), "", ""))
	runs := u.Dynamic.Resource(queuedRuns).Namespace(namespace)
	changes, err := runs.Watch(u.t.Context(), metav1.ListOptions{})
	if err != nil {
		u.t.Fatal(err)
	}
	defer changes.Stop()
	start, allFree := time.Now(), make(chan int, 1)
	go func() {
		free := map[string]bool{}
		for change := range changes.ResultChan() {
			if one, ok := change.Object.(*unstructured.Unstructured); ok && cluster.Text(one, "spec", "status") == "" {
				if free[one.GetName()] = true; len(free) == count {
					break
				}
			}
		}
		allFree <- len(free)
	}()
	var creating errgroup.Group
	creating.SetLimit(16)
	for i := range count {
		creating.Go(func() error {
			one := run.DeepCopy()
			one.SetName(fmt.Sprint("run-", i))
			_, err := runs.Create(u.t.Context(), one, metav1.CreateOptions{})
			return err
		})
	}
	if err := creating.Wait(); err != nil {
		u.t.Fatal(err)
	}
	u.t.Logf("%d runs were created in %s", count, time.Since(start).Round(time.Second))
	if free := <-allFree; free != count {
		u.t.Fatalf("the watch ended when %d runs were admitted", free)
	}
	return time.Since(start).Round(time.Second)
}

// controllerPeak returns the most memory that the controller's process has held, in MiB.
func (u *user) controllerPeak() int {
	_, container, _ := strings.Cut(u.Must("kubectl", "get", "pods", "-n", name, "-l", "app="+kueue.Controller,
		"-o", "jsonpath={.items[0].status.containerStatuses[0].containerID}"), "://")
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		if cgroups, _ := os.ReadFile(process + "/cgroup"); container != "" && strings.Contains(string(cgroups), container) {
			status, _ := os.ReadFile(process + "/status")
			kB, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(status)[1]))
			return kB / 1024
		}
	}
	u.t.Fatalf("no process runs the container %q", container)
	return 0
}
