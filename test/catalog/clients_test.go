package catalog_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
)

// recorder stands in for a program, and prints its arguments in brackets.
const recorder = "#!/bin/sh\nprintf '[%s]' \"$@\"; echo\n"

// apiServer binds a kubeconfig for a server that answers every request for a list, and returns the last path asked.
func apiServer(t *testing.T, pod *catalog.Pod) func() any {
	var path atomic.Value
	host, ca := serveTLS(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "Bearer "+password {
			path.Store(r.URL.Path)
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte("{}"))
	}))
	pod.Bind("kubeconfig_dir", files{"ca.crt": ca, "kubeconfig": `
current-context: test
contexts: [{name: test, context: {cluster: test, user: test}}]
clusters: [{name: test, cluster: {server: "https://` + host + `", certificate-authority: ca.crt}}]
users: [{name: test, user: {token: ` + password + `}}]
`})
	return path.Load
}

func TestOpenShiftClient(t *testing.T) {
	t.Parallel()
	const task = "Task/openshift-client"
	pod := catalog.NewPod(t, "oc")
	lastPath := apiServer(t, pod)
	pod.Bind("manifest_dir", files{"path": "/from/the/workspace"})
	outcome := pod.Succeed(task, params{
		"SCRIPT": "oc get --raw \"$(cat path)\" >/dev/null\nprintf '[%s]' \"$@\"", "ARGS": []string{awkward, ""},
	})
	equal(t, "the request", lastPath(), "/from/the/workspace")
	equal(t, "the log", outcome.Log, "["+awkward+"][]")
	for _, script := range []string{"false\ntrue", "false | true", "echo $UNSET"} {
		pod.Fail(task, params{"SCRIPT": script}, "exit status 1")
	}
}

func TestTknUsesTheKubeconfig(t *testing.T) {
	t.Parallel()
	pod := catalog.NewPod(t, "tkn")
	lastPath := apiServer(t, pod)
	// This server serves no Tekton, so tkn ends with an error after it has asked.
	noPassword(t, pod.Run("Task/tkn", params{"ARGS": []string{"taskrun", "list"}}))
	if lastPath() == nil {
		t.Error("tkn did not reach the kubeconfig's server")
	}
}

func TestArgumentsStayWhole(t *testing.T) {
	t.Parallel()
	args, whole := []string{"start", awkward, ""}, "[start]["+awkward+"][]\n"
	for _, programs := range [][]string{nil, {"bash"}} {
		pod := catalog.NewPod(t, programs...)
		pod.Install("tkn", recorder)
		pod.Install("kn", recorder)
		for _, c := range []struct {
			task   string
			params params
			want   string
		}{
			{"tkn", nil, "[--help]\n"},
			{"tkn", params{"ARGS": []string{}}, "[]\n"},
			{"tkn", params{"ARGS": args}, whole},
			{"tkn", params{"ARGS": args, "SCRIPT": "tkn one\n# a comment\ntkn two $@ three"},
				"[one]\n[two]" + whole[:len(whole)-1] + "[three]\n"},
			{"tkn", params{"ARGS": args, "SCRIPT": `tkn "$@"; tkn ' $@'`}, whole + "[ $@]\n"},
			{"opc", params{"ARGS": args}, whole},
			{"kn", params{"ARGS": args}, whole},
			{"kn-apply", params{"SERVICE": "web", "IMAGE": awkward}, "[service][apply][web][--image][" + awkward + "]\n"},
		} {
			equal(t, "the call of "+c.task, pod.Succeed("Task/"+c.task, c.params).Log, c.want)
		}
		equal(t, "whether a script goes on after an error",
			strings.Contains(pod.Fail("Task/tkn", params{"SCRIPT": "false\ntkn later"}, "exit status 1").Log, "later"), false)

		pod.Fail("Task/opc", params{"ARGS": []string{"pac", "list"}}, "set catalog.images.opc")
		pod.Install("opc", recorder)
		equal(t, "the call of a real opc", pod.Succeed("Task/opc", params{"ARGS": []string{"pac"}}).Log, "[pac]\n")
	}
}

func TestCache(t *testing.T) {
	t.Parallel()
	pod := catalog.NewPod(t)
	pod.Env = []string{"AWS_CONFIG_FILE=from the pod"}
	pod.Install("cache", recorder+`echo "$AWS_CONFIG_FILE,$BLOB_QUERY_PARAMS,$(cat "$DOCKER_CONFIG/config.json")"`)
	with := func(more params) params {
		more["PATTERNS"], more["CACHE_PATH"], more["WORKING_DIR"] = []string{"**/go.sum", awkward}, "/a b", "/c"
		more["DOCKER_CONFIG"] = pod.Write("secret", files{".dockerconfigjson": "{}"})
		return more
	}
	const address = "oci://registry.example.org/cache:{{hash}}"
	const rest = "][--pattern=**/go.sum][--pattern=" + awkward + "][--folder=/a b][--workingdir=/c]"

	outcome := pod.Succeed("StepAction/cache-fetch", with(params{"SOURCE": address, "BLOB_QUERY_PARAMS": "a=1&b=2"}))
	equal(t, "the fetch", outcome.Log, "[fetch][--source="+address+rest+"[--insecure=false]\nfrom the pod,a=1&b=2,{}\n")
	equal(t, "fetched", outcome.Results["fetched"], "true")
	outcome = pod.Succeed("StepAction/cache-upload",
		with(params{"TARGET": address, "INSECURE": "true", "FETCHED": "true", "FORCE_CACHE_UPLOAD": "true"}))
	equal(t, "the upload", outcome.Log, "[upload][--target="+address+rest+"[--insecure=true]\nfrom the pod,,{}\n")

	pod.Install("cache", "#!/bin/sh\necho refused; exit 1")
	equal(t, "fetched", pod.Succeed("StepAction/cache-fetch", with(params{"SOURCE": address})).Results["fetched"], "false")
	pod.Succeed("StepAction/cache-upload", with(params{"TARGET": address, "FETCHED": "true"}))
	pod.Fail("StepAction/cache-upload", with(params{"TARGET": address}), "refused")
}
