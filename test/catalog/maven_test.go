package catalog_test

import (
	"encoding/xml"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
)

const (
	maven       = "Task/maven"
	xmlPassword = password + `&<a> "$(b)'`
	project     = "<project><modelVersion>4.0.0</modelVersion>"
	coordinates = "<groupId>org.example</groupId><artifactId>parent</artifactId><version>1</version>"
	// Maven fetches a project's parent for any goal, and `validate` needs no plugin.
	childPOM = project + "<parent>" + coordinates + "</parent><artifactId>app</artifactId>"
)

func mavenPod(t *testing.T) *catalog.Pod {
	pod := catalog.NewPod(t, "mvn", "java")
	pod.Env = []string{"MAVEN_SKIP_RC=1", "JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"}
	return pod
}

func TestMavenReachesItsRepositories(t *testing.T) {
	t.Parallel()
	var agent atomic.Value
	server := httptest.NewServer(guarded("", xmlPassword, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if agent.Store(r.UserAgent()); !strings.HasSuffix(r.URL.Path, ".pom") {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write([]byte(project + coordinates + "<packaging>pom</packaging></project>"))
	})))
	defer server.Close()
	mirror := must(url.Parse(server.URL + "/a&b"))
	mirror.User = url.UserPassword(user, xmlPassword)

	pod := mavenPod(t)
	source := pod.Bind("source", files{"my app/pom.xml": childPOM + "</project>"})
	noPassword(t, pod.Succeed(maven, params{
		"SUBDIRECTORY": "my app", "MAVEN_MIRROR_URL": mirror.String(),
		"GOALS": []string{"validate", "", "-Daether.connector.userAgent=a 'b' $(c)"},
	}))
	equal(t, "an argument", agent.Load(), "a 'b' $(c)")
	equal(t, "the workspace", must(filepath.Glob(source+"/*/*")), []string{source + "/my app/pom.xml"})

	// The mirror is there only to keep Maven from the real Central.
	fromServer := params{
		"GOALS": []string{"validate"}, "MAVEN_MIRROR_URL": server.URL,
		"ENV_VARS": []string{"MAVEN_OPTS=-Xmx200m -Daether.connector.userAgent=set", ""},
	}
	pod.Bind("source", files{"pom.xml": childPOM +
		"<repositories><repository><id>serverid</id><url>" + server.URL + "</url></repository></repositories></project>"})
	pod.Bind("server_secret", files{"username": user + "\n", "password": xmlPassword})
	noPassword(t, pod.Succeed(maven, fromServer))
	equal(t, "a variable", agent.Load(), "set")
	pod.Bind("server_secret", files{"password": password + "-wrong"})
	noPassword(t, pod.Fail(maven, fromServer, "401"))
}

func TestMavenSettings(t *testing.T) {
	t.Parallel()
	pod := catalog.NewPod(t)
	// The second step would only start Java.
	pod.Prepare = func(cmd *exec.Cmd) {
		if len(cmd.Args) > 2 {
			cmd.Args = []string{cmd.Args[0], "-c", ":"}
		}
	}
	type proxy struct {
		Host     string `xml:"host"`
		Port     string `xml:"port"`
		Protocol string `xml:"protocol"`
		Except   string `xml:"nonProxyHosts"`
		Username string `xml:"username"`
		Password string `xml:"password"`
	}
	settings := func() string {
		noPassword(t, pod.Succeed(maven, params{"SUBDIRECTORY": "app"}))
		return content(pod.Path("tekton/home/settings.xml"))
	}
	proxies := func() []proxy {
		var parsed struct {
			Proxies []proxy `xml:"proxies>proxy"`
		}
		check(t, xml.Unmarshal([]byte(settings()), &parsed))
		return parsed.Proxies
	}

	pod.Bind("proxy_configmap", files{
		"proxy_host": "proxy.example.org", "proxy_port": "3128\n", "proxy_protocol": "http", "proxy_non_proxy_hosts": "*.a|b",
	})
	equal(t, "the number of proxies without the Secret", len(proxies()), 0)
	pod.Bind("proxy_secret", files{"username": user, "password": xmlPassword})
	equal(t, "the proxies", proxies(), []proxy{{"proxy.example.org", "3128", "http", "*.a|b", user, xmlPassword}})

	pod.Bind("maven_settings", files{"settings.xml": "given " + password})
	equal(t, "the settings", settings(), "given "+password)
	pod.Bind("source", files{"app/maven-generate/settings.xml": "the project's"})
	equal(t, "the settings", settings(), "the project's")

	pod.Prepare = nil
	pod.Fail(maven, params{"SUBDIRECTORY": "../elsewhere"}, "leaves the workspace")
	pod.Fail(maven, params{"SUBDIRECTORY": "missing"}, "SUBDIRECTORY 'missing' is no folder")
	noPassword(t, pod.Fail(maven, params{"ENV_VARS": []string{password}}, "must be NAME=value"))
}
