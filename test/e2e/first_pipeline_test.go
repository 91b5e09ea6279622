//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestFirstPipeline is a team's first day, after the README's commands.
func TestFirstPipeline(t *testing.T) {
	team := newTenant(t)
	team.part("clone, build, push and deploy", theExampleRuns)
	team.part("a push starts an s2i template", aPushStartsATemplate)
	team.part("clone over ssh", cloneOverSSH)
	team.part("params stay text", paramsStayText)
	team.part("Tekton admits the templates and samples", tektonAdmitsTheConsolesContent)
}

// theExampleRuns follows docs/first-pipeline.md.
func theExampleRuns(team *tenant) {
	text, err := os.ReadFile(testenv.Path("examples", "first-pipeline", "run.yaml"))
	if err != nil {
		team.t.Fatal(err)
	}
	team.kubectl("apply", "-f", "examples/first-pipeline/pipeline.yaml")
	run := team.create(strings.Replace(string(text), "git.example.com/you/hello.git", team.forge()+"/hello", 1))
	team.awaitRun(team.namespace, run)
	team.awaitPage("hello", "/", "<h1>Hello from a pipeline</h1>\n<p>Built on ")

	if account := team.get(team.namespace, "pod/"+run+"-build-pod", "{.spec.serviceAccountName}"); account != "pipeline" {
		team.t.Errorf("the build ran as %s", account)
	}
	want := team.image("hello") + "@" + team.awaitTask(run + "-build").results["IMAGE_DIGEST"]
	if got := team.get(team.namespace, "deployment/hello", "{.spec.template.spec.containers[0].image}"); got != want {
		team.t.Errorf("the Deployment runs %s, want %s", got, want)
	}
	team.kubectl("wait", "--for=jsonpath={.spec.host}", "route/hello")
}

func aPushStartsATemplate(team *tenant) {
	team.apply(team.namespace, "catalog/on-push.yaml")
	team.sendEvent(team.namespace, fmt.Sprintf(`{"head_commit": {"id": %q, "message": "Hello"}, "pusher": {"name": "a"},
		"repository": {"name": "hello", "url": %[2]q, "html_url": %[2]q}}`, team.commit, "https://"+team.forge()+"/hello"))
	team.awaitRun(team.namespace, "shop")

	built := team.awaitTask("shop-build").results
	team.kubectl("set", "image", "deployment/shop", "shop="+built["IMAGE_URL"]+"@"+built["IMAGE_DIGEST"])
	team.awaitPage("shop", "/built", "1001 good  day\n")
	team.awaitPage("shop", "/index.html", "Hello from a pipeline")
}

// sendEvent posts to the EventListener push.
func (u *user) sendEvent(namespace, body string) {
	u.t.Helper()
	testenv.Eventually(u.t, "the listener to take an event", func() error {
		return u.Client.CoreV1().RESTClient().Verb(http.MethodPost).
			Namespace(namespace).Resource("services").Name("el-push:8080").SubResource("proxy").
			SetHeader("Content-Type", "application/json").Body([]byte(body)).Do(u.t.Context()).Error()
	})
}

func cloneOverSSH(team *tenant) {
	team.kubectl("create", "secret", "generic", "ssh",
		"--from-literal=id_ed25519="+team.onForge("cat /tmp/user")+"\n",
		"--from-literal=known_hosts="+team.forge()+" "+team.onForge("cat /tmp/host.pub"))
	cloned := team.mustRunTask("git-clone", params{"URL": "git@" + team.forge() + ":/tmp/forge/hello"},
		emptyOutput, "{name: ssh-directory, secret: {secretName: ssh}}")
	if got := cloned.results["COMMIT"]; got != team.commit {
		team.t.Errorf("COMMIT is %q, want %q", got, team.commit)
	}
}

// awkward must get past Tekton and the kubelet, which both expand $(…), and past the shell.
const awkward = `a  'b' "c" $(echo run) ` + "`echo run`; d"

func paramsStayText(team *tenant) {
	echoed := team.mustRunTask("openshift-client", params{"SCRIPT": `printf '<%s>' "$@"`, "ARGS": []string{awkward, "e"}})
	team.wantIn(echoed.log, "<"+awkward+"><e>")
	missing := team.runTask("git-clone",
		params{"URL": "https://" + team.forge() + "/hello", "SUBDIRECTORY": awkward, "REVISION": "$(echo${IFS}main)"},
		emptyOutput)
	if missing.succeeded || !strings.Contains(missing.log, "couldn't find remote ref $(echo${IFS}main)") {
		team.t.Errorf("want a failure that names the revision as it was given, got %v", missing)
	}
}
