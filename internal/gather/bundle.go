// Package gather writes an archive for a bug report. It holds no secret: see scrub.go for how.
package gather

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var incomplete = finding.Define("GatherIncomplete", finding.Warning,
	"`gather` could not read something, so the archive lacks it.")

// Result is what the command reports.
type Result struct {
	File  string `json:"file"`
	Files int    `json:"files"`
}

// Bundle is an archive that is being written.
type Bundle struct {
	cluster   *cluster.Client
	namespace string
	scrubber  *scrubber
	pods      []corev1.Pod

	packed  *gzip.Writer
	archive *tar.Writer
	files   int
	gaps    finding.List
	// err is the first failure to write.
	err error
}

// AddText adds a file, without what looks like a credential.
func (b *Bundle) AddText(name, text string) {
	text = hide(text)
	if b.err == nil {
		b.err = b.archive.WriteHeader(&tar.Header{
			Name: "helm-osp-gather/" + name, Mode: 0o600, Size: int64(len(text)), ModTime: time.Now(),
		})
	}
	if b.err == nil {
		_, b.err = io.WriteString(b.archive, text)
	}
	b.files++
}

// addYAML scrubs each string before it is folded or quoted, which would keep a secret from being recognised.
func (b *Bundle) addYAML(name string, tree any) {
	text, err := yaml.Marshal(b.scrubber.scrub(tree))
	if b.Missed(name, err); err == nil {
		b.AddText(name, string(text))
	}
}

// Missed notes that something could not be read, unless err is nil.
func (b *Bundle) Missed(what string, err error) {
	if err != nil {
		b.gaps.Add(incomplete.At(finding.Place{}, fmt.Sprintf("%s: %v", what, err), ""))
	}
}

// A log is limited to its last lines, and then to a maximum size.
const logLines, logBytes = 5000, 4 << 20

// AddLogs adds the log of each component's containers, and the previous log of a container that has restarted.
func (b *Bundle) AddLogs(ctx context.Context, progress func(pod string)) {
	for _, pod := range b.pods {
		progress(pod.Name)
		for _, container := range append(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses...) {
			add := func(suffix string, previous bool) {
				name := fmt.Sprintf("logs/%s/%s%s.log", pod.Name, container.Name, suffix)
				log, err := b.cluster.Kube.CoreV1().Pods(b.namespace).GetLogs(pod.Name, &corev1.PodLogOptions{
					Container: container.Name, Previous: previous, TailLines: new(int64(logLines)), LimitBytes: new(int64(logBytes)),
				}).DoRaw(ctx)
				if b.Missed(name, err); err == nil {
					b.AddText(name, wholeLines(string(log), logBytes))
				}
			}
			if container.State.Waiting == nil {
				add("", false)
			}
			if container.LastTerminationState.Terminated != nil {
				add(".previous", true)
			}
		}
	}
}

// Close ends the archive, and returns what it lacks.
func (b *Bundle) Close() (Result, finding.List, error) {
	if b.gaps != nil {
		b.AddText("missing.txt", b.gaps.String())
	}
	return Result{Files: b.files}, b.gaps, errors.Join(b.err, b.archive.Close(), b.packed.Close())
}
