//go:build e2e

package e2e

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// askResults gets a path of the Results API, below a namespace, as a ServiceAccount that may view that namespace.
func (u *user) askResults(namespace, path string) (string, error) {
	u.apply(namespace, "viewer.yaml")
	token := strings.TrimSpace(u.Must("kubectl", "create", "token", "viewer", "-n", namespace))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(u.get(name, "configmap/config-service-cabundle", `{.data.service-ca\.crt}`)))
	client := &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: "tekton-results-api-service." + name + ".svc"},
	}}
	// The API server's own proxy would drop the token.
	forward := u.Command("kubectl", "port-forward", "-n", name, "--address=127.0.0.1",
		"service/tekton-results-api-service", ":8080")
	output, err := forward.StdoutPipe()
	if err := errors.Join(err, forward.Start()); err != nil {
		return "", err
	}
	defer func() { _, _ = forward.Process.Kill(), forward.Wait() }()
	line, _ := bufio.NewReader(output).ReadString('\n')
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		return "", errors.New("no pod to forward to")
	}
	request, err := http.NewRequestWithContext(u.t.Context(), http.MethodGet,
		"https://"+address+"/apis/results.tekton.dev/v1alpha2/parents/"+namespace+path, nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %.500s", response.Status, body)
	}
	return string(body), err
}

// storedInResults waits until the Results API returns a run.
func (u *user) storedInResults(namespace, run string) {
	u.t.Helper()
	testenv.Eventually(u.t, "Results to return "+run, func() error {
		body, err := u.askResults(namespace, "/results")
		uid := u.get(namespace, "pipelinerun/"+run, "{.metadata.uid}")
		if err == nil && !strings.Contains(body, "/records/"+uid) {
			return fmt.Errorf("it has %.500s", body)
		}
		return err
	})
}

// records returns the names of the records that match a filter.
func (u *user) records(namespace, filter string) (names []string, _ error) {
	body, err := u.askResults(namespace, "/results/-/records?filter="+url.QueryEscape(filter))
	var list struct{ Records []struct{ Name string } }
	if err == nil {
		err = json.Unmarshal([]byte(body), &list)
	}
	for _, record := range list.Records {
		names = append(names, record.Name)
	}
	return names, err
}

// servesLog finds the TaskRuns of a PipelineRun as docs/results.md says, and waits until one's log has a text.
func (u *user) servesLog(namespace, run, text string) {
	u.t.Helper()
	testenv.Eventually(u.t, "Results to serve the log of "+run, func() error {
		names, err := u.records(namespace,
			`data_type == TASK_RUN && data.metadata.labels["tekton.dev/pipelineRun"] == "`+run+`"`)
		for _, record := range names {
			var log string
			log, err = u.askResults(namespace, strings.Replace(strings.TrimPrefix(record, namespace), "/records/", "/logs/", 1))
			if strings.Contains(log, text) {
				return nil
			} else if err == nil {
				err = fmt.Errorf("the log is %.300q", log)
			}
		}
		return errors.Join(err, fmt.Errorf("it has the records %v", names))
	})
}

// runThatLogs runs a PipelineRun that prints its own name, and waits until Results has its log.
func (u *user) runThatLogs(namespace, run string) {
	u.t.Helper()
	u.MustApply(u.t, fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: %[1]s, namespace: %s},
  spec: {pipelineSpec: {tasks: [{name: say, taskSpec: {steps: [{image: "%s", script: "echo this is %[1]s"}]}}]}}}`,
		run, namespace, shellImage))
	u.awaitRun(namespace, run)
	u.servesLog(namespace, run, "this is "+run)
}
