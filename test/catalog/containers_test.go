package catalog_test

import (
	"archive/tar"
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// imageRegistry has TLS by a private authority, and asks for a password.
type imageRegistry struct {
	host, ca string
	options  []remote.Option
}

func newRegistry(t *testing.T) *imageRegistry {
	r := &imageRegistry{}
	r.host, r.ca = serveTLS(t, guarded("", password, registry.New(registry.Logger(log.New(io.Discard, "", 0)))))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(r.ca))
	r.options = []remote.Option{
		remote.WithAuth(&authn.Basic{Username: user, Password: password}),
		remote.WithTransport(&http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}),
	}
	return r
}

func (r *imageRegistry) login(password string) string {
	auth := base64.StdEncoding.EncodeToString([]byte(user + ":" + password))
	return fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, r.host, auth)
}

// pushBuilder pushes an s2i builder of busybox, with its scripts in a folder, and returns its reference.
func (r *imageRegistry) pushBuilder(t *testing.T, tag, scripts string, labels map[string]string) string {
	var layer bytes.Buffer
	archive := tar.NewWriter(&layer)
	check(t, archive.WriteHeader(&tar.Header{Name: "tmp/", Typeflag: tar.TypeDir, Mode: 0o1777}))
	for path, text := range map[string]string{
		"bin/sh":              content(testenv.Tool(t, "busybox")),
		scripts + "/assemble": "#!/bin/sh\necho \"$0 $(id -u) $FROM_FILE\" >/tmp/assembled",
	} {
		check(t, archive.WriteHeader(&tar.Header{Name: path, Mode: 0o755, Size: int64(len(text))}))
		must(io.WriteString(archive, text))
	}
	check(t, archive.Close())
	image := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	image = must(mutate.AppendLayers(image, static.NewLayer(layer.Bytes(), types.OCIUncompressedLayer)))
	reference := r.host + "/openshift/builder:" + tag
	image = must(mutate.Config(image, v1.Config{Labels: labels}))
	check(t, remote.Write(must(name.ParseReference(reference)), image, r.options...))
	return reference
}

func (r *imageRegistry) image(t *testing.T, reference string) v1.Image {
	t.Helper()
	image, err := remote.Image(must(name.ParseReference(reference)), r.options...)
	check(t, err)
	return image
}

// filesOf returns an image's files under /tmp, each as its owner and content.
func filesOf(image v1.Image) files {
	found := files{}
	stream := mutate.Extract(image)
	defer stream.Close()
	for archive := tar.NewReader(stream); ; {
		header, err := archive.Next()
		if err != nil {
			return found
		}
		if path, inside := strings.CutPrefix(header.Name, "tmp/"); inside && header.Typeflag == tar.TypeReg {
			found[path] = fmt.Sprintf("%d:%d %s", header.Uid, header.Gid, must(io.ReadAll(archive)))
		}
	}
}

// pod returns a pod whose account may use the registry, and trusts it as it would the internal one.
func (r *imageRegistry) pod(t *testing.T, program string) *catalog.Pod {
	if program == "buildah" && os.Getuid() != 0 {
		testenv.Missing(t, "buildah needs root")
	}
	pod := catalog.NewPod(t, program)
	pod.Write(serviceCA, files{"service-ca.crt": r.ca})
	pod.Account = files{
		".docker/config.json":            r.login(password),
		".config/containers/policy.json": `{"default": [{"type": "insecureAcceptAnything"}]}`,
	}
	pod.Env = []string{"REGISTRY_AUTH_FILE=" + pod.Path("tmp/auth.json")} // As in the image of skopeo.
	// buildah wants to find netavark, which its image has, although a build in a chroot never runs it.
	pod.Install("netavark", "#!/bin/sh\nexit 1")
	pod.Env = append(pod.Env, "CONTAINERS_HELPER_BINARY_DIR="+pod.Path("bin"))
	if os.Getuid() == 0 {
		// As root, both programs keep their state in these folders, which must be the pod's and not the host's.
		// The capabilities are CRI-O's nine and SETFCAP, as under pipelines-scc.
		const crio = "+chown,+dac_override,+fsetid,+fowner,+setgid,+setuid,+setpcap,+net_bind_service,+kill"
		const enter = `mount --bind "$0" /var/lib && mount -t tmpfs tmpfs /run &&
			exec setpriv --no-new-privs --bounding-set=-all,+setfcap,` + crio + ` "$@"`
		unshare, state := testenv.Tool(t, "unshare"), pod.Write("var/lib", nil)
		pod.Prepare = func(cmd *exec.Cmd) {
			cmd.Path, cmd.Args = unshare, append([]string{unshare, "--mount", "sh", "-c", enter, state}, cmd.Args...)
		}
	}
	return pod
}

