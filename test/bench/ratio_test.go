package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// inTurns returns the median time of each command. They run in turns, so that a busy spell slows them all alike.
func inTurns(b *testing.B, rounds int, commands ...[]string) []time.Duration {
	shell := testenv.NewShell(b, "")
	shell.Env = append(shell.Env, "GOGC=100")
	durations := make([][]time.Duration, len(commands))
	for range rounds {
		for i, command := range commands {
			cmd, start := shell.Command(command[0], command[1:]...), time.Now()
			if err := cmd.Run(); err != nil {
				b.Fatalf("%v: %v", command, err)
			}
			durations[i] = append(durations[i], time.Since(start))
		}
	}
	medians := make([]time.Duration, len(commands))
	for i := range durations {
		medians[i] = middle(durations[i])
	}
	return medians
}

func middle(durations []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(durations))[len(durations)/2]
}

func reportRatio(b *testing.B, job string, took time.Duration, base string, baseTook time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds(), job+"-s")
	b.ReportMetric(baseTook.Seconds(), base+"-s")
	b.ReportMetric(float64(took)/float64(baseTook), job+"/"+base)
}

// BenchmarkRatioTemplate holds `helm template` of the main chart against `helm version`. The target is 5.
// The floor is Helm's own share: the same schema and the same output, from a chart that computes nothing.
func BenchmarkRatioTemplate(b *testing.B) {
	floor := b.TempDir()
	files := map[string]string{
		"templates/all.yaml": `{{ .Files.Get "rendered.yaml" }}`,
		"rendered.yaml":      testenv.NewShell(b, "").Must("helm3", "template", name, testenv.Chart()),
	}
	for _, file := range []string{"Chart.yaml", "values.yaml", "values.schema.json"} {
		text, err := os.ReadFile(filepath.Join(testenv.Chart(), file))
		must(b, err)
		files[file] = string(text)
	}
	must(b, os.Mkdir(filepath.Join(floor, "templates"), 0o750))
	for file, text := range files {
		must(b, os.WriteFile(filepath.Join(floor, file), []byte(text), 0o600))
	}
	took := inTurns(b, 15, []string{"helm3", "version"},
		[]string{"helm3", "template", name, testenv.Chart()}, []string{"helm3", "template", name, floor})
	reportRatio(b, "template", took[1], "version", took[0])
	reportRatio(b, "floor", took[2], "version", took[0])
}

// BenchmarkRatioMigrate holds `migrate -f` of the largest real file against the binary's start. The target is 1.5.
func BenchmarkRatioMigrate(b *testing.B) {
	largest := testenv.Shared(b, "tektonconfigs/stored/konflux-dev-2026.yaml")
	took := inTurns(b, 51, []string{"helm-osp", "--help"}, []string{"helm-osp", "migrate", "-f", largest})
	reportRatio(b, "migrate", took[1], "help", took[0])
}

// BenchmarkRatioPrune holds `prune` against a client that knows the names and only deletes. The target is 1.2.
// Both delete nine of the ten runs in each of 500 namespaces, and the same number at once. They run in turns.
func BenchmarkRatioPrune(b *testing.B) {
	const namespaces, rounds = 500, 5
	c := installed(b)
	prepareForRuns(b, c, namespaces)
	deleteRuns := func(from, to int) {
		var group errgroup.Group
		group.SetLimit(prune.Workers)
		for i := from; i < to; i++ {
			group.Go(func() error {
				return c.Dynamic.Resource(pipelineRuns).Namespace(fmt.Sprint("tenant-", i%namespaces)).
					Delete(b.Context(), fmt.Sprint("run-", i), metav1.DeleteOptions{})
			})
		}
		must(b, group.Wait())
	}
	timed := func(deleteOldRuns func()) time.Duration {
		createRuns(b, c, namespaces)
		start := time.Now()
		deleteOldRuns()
		took := time.Since(start)
		left, err := c.Dynamic.Resource(pipelineRuns).List(b.Context(), metav1.ListOptions{})
		must(b, err)
		if len(left.Items) != namespaces {
			b.Fatalf("%d runs are left, want %d", len(left.Items), namespaces)
		}
		deleteRuns(0, namespaces)
		return took
	}

	shell := c.Shell(b)
	shell.Env = append(shell.Env, "GOGC=100")
	deleteByName := func() { deleteRuns(namespaces, namespaces*runsPerNamespace) }
	timed(deleteByName) // The first deletions on a new cluster take up to three times as long, whoever makes them.
	var bare, pruned []time.Duration
	for range rounds {
		bare = append(bare, timed(deleteByName))
		pruned = append(pruned, timed(func() { shell.Must("helm-osp", "prune", "--yes", "--set", "pruner.schedule.keep=1") }))
	}
	b.Logf("bare client: %v; prune: %v", bare, pruned)
	reportRatio(b, "prune", middle(pruned), "bare", middle(bare))
}
