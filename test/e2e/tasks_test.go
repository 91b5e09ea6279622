//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

// TestCatalog runs what TestFirstPipeline leaves out. The node has no kn, and no program for the cache steps.
func TestCatalog(t *testing.T) {
	team := newTenant(t)
	team.apply(team.namespace, "catalog/inputs.yaml")
	// Its dozens of pods would hold the others up.
	team.step("public Pipelines are accepted", func(u *user) {
		callersAreAccepted(&tenant{u, team.namespace, team.commit})
	})
	team.part("git-clone trusts only the CA that it is given", cloneWithACA)
	team.part("the step git-clone takes the account's Secret", cloneStep)
	team.part("git-cli", gitCLI)
	team.part("buildah-ns", buildWithAnArgument)
	team.part("every s2i Task finds its builder", everyBuilder)
	team.part("skopeo-copy", copyAnImage)
	team.part("maven", mavenUsesItsMirror)
	team.part("tkn and opc", tknListsRuns)
	team.part("a buildah template builds a folder", aTemplateBuildsAFolder)
	team.part("a template of Pipelines as Code", aStarterRuns)
}

const (
	sourceFiles = "{name: source, configMap: {name: source}}"
	basicAuth   = "{name: basic-auth, secret: {secretName: basic-auth}}"
	emptyOutput = "{name: output, emptyDir: {}}"
)

func (team *tenant) wantIn(log, want string) {
	team.t.Helper()
	if !strings.Contains(log, want) {
		team.t.Errorf("the log lacks %q:\n%s", want, log)
	}
}

func cloneWithACA(team *tenant) {
	clone := func(configMap, file string) outcome {
		return team.runTask("git-clone-1-23-0",
			params{"URL": "https://" + team.forge() + "/private/hello", "CRT_FILENAME": file, "VERBOSE": "true"},
			emptyOutput, basicAuth, "{name: ssl-ca-directory, configMap: {name: "+configMap+"}}")
	}
	if got := clone("config-service-cabundle", "service-ca.crt"); got.results["COMMIT"] != team.commit {
		team.t.Errorf("with the server's CA: %v", got)
	}
	if got := clone("kube-root-ca.crt", "ca.crt"); got.succeeded || !strings.Contains(got.log, "certificate") {
		team.t.Errorf("with another CA: %v", got)
	}
}