func TestBuildah(t *testing.T) {
	t.Parallel()
	const task = "Task/buildah"
	r := newRegistry(t)
	pod, image := r.pod(t, "buildah"), r.host+"/team/app:1"
	pod.Bind("rhel-entitlement", files{"key.pem": "entitled"})
	base := r.pushBuilder(t, "1", "s2i", nil)
	source := pod.Bind("source", files{"my app/file": "copied", "my app/Dockerfile": "FROM " + base + `
ARG TEXT SECRET
COPY file /tmp/
RUN printf %s "$TEXT" >/tmp/text; cat /etc/pki/entitlement/key.pem >/tmp/key; ! touch /etc/pki/entitlement/new
`})
	outcome := pod.Succeed(task, params{
		"IMAGE": image, "CONTEXT": "my app", "FORMAT": "docker", "ADDITIONAL_TAGS": "latest, stable", "VERBOSE": "true",
		"BUILD_ARGS":       []string{"TEXT=" + awkward, "", "SECRET=" + password},
		"BUILD_EXTRA_ARGS": "--label 'a=b $(touch ran)' \\\n --label \"c=d \\\"e\\\"\" --label f=g\\ h --identity-label=0",
	})
	noPassword(t, outcome)
	built := r.image(t, image)
	equal(t, "the results", outcome.Results,
		map[string]string{"IMAGE_URL": image, "IMAGE_DIGEST": must(built.Digest()).String()})
	equal(t, "the files", filesOf(built), files{"file": "0:0 copied", "text": "0:0 " + awkward, "key": "0:0 entitled"})
	equal(t, "the labels", must(built.ConfigFile()).Config.Labels,
		map[string]string{"a": "b $(touch ran)", "c": `d "e"`, "f": "g h"})
	equal(t, "the format", must(built.MediaType()), types.DockerManifestSchema2)
	equal(t, "another tag's digest", must(r.image(t, r.host+"/team/app:stable").Digest()), must(built.Digest()))

	// The Dockerfile at the root comes first.
	pod.Bind("source", files{"Dockerfile": "FROM scratch\nCOPY file /tmp/from-root"})
	cache := r.host + "/team/cache"
	pod.Succeed("Task/buildah-ns", params{
		"IMAGE": image, "CONTEXT": source + "/my app/",
		"BUILD_EXTRA_ARGS": "--layers --cache-to " + cache + " --cache-from " + cache,
	})
	equal(t, "the files", filesOf(r.image(t, image)), files{"from-root": "0:0 copied"})
	equal(t, "the number of cached layers", len(must(remote.List(must(name.NewRepository(cache)), r.options...))), 1)

	small := func(more params) params {
		more["IMAGE"], more["CONTEXT"] = image, "my app"
		return more
	}
	equal(t, "the number of results", len(pod.Succeed(task, small(params{"SKIP_PUSH": "true"})).Results), 0)
	pod.Fail(task, small(params{"DOCKERFILE": awkward}), "DOCKERFILE '"+awkward+"' is neither")
	pod.Fail(task, small(params{"PUSH_EXTRA_ARGS": "--creds 'a"}), "PUSH_EXTRA_ARGS has a ' that is never closed")
	pod.Fail(task, small(params{"ADDITIONAL_TAGS": "a/b"}), "is not a tag")
	pod.Fail(task, params{"IMAGE": image, "CONTEXT": "missing"}, "CONTEXT 'missing' is no folder")

	pod.Write(serviceCA, files{"service-ca.crt": ""})
	pod.Fail(task, small(params{}), "certificate")
	unverified := small(params{"TLS_VERIFY": "false"})
	pod.Bind("dockerconfig", nil)
	pod.Fail(task, unverified, "neither config.json nor .dockerconfigjson")
	pod.Bind("dockerconfig", files{".dockerconfigjson": r.login(password + "-wrong")})
	outcome = pod.Fail(task, unverified, "auth")
	noPassword(t, outcome)
	equal(t, "the number of results", len(outcome.Results), 0)
	pod.Account[".docker/config.json"] = "{}"
	pod.Bind("dockerconfig", files{"config.json": r.login(password)})
	pod.Succeed(task, unverified)
}

