package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/streaming/pkg/httpstream"
)

// Container is a container of a running pod.
type Container struct {
	Client               *Client
	Namespace, Pod, Name string
}

func (c Container) String() string { return "Pod/" + c.Namespace + "/" + c.Pod }

// endMark follows a script's output. A connection that breaks can look like a command that has ended well.
const endMark = "\x00helm-osp: end of output\x00"

// Run runs a shell script, with arguments as $1 and so on. It succeeds only if the script does, and all of its
// output has arrived. stdin may be nil.
func (c Container) Run(ctx context.Context, stdin io.Reader, stdout io.Writer, script string, args ...string) error {
	script = "(\n" + script + "\n) && printf '" + strings.ReplaceAll(endMark, "\x00", `\000`) + "'"
	url := c.Client.Kube.CoreV1().RESTClient().Post().
		Namespace(c.Namespace).Resource("pods").Name(c.Pod).SubResource("exec").
		VersionedParams(&corev1.PodExecOptions{
			Container: c.Name, Command: slices.Concat([]string{"/bin/sh", "-c", script, "sh"}, args),
			Stdin: stdin != nil, Stdout: true, Stderr: true,
		}, scheme.ParameterCodec).URL()
	websocket, err := remotecommand.NewWebSocketExecutor(c.Client.Config, http.MethodGet, url.String())
	if err != nil {
		return err
	}
	spdy, err := remotecommand.NewSPDYExecutor(c.Client.Config, http.MethodPost, url)
	if err != nil {
		return err
	}
	executor, err := remotecommand.NewFallbackExecutor(websocket, spdy, func(err error) bool {
		return httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err)
	})
	if err != nil {
		return err
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	output, problems := &unmarked{out: stdout, stop: stop}, &firstBytes{}
	err = executor.StreamWithContext(running, remotecommand.StreamOptions{Stdin: stdin, Stdout: output, Stderr: problems})
	complete, writeErr := output.close()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case writeErr != nil:
		return writeErr
	case err != nil:
		return fmt.Errorf("in %s: %w", c, errors.Join(err, problems.asError()))
	case !complete:
		return fmt.Errorf("the connection to %s broke before its output had ended", c)
	}
	return nil
}

// Output is Run for a script that prints little.
func (c Container) Output(ctx context.Context, stdin io.Reader, script string, args ...string) (string, error) {
	var output bytes.Buffer
	err := c.Run(ctx, stdin, &output, script, args...)
	return strings.TrimSpace(output.String()), err
}

// Feed is Output for a script whose input is written by a function.
func (c Container) Feed(
	ctx context.Context, write func(io.Writer) error, script string, args ...string,
) (string, error) {
	reader, writer := io.Pipe()
	written := make(chan error, 1)
	go func() {
		err := write(writer)
		writer.CloseWithError(err)
		written <- err
	}()
	output, err := c.Output(ctx, reader, script, args...)
	_ = reader.CloseWithError(io.ErrClosedPipe) // It always returns nil.
	if writeErr := <-written; writeErr != nil && !errors.Is(writeErr, io.ErrClosedPipe) {
		return "", writeErr
	}
	return output, err
}

// PodIsReady reports whether a pod's Ready condition is true.
func PodIsReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
