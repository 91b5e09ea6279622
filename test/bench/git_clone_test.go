package bench

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// BenchmarkGitClone sets the Task's script against `git clone --depth 1`, on 200 MB in 2,000 files of random bytes.
func BenchmarkGitClone(b *testing.B) {
	pod := catalog.NewPod(b, "git")
	git := func(args ...string) {
		cmd := exec.Command(testenv.Tool(b, "git"), args...)
		cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1")
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("git %s: %v\n%s", args, err, out)
		}
	}
	random, data := rand.NewChaCha8([32]byte{}), make([]byte, 100_000)
	for i := range 2000 {
		_, err := io.ReadFull(random, data)
		must(b, err)
		pod.Write("origin", catalog.Files{fmt.Sprintf("%d/%d", i%40, i): string(data)})
	}
	origin := pod.Path("origin")
	git("-C", origin, "init", "--initial-branch=main")
	// One pack, as a server has it.
	git("-C", origin, "-c", "core.bigFileThreshold=1", "-c", "core.compression=1", "add", ".")
	git("-C", origin, "-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "--message=all")
	git("-C", origin, "repack", "-a", "-d", "--window=0")
	render.Catalog(b)

	output := pod.Path("workspace/output")
	ways := []struct {
		name      string
		run       func()
		wall, cpu []time.Duration
	}{
		{name: "git", run: func() { git("clone", "--depth=1", "file://"+origin, output) }},
		{name: "task", run: func() { pod.Succeed("Task/git-clone", catalog.Params{"URL": "file://" + origin}) }},
	}
	const rounds = 5
	for range rounds {
		for i := range ways {
			must(b, os.RemoveAll(output))
			start, used := time.Now(), childrenCPU(b)
			ways[i].run()
			ways[i].wall, ways[i].cpu = append(ways[i].wall, time.Since(start)), append(ways[i].cpu, childrenCPU(b)-used)
		}
	}
	middle := func(times []time.Duration) float64 { return slices.Sorted(slices.Values(times))[rounds/2].Seconds() }
	b.ReportMetric(0, "ns/op")
	for _, way := range ways {
		b.ReportMetric(middle(way.wall), way.name+"-s")
		b.ReportMetric(middle(way.cpu), way.name+"-cpu-s")
	}
	b.ReportMetric(middle(ways[1].wall)/middle(ways[0].wall), "ratio")
}

func childrenCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
