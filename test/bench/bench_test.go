// Package bench measures the project's targets, which docs/performance.md lists. `make bench` runs it.
// A figure is reported, never judged: a busy machine must not fail a test.
package bench

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const name = "openshift-pipelines"

// usage is what one process took.
type usage struct {
	time.Duration
	mib float64
}

func (u usage) report(b *testing.B, label string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(u.Seconds(), label+"-s")
	b.ReportMetric(u.mib, label+"-MiB")
}

// measure runs a program to its end, with the garbage collection that users have.
func measure(b *testing.B, shell *testenv.Shell, program string, args ...string) usage {
	b.Helper()
	cmd := shell.Command(program, args...)
	var stderr strings.Builder
	cmd.Env, cmd.Stderr = append(cmd.Env, "GOGC=100"), &stderr
	start := time.Now()
	must(b, cmd.Start())
	// The kernel's own figure after the exit would count this process's memory at the fork too.
	ended, peak := make(chan error), 0.0
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			// `check` and `status` find that no webhook runs here.
			if err != nil &&
				(args[0] != "check" && args[0] != "status" || !strings.Contains(stderr.String(), "WebhookFailing")) {
				b.Fatalf("%s %v: %v\n%s", program, args, err, &stderr)
			}
			return usage{time.Since(start), peak}
		case <-time.After(5 * time.Millisecond):
			peak = max(peak, memory(cmd, "VmHWM"))
		}
	}
}

func median(b *testing.B, shell *testenv.Shell, program string, args ...string) usage {
	runs := make([]usage, 7)
	for i := range runs {
		runs[i] = measure(b, shell, program, args...)
	}
	slices.SortFunc(runs, func(x, y usage) int { return int(x.Duration - y.Duration) })
	return runs[len(runs)/2]
}

var kilobytes = regexp.MustCompile(`(\w+):\s+(\d+) kB`)

// memory reads a figure of a running process in MiB: VmRSS for now, VmHWM for its peak. It needs Linux.
func memory(cmd *exec.Cmd, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	for _, match := range kilobytes.FindAllStringSubmatch(string(status), -1) {
		if kB, _ := strconv.ParseFloat(match[2], 64); match[1] == field {
			return kB / 1024
		}
	}
	return 0
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// times does something for each number below n, 16 at once.
func times(b *testing.B, n int, do func(context.Context, int) error) {
	b.Helper()
	group, ctx := errgroup.WithContext(b.Context())
	group.SetLimit(16)
	for i := range n {
		group.Go(func() error { return do(ctx, i) })
	}
	must(b, group.Wait())
}

func BenchmarkFiles(b *testing.B) {
	largest, err := os.ReadFile(testenv.Shared(b, "tektonconfigs/stored/konflux-dev-2026.yaml"))
	must(b, err)
	shell := testenv.NewShell(b, "")
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprintf("x%d", scale), func(b *testing.B) {
			// The file grows by ConfigMaps, each of which becomes an object.
			var more strings.Builder
			for i := 0; more.Len() < (scale-1)*len(largest); i++ {
				fmt.Fprintf(&more, "        extra-%d:\n          data: {text: %s}\n", i, strings.Repeat("x", 500))
			}
			const anchor = "      configMaps:\n"
			input, output := filepath.Join(b.TempDir(), "in.yaml"), filepath.Join(b.TempDir(), "values.yaml")
			must(b, os.WriteFile(input, []byte(strings.Replace(string(largest), anchor, anchor+more.String(), 1)), 0o600))
			must(b, os.WriteFile(output, []byte(shell.Must("helm-osp", "migrate", "-f", input)), 0o600))
			median(b, shell, "helm-osp", "migrate", "-f", input).report(b, "migrate")
			median(b, shell, "helm3", "template", name, testenv.Chart(), "-f", output).report(b, "template")
		})
	}
}

func BenchmarkFirstApply(b *testing.B) {
	c := controlplane.New(b, controlplane.Options{})
	product := measure(b, c.Shell(b), "helm3", "install", name, testenv.Chart(), "-n", name, "--create-namespace")
	catalog := measure(b, c.Shell(b), "helm3", "install", name+"-catalog", testenv.Chart()+"-catalog", "-n", name)
	usage{product.Duration + catalog.Duration, max(product.mib, catalog.mib)}.report(b, "helm")
	records, err := c.Client.CoreV1().Secrets(name).List(b.Context(), metav1.ListOptions{LabelSelector: "owner=helm"})
	must(b, err)
	for _, record := range records.Items {
		b.ReportMetric(float64(len(record.Data["release"]))/1000, record.Labels["name"]+"-kB")
	}
	c.Stop()
	c = controlplane.New(b, controlplane.Options{})
	proxy := c.Proxy(b, c.Access)
	measure(b, proxy.Shell(b), "helm-osp", "apply", "--wait=false").report(b, "apply")
	b.ReportMetric(float64(len(proxy.Writes())), "writes")
}