func TestS2I(t *testing.T) {
	t.Parallel()
	r := newRegistry(t)
	pod, image := r.pod(t, "buildah"), r.host+"/team/app"
	r.pushBuilder(t, "labelled", "opt/s2i", map[string]string{"io.openshift.s2i.scripts-url": "image:///opt/s2i"})
	pod.Env = append(pod.Env, "IMAGE_STREAM="+r.host+"/openshift/builder")
	// A workspace for another registry leaves the account's credentials for this one.
	pod.Bind("dockerconfig", files{"config.json": `{"auths": {"registry.example.org": {"auth": "YTpi"}}}`})
	pod.Bind("source", files{
		"app/main.js": "main", "app/a.log": "", "app/keep.log": "kept", "app/.git/config": "", "app/lost+found/x": "",
		"app/.dockerignore": "main.js", "app/.s2iignore": "# Logs\r\n*.log\r\n!keep.log\r\n.*",
		"app/.s2i/environment": "# A comment\r\nFROM_FILE = a \"b\" $c\r\n\r\nBOTH=file",
	})
	outcome := pod.Succeed("Task/s2i-nodejs", params{
		"IMAGE": image, "CONTEXT": "app", "VERSION": "labelled",
		"ENV_VARS": []string{"BOTH=" + awkward + "\nRUN false", "", "SECRET=" + password, "EMPTY="},
	})
	noPassword(t, outcome)
	built := r.image(t, image)
	config := must(built.ConfigFile()).Config
	equal(t, "IMAGE_DIGEST", outcome.Results["IMAGE_DIGEST"], must(built.Digest()).String())
	equal(t, "the files", filesOf(built), files{
		"src/main.js": "1001:0 main", "src/keep.log": "1001:0 kept",
		"assembled": "1001:0 /opt/s2i/assemble 1001 a \"b\" $c\n",
	})
	equal(t, "the user and command", append(config.Cmd, config.User), []string{"/bin/sh", "-c", "/opt/s2i/run", "1001"})
	equal(t, "the variables", slices.DeleteFunc(config.Env, func(v string) bool { return strings.HasPrefix(v, "PATH=") }),
		[]string{`FROM_FILE=a "b" $c`, "BOTH=" + awkward + "\nRUN false", "SECRET=" + password, "EMPTY="})

	// The source's own script wins, and a builder without the label has the others at IMAGE_SCRIPTS_URL.
	pod.Bind("source", files{"own/.s2i/bin/assemble": "#!/bin/sh\necho own >/tmp/assembled", "own/.s2iignore": "*"})
	own := params{"IMAGE": image, "CONTEXT": "own", "S2I_BUILDER_IMAGE": r.pushBuilder(t, "plain", "usr/local/s2i", nil)}
	pod.Succeed("Task/s2i-java", own)
	built = r.image(t, image)
	equal(t, "what assemble wrote", filesOf(built)["assembled"], "1001:0 own\n")
	equal(t, "the command", must(built.ConfigFile()).Config.Cmd[2], "/usr/local/s2i/run")

	own["ENV_VARS"] = []string{password}
	noPassword(t, pod.Fail("Task/s2i-java", own, "must be NAME=value"))
	pod.Fail("Task/s2i-go", params{"IMAGE": image, "VERSION": "1.14.7-ubi8"}, "Check VERSION")
}

func TestSkopeoCopy(t *testing.T) {
	t.Parallel()
	const task = "Task/skopeo-copy"
	r := newRegistry(t)
	pod := r.pod(t, "skopeo")
	first, second := r.pushBuilder(t, "1", "a", nil), r.pushBuilder(t, "2", "b", nil)
	digest := func(reference string) string { return must(r.image(t, reference).Digest()).String() }
	target := r.host + "/team/copy:"
	one := func(args string) params {
		return params{
			"SOURCE_IMAGE_URL": "docker://" + first, "DESTINATION_IMAGE_URL": "docker://" + target + "0",
			"ARGS": args, "VERBOSE": "true",
		}
	}

	outcome := pod.Succeed(task, one("--format v2s2"))
	noPassword(t, outcome)
	equal(t, "the results", outcome.Results,
		map[string]string{"SOURCE_DIGEST": digest(first), "DESTINATION_DIGEST": digest(target + "0")})
	equal(t, "the format", must(r.image(t, target+"0").MediaType()), types.DockerManifestSchema2)

	pod.Fail(task, nil, "there is nothing to copy")
	pod.Bind("images_url", files{"url.txt": "docker://" + first + "\n"})
	pod.Fail(task, nil, "line 1 of url.txt")
	pod.Bind("images_url", files{
		"url.txt": fmt.Sprintf("docker://%s docker://%s1\r\n\r\ndocker://%s\tdocker://%[2]s2", first, target, second),
	})
	equal(t, "the results", pod.Succeed(task, nil).Results, map[string]string{
		"SOURCE_DIGEST":      digest(first) + " " + digest(second),
		"DESTINATION_DIGEST": digest(target+"1") + " " + digest(target+"2"),
	})

	pod.Account[".docker/config.json"] = r.login(password + "-wrong")
	noPassword(t, pod.Fail(task, one(""), "auth"))
	noPassword(t, pod.Succeed(task, one(fmt.Sprintf("--src-creds %s:%s\n--dest-creds=%[1]s:%[2]s", user, password))))
	pod.Bind("dockerconfig", files{".dockerconfigjson": r.login(password)})
	pod.Write(serviceCA, files{"service-ca.crt": ""})
	pod.Fail(task, params{"SRC_TLS_VERIFY": "false"}, "certificate")
	pod.Succeed(task, params{"SRC_TLS_VERIFY": "false", "DEST_TLS_VERIFY": "false"})
}
