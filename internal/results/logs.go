package results

import (
	"archive/tar"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// The API's image has no shell, so the chart puts this container beside it, with the log volume at /logs.
const logsContainer = "osp-log-files"

// ErrNoLogVolume says that no ready pod of the API has that container.
var ErrNoLogVolume = errors.New("no ready pod of the Results API has the container that reaches the log files")

// HasLogVolume reports whether the chart adds that container. It has the image of the chart's own database.
func HasLogVolume(v values.Values) bool {
	logs := v.Results.Logs
	return *v.Results.Enabled && *v.Results.Database.Type == values.InternalDatabase && logs.File.ClaimName != nil
}

// LogVolume holds the logs of runs, as NAMESPACE/RESULT/NAME.
type LogVolume struct{ container cluster.Container }

// FindLogVolume returns the volume, or ErrNoLogVolume.
func FindLogVolume(ctx context.Context, c *cluster.Client, namespace string) (*LogVolume, error) {
	pods, err := c.Kube.CoreV1().Pods(namespace).List(ctx,
		metav1.ListOptions{LabelSelector: "app.kubernetes.io/name=" + APIName})
	if err != nil {
		return nil, fmt.Errorf("listing the pods of Results: %w", err)
	}
	for _, pod := range pods.Items {
		has := slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == logsContainer })
		if has && pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && cluster.PodIsReady(&pod) {
			return &LogVolume{cluster.Container{Client: c, Namespace: namespace, Pod: pod.Name, Name: logsContainer}}, nil
		}
	}
	return nil, ErrNoLogVolume
}

// LogVisitor is given one log file.
type LogVisitor func(name string, size int64, content io.Reader) error

// findFiles lists the volume. Only root may look into lost+found.
const findFiles = `cd /logs && find . -name lost+found -prune -o -type f `

// sizes returns the size of each file, by its name.
func (v *LogVolume) sizes(ctx context.Context) (map[string]int64, error) {
	listing, err := v.container.Output(ctx, nil, findFiles+`-exec stat -c '%s %n' {} +`)
	sizes := map[string]int64{}
	for line := range strings.SplitSeq(listing, "\n") {
		if size, name, found := strings.Cut(line, " ./"); found {
			sizes[name], _ = strconv.ParseInt(size, 10, 64) // A file of unknown size is written again.
		}
	}
	return sizes, err
}

// Read calls visit for each file.
func (v *LogVolume) Read(ctx context.Context, visit LogVisitor) error {
	listed, err := v.container.Output(ctx, nil, findFiles+`-print | wc -l`)
	if err != nil {
		return err
	}
	want, err := strconv.Atoi(listed)
	if err != nil || want == 0 {
		return err
	}
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() {
		// GNU tar ends with 1 if a file grew while it was read, as the log of a run that is being stored does.
		// Another tar ends with 1 for any failure, so the files are counted.
		writer.CloseWithError(v.container.Run(ctx, nil, writer,
			`cd /logs && { tar -c -f - $(ls -A | grep -vx 'lost+found' | sed 's|^|./|') || [ $? = 1 ]; }`))
	}()
	for files, got := tar.NewReader(reader), 0; ; {
		file, err := files.Next()
		if errors.Is(err, io.EOF) {
			if _, err = io.Copy(io.Discard, reader); err == nil && got < want {
				err = fmt.Errorf("tar in %s read %d of %d files", v.container, got, want)
			}
			return err
		} else if err != nil {
			return err
		}
		name := path.Clean(file.Name)
		if file.Typeflag == tar.TypeReg && fs.ValidPath(name) && !strings.Contains(name, `\`) {
			got++
			if err := visit(name, file.Size, files); err != nil {
				return err
			}
		}
	}
}

// Write adds the files that source offers, and returns how many. It replaces only a file that is shorter, which is
// one that an interrupted Write left.
func (v *LogVolume) Write(ctx context.Context, source func(LogVisitor) error) (written int, _ error) {
	sizes, err := v.sizes(ctx)
	if err != nil {
		return 0, err
	}
	_, err = v.container.Feed(ctx, func(out io.Writer) error {
		files := tar.NewWriter(out)
		err := source(func(name string, size int64, content io.Reader) error {
			if have, exists := sizes[name]; exists && have >= size {
				return nil
			}
			written++
			err := files.WriteHeader(&tar.Header{Name: name, Mode: 0o664, Size: size})
			if err == nil {
				_, err = io.Copy(files, content)
			}
			return err
		})
		if err != nil {
			return err
		}
		return files.Close()
	}, `tar -x -m -f - -C /logs && cat >/dev/null`)
	return written, err
}