func cloneStep(team *tenant) {
	given := params{"OUTPUT_PATH": "$(workspaces.output.path)", "URL": "https://" + team.forge() + "/private/hello"}
	ended := team.awaitTask(team.create(fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: TaskRun,
		metadata: {generateName: step-}, spec: {serviceAccountName: linked, workspaces: [%s], taskSpec: {
		workspaces: [{name: output}], results: [{name: commit, value: $(steps.clone.results.COMMIT)}],
		steps: [{name: clone, ref: %s, params: %s}]}}}`,
		emptyOutput, team.json(fromCatalog("stepaction", "git-clone")), team.json(given.list()))))
	if ended.results["commit"] != team.commit {
		team.t.Errorf("want the commit %s, got %v", team.commit, ended)
	}
}

func gitCLI(team *tenant) {
	ended := team.mustRunTask("git-cli", params{
		"GIT_USER_NAME": awkward, "GIT_USER_EMAIL": "a@example.test", "GIT_SCRIPT": `
		git clone https://` + team.forge() + `/private/hello
		cd hello
		git commit --allow-empty -m Again
		git log -1 --format='%H by <%an>'
		git push origin HEAD:refs/heads/again`,
	}, "{name: source, emptyDir: {}}", basicAuth)
	team.wantIn(ended.log, ended.results["COMMIT"]+" by <"+awkward+">")
	if pushed := team.onForge("git -C private/hello rev-parse again"); pushed != ended.results["COMMIT"] {
		team.t.Errorf("the server has %s, and the result is %v", pushed, ended.results)
	}
}

func buildWithAnArgument(team *tenant) {
	ended := team.mustRunTask("buildah-ns",
		params{"IMAGE": team.image("ns"), "BUILD_ARGS": []string{"TEXT=" + awkward}}, sourceFiles)
	team.wantIn(ended.log, "<"+awkward+">")
}

func everyBuilder(team *tenant) {
	for _, language := range []string{"dotnet", "go", "java", "perl", "php", "python", "ruby"} {
		ended := team.mustRunTask("s2i-"+language, params{"IMAGE": team.image(language)}, sourceFiles)
		if !strings.HasPrefix(ended.results["IMAGE_DIGEST"], "sha256:") {
			team.t.Errorf("s2i-%s: %v", language, ended)
		}
	}
}

func copyAnImage(team *tenant) {
	source := "docker://" + agentimage.InternalHost + "/openshift/httpd"
	ended := team.mustRunTask("skopeo-copy", params{
		"SOURCE_IMAGE_URL": source, "DESTINATION_IMAGE_URL": "docker://" + team.image("copy"), "ARGS": "--preserve-digests",
	})
	if got := ended.results; got["SOURCE_DIGEST"] == "" || got["SOURCE_DIGEST"] != got["DESTINATION_DIGEST"] {
		team.t.Errorf("the results are %v", got)
	}
	ended = team.runTask("skopeo-copy", params{"SOURCE_IMAGE_URL": source, "DESTINATION_IMAGE_URL": source + ":mine"})
	if ended.succeeded || !regexp.MustCompile("denied|unauthorized|authentication required").MatchString(ended.log) {
		team.t.Errorf("want the registry to refuse a tenant's push to the namespace openshift, got %v", ended)
	}
}

// The goal validate needs no plugin, but it needs the parent, which only the mirror has.
func mavenUsesItsMirror(team *tenant) {
	parent := team.get(team.namespace, "configmap/source", `{.data.parent\.xml}`)
	team.onForge("mkdir -p maven/test/parent/1; echo '" + parent + "' >maven/test/parent/1/parent-1.pom")
	ended := team.mustRunTask("maven", params{
		"MAVEN_MIRROR_URL": "https://" + team.forge() + "/maven", "ENV_VARS": []string{"WHO=dear  reader"},
		"GOALS": []string{"validate", "-Daether.connector.https.securityMode=insecure"},
	}, sourceFiles)
	team.wantIn(ended.log, "Building Hello dear  reader 1")
}

func tknListsRuns(team *tenant) {
	for _, task := range []string{"tkn", "opc"} {
		ended := team.mustRunTask(task, params{"ARGS": []string{
			"taskrun", "list", "-o", "jsonpath={range .items[*]}found  {.metadata.generateName} {end}",
		}})
		team.wantIn(ended.log, "found  "+task+"-")
	}
}

// The repository has another Dockerfile at its root.
func aTemplateBuildsAFolder(team *tenant) {
	team.onForge(`git init -q -b main many && cd many && mkdir web && echo 'FROM scratch' >Dockerfile
		echo '` + team.get(team.namespace, "configmap/source", "{.data.Dockerfile}") + `' >web/Dockerfile
		git add . && git -c user.name=a -c user.email=a@example.test commit -qm Two`)
	team.kubectl("create", "deployment", "web", "--image", shellImage)
	given := params{
		"APP_NAME": "web", "GIT_REPO": "https://" + team.forge() + "/many", "GIT_REVISION": "",
		"IMAGE_NAME": team.image("web"), "PATH_CONTEXT": "web", "BUILD_ENVS": []string{"TEXT=in  web"},
	}
	template := params{"kind": "pipeline", "name": "buildah-deployment", "namespace": "openshift"}
	team.create(fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: web}, spec: {
		pipelineRef: %s, params: %s, workspaces: [{name: workspace,
		volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}]}}`,
		team.json(catalogRef{"cluster", template.list()}), team.json(given.list())))
	team.awaitRun(team.namespace, "web")
	team.wantIn(team.awaitTask("web-build").log, "<in  web>")
}

// The node lacks the controller of Pipelines as Code, so the test fills in the variables.
func aStarterRuns(team *tenant) {
	run := team.create(strings.NewReplacer(
		"{{ repo_url }}", "https://"+team.forge()+"/private/hello",
		"{{ revision }}", team.commit, "{{ git_auth_secret }}", "basic-auth",
	).Replace(team.get("openshift", "configmap/pipelines-as-code-pipelinerun-generic", "{.data.template}")))
	team.awaitRun(team.namespace, run)
	team.wantIn(team.awaitTask(run+"-test").log, "index.html")
}
