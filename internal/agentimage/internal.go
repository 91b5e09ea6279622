package agentimage

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// OKD's internal registry is this Service. Nodes pull from it under the name InternalHost.
const (
	RegistryNamespace = "openshift-image-registry"
	RegistryService   = "image-registry"
	InternalHost      = RegistryService + "." + RegistryNamespace + ".svc:5000"
)

const registryRemedy = "See `oc get clusteroperator image-registry`: on bare metal the registry is off until it is " +
	"given storage. Or use another registry: `helm osp push-agent REGISTRY/REPOSITORY` prints the value for agent.image."

var imageStreams = schema.GroupVersionResource{Group: "image.openshift.io", Version: "v1", Resource: "imagestreams"}

// InternalRepository is where the image goes for a release in a namespace, whose ServiceAccounts may all pull it.
func InternalRepository(namespace string) string { return InternalHost + "/" + namespace + "/" + Name }

// IsInternal reports whether an image or a repository is in the internal registry.
func IsInternal(reference string) bool { return strings.HasPrefix(reference, InternalHost+"/") }

// Internal is one repository of the internal registry, which is an ImageStream.
type Internal struct {
	cluster           *cluster.Client
	namespace, stream string
	tunnel            *tunnel
	// token is the user's, or "" if the user has none.
	token string
}

// OpenInternal returns once the registry has answered and the user is known to have the permissions for a push. It
// writes nothing, and the repository's namespace need not exist yet.
func OpenInternal(ctx context.Context, c *cluster.Client, repository string) (*Internal, error) {
	tag, err := ParseTag(repository, "")
	if err != nil {
		return nil, err
	}
	path := strings.Split(tag.RepositoryStr(), "/")
	if len(path) != 2 {
		return nil, fmt.Errorf("a repository of the cluster's registry is %s/NAMESPACE/NAME", InternalHost)
	}
	r := &Internal{cluster: c, namespace: path[0], stream: path[1]}
	_, err = c.Kube.CoreV1().Services(RegistryNamespace).Get(ctx, RegistryService, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("the cluster has no image registry: there is no Service %s in %s\n%s",
			RegistryService, RegistryNamespace, registryRemedy)
	} else if err != nil && !cluster.IsDenied(err) {
		return nil, fmt.Errorf("looking for the cluster's image registry: %w", err)
	}
	if r.token, err = ownToken(ctx, c.Config); err != nil {
		return nil, err
	}
	if err := r.checkRights(ctx); err != nil {
		return nil, err
	}
	if r.tunnel, err = newTunnel(ctx, c); err != nil {
		return nil, err
	}
	probe, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	if _, err := transport.Ping(probe, tag.Registry, r.tunnel.transport(probe)); err != nil {
		return nil, pushError(ctx, tag.Context(), err, registryRemedy)
	}
	return r, nil
}

// layerRights are the permissions that the registry checks with the API server for a pull and for a push.
func (r *Internal) layerRights() []cluster.Permission {
	rights := cluster.Permissions(imageStreams.Group, "imagestreams/layers", r.namespace, "get", "update")
	for i := range rights {
		rights[i].Name = r.stream
	}
	return rights
}

func (r *Internal) checkRights(ctx context.Context) error {
	needed := append(r.layerRights(), tunnelRights...)
	needed = append(needed, cluster.Permissions(imageStreams.Group, imageStreams.Resource, r.namespace, "create")...)
	if r.token == "" {
		needed = append(needed, pusherRights(r.namespace)...)
	}
	missing, err := r.cluster.Missing(ctx, needed)
	if len(missing) > 0 {
		return errors.New("to push to the cluster's image registry you also need to:\n  " +
			strings.Join(cluster.Summarize(missing), "\n  ") +
			"\nAsk a cluster administrator for these permissions, or log in as another user.")
	}
	return err
}

// Write implements Registry. The namespace must exist.
func (r *Internal) Write(ctx context.Context, tag name.Tag, image remote.Taggable) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if err := r.createStream(ctx); err != nil {
		return err
	}
	token := r.token
	if token == "" {
		pusher, err := r.createPusher(ctx)
		if err != nil {
			return err
		}
		defer r.deletePusher(ctx, pusher.Name)
		if token, err = r.authorize(ctx, pusher); err != nil {
			return err
		}
	}
	// The registry treats the password as a cluster token, and ignores the user name.
	err := remote.Push(tag, image, remote.WithContext(ctx), remote.WithTransport(r.tunnel.transport(ctx)),
		remote.WithAuth(&authn.Basic{Username: Name, Password: token}))
	remedy := "Run the command again. `oc logs -n " + RegistryNamespace + " deployment/" + RegistryService +
		"` may say more."
	if isRefused(err) {
		remedy = "Log in again with `oc login`, and check that no quota or LimitRange in " + r.namespace +
			" refuses the image."
	}
	return pushError(ctx, tag.Context(), err, remedy)
}

// createStream creates the ImageStream before the push. The registry would create it only when it receives a tag, but
// the images of a manifest list are pushed first, by digest, and the registry fails requests for those in a missing
// ImageStream.
func (r *Internal) createStream(ctx context.Context) error {
	stream := &unstructured.Unstructured{}
	stream.SetGroupVersionKind(imageStreams.GroupVersion().WithKind("ImageStream"))
	stream.SetName(r.stream)
	_, err := r.cluster.Dynamic.Resource(imageStreams).Namespace(r.namespace).Create(ctx, stream, createOptions)
	if err != nil && !apierrors.IsAlreadyExists(err) && !cluster.IsAbsent(err) {
		return fmt.Errorf("creating the ImageStream %s in %s: %w", r.stream, r.namespace, err)
	}
	return nil
}
