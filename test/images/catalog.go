package images

import (
	"context"
	"fmt"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// Forge is the image of git-clone, which also holds the servers to clone from: `forge` for HTTPS, and sshd.
const Forge = registry + "git:test"

const rootAccount = "root:x:0:0::/root:/bin/sh\n"

// catalogRecipes stand for the public images of the catalog's steps. They have the real programs, and what the scripts
// may rely on in those images: the shell, the user and the variables.
func catalogRecipes() []recipe {
	inputs := []string{
		"catalog.go", "programs.go", "debian.go", "forge/main.go", "tekton/tkn/main.go", "../../hack/tools.sh",
	}
	image := func(name, standsFor string, parts ...part) recipe {
		return recipe{name, standsFor, inputs, func(ctx context.Context, files *layer) ([]string, error) {
			return nil, assemble(ctx, files, parts...)
		}}
	}
	return []recipe{
		image("git", "/git-clone$", alpine, git, forge, account("git", 65532, "/home/git")),
		image("tkn", "/tkn$", alpine, programs("tkn"), asRoot()),
		image("buildah", "/buildah/", redHat, programs("buildah"), policy, netavark, asRoot("BUILDAH_ISOLATION=chroot")),
		image("skopeo", "/skopeo/", redHat, programs("skopeo"), policy, asRoot("REGISTRY_AUTH_FILE=/tmp/auth.json")),
		image("maven", "/openjdk-", redHat, maven, account("default", 185, "/home/default")),
	}
}

// ImageStreams returns what OKD serves from its own registry, by the tag in the namespace openshift.
func ImageStreams(ctx context.Context) (map[string]v1.Image, error) {
	recipes := map[string][]part{
		"cli:latest":   {redHat, programs("oc"), asRoot()},
		"httpd:latest": {busybox, account("default", 1001, "/var/www/html"), webServer},
	}
	for _, language := range []string{"dotnet", "golang", "java", "nodejs", "perl", "php", "python", "ruby"} {
		recipes[language+":latest"] = []part{busybox, account("default", 1001, "/opt/app-root/src"), builder}
	}
	streams := map[string]v1.Image{}
	for tag, parts := range recipes {
		files := newLayer()
		err := assemble(ctx, files, parts...)
		if err == nil {
			streams[tag], err = files.image(nil)
		}
		if err != nil {
			return nil, fmt.Errorf("make the image %s: %w", tag, err)
		}
	}
	return streams, nil
}

func account(name string, id int, home string) part {
	return func(_ context.Context, files *layer) error {
		files.add("/etc/passwd", 0o644, fmt.Appendf([]byte(rootAccount), "%s:x:%d:0::%s:/bin/sh\n", name, id, home))
		files.folder(home, id)
		files.config.User = fmt.Sprint(id)
		return nil
	}
}

func asRoot(env ...string) part {
	return func(_ context.Context, files *layer) error {
		files.add("/etc/passwd", 0o644, []byte(rootAccount))
		files.add("/etc/group", 0o644, []byte("root:x:0:\n"))
		files.folder("/root", 0)
		files.config.User, files.config.Env = "", append(files.config.Env, env...)
		return nil
	}
}

func policy(_ context.Context, files *layer) error {
	files.add("/etc/containers/policy.json", 0o644, []byte(`{"default": [{"type": "insecureAcceptAnything"}]}`))
	files.link("/var/tmp", "/tmp")
	return nil
}

// netavark is a name that buildah insists on finding. With chroot isolation it never runs.
func netavark(_ context.Context, files *layer) error {
	files.add("/usr/libexec/podman/netavark", 0o755, []byte("#!/bin/sh\nexit 1\n"))
	return nil
}

func webServer(_ context.Context, files *layer) error {
	files.add("/usr/bin/run-httpd", 0o755, []byte("#!/bin/sh\nexec httpd -f -p 8080 -h /var/www/html\n"))
	return nil
}

// builder is a source-to-image builder for web pages. It says who assembled them, and with what GREETING.
func builder(_ context.Context, files *layer) error {
	const scripts = "/usr/libexec/s2i"
	files.add(scripts+"/assemble", 0o755, []byte("#!/bin/sh -e\ncp -R /tmp/src/. .\necho \"$(id -u) $GREETING\" >built\n"))
	files.add(scripts+"/run", 0o755, []byte("#!/bin/sh\nexec httpd -f -p 8080\n"))
	files.config.WorkingDir = "/opt/app-root/src"
	files.config.Labels = map[string]string{"io.openshift.s2i.scripts-url": "image://" + scripts}
	return nil
}

func forge(ctx context.Context, files *layer) error {
	err := assemble(ctx, files, programs("sshd", "ssh-keygen"),
		helpers("git", "libexec/git-core/git-http-backend", "libexec/sshd-session", "libexec/sshd-auth"))
	if err != nil {
		return err
	}
	files.link("/usr/bin/git-upload-pack", "git")
	return compile(ctx, files, "/usr/bin/forge", ".", "./forge")
}
