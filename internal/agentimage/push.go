package agentimage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

// Registry is a destination for images.
type Registry interface {
	// Write uploads what the registry lacks of an image, and tags it.
	Write(ctx context.Context, tag name.Tag, image remote.Taggable) error
}

// Image is built, and not yet pushed.
type Image struct {
	// Reference has the tag and the digest. It is the value for agent.image.
	Reference string

	tag   name.Tag
	index v1.ImageIndex
	step  func(format string, args ...any)
}

// Image builds the plugin's image for REGISTRY/REPOSITORY[:TAG]. It contacts no registry.
func (p *Plugin) Image(ctx context.Context, repository string, architectures []string) (*Image, error) {
	tag, err := ParseTag(repository, "")
	if err != nil {
		return nil, err
	}
	binaries := map[string][]byte{}
	for _, architecture := range architectures {
		if binaries[architecture], err = p.binary(ctx, architecture); err != nil {
			return nil, err
		}
	}
	index, err := Index(p.Build.Version, binaries)
	if err != nil {
		return nil, err
	}
	digest, err := index.Digest()
	if err != nil {
		return nil, err
	}
	tag = tag.Tag(cmp.Or(tag.TagStr(), p.Build.tag(digest)))
	return &Image{Reference: tag.Name() + "@" + digest.String(), tag: tag, index: index, step: p.Step}, nil
}

// Push changes nothing in a registry that has the image already.
func (i *Image) Push(ctx context.Context, registry Registry) error {
	i.step("Pushing the agent's image to %s", i.tag.Context())
	return registry.Write(ctx, i.tag, i.index)
}

// External is a registry that this machine reaches, with the credentials of `docker login` or `podman login`.
type External struct {
	// Transport may be nil.
	Transport http.RoundTripper
}

// Write implements Registry.
func (e External) Write(ctx context.Context, tag name.Tag, image remote.Taggable) error {
	err := remote.Push(tag, image, remote.WithContext(ctx),
		remote.WithAuthFromKeychain(authn.DefaultKeychain),
		remote.WithTransport(cmp.Or(e.Transport, remote.DefaultTransport)))
	remedy := "Check the name and the network. For a private CA, pass --ca-file."
	if isRefused(err) {
		remedy = fmt.Sprintf("Log in with `podman login %s` or `docker login %[1]s`, as a user who may push there.",
			tag.RegistryStr())
	}
	return pushError(ctx, tag.Context(), err, remedy)
}

func isRefused(err error) bool {
	answer, answered := errors.AsType[*transport.Error](err)
	return answered && (answer.StatusCode == http.StatusUnauthorized || answer.StatusCode == http.StatusForbidden)
}

// pushError does not wrap the cause, which cluster.Explain would mistake for a lost connection to the cluster.
func pushError(ctx context.Context, repository name.Repository, err error, remedy string) error {
	if err == nil {
		return nil
	}
	return cmp.Or(ctx.Err(), fmt.Errorf("cannot push to %s: %s\n%s", repository, err.Error(), remedy))
}
