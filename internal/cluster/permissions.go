package cluster

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Parallel is how many requests a command has under way at once.
const Parallel = 16

// Permission is one verb on one resource. An empty Namespace means all of
// them, and an empty Name every object.
type Permission struct {
	Verb  string
	Group string
	// Resource may name a subresource, as in pods/log.
	Resource  string
	Namespace string
	Name      string
}

// Permissions returns one Permission for each verb.
func Permissions(group, resource, namespace string, verbs ...string) []Permission {
	permissions := make([]Permission, len(verbs))
	for i, verb := range verbs {
		permissions[i] = Permission{Verb: verb, Group: group, Resource: resource, Namespace: namespace}
	}
	return permissions
}

// Target names what the verb acts on, as `oc auth can-i` would.
func (p Permission) Target() string {
	text := p.Resource
	if p.Group != "" {
		text += "." + p.Group
	}
	if p.Name != "" {
		text += " " + p.Name
	}
	if p.Namespace != "" {
		text += " in " + p.Namespace
	}
	return text
}

func (p Permission) String() string { return p.Verb + " " + p.Target() }

// Missing returns those of the permissions that the caller lacks, in order. The reviews that it sends store nothing,
// and every user may send them.
func (c *Client) Missing(ctx context.Context, wanted []Permission) ([]Permission, error) {
	if all, err := c.Can(ctx, Permission{Verb: "*", Group: "*", Resource: "*"}); all || err != nil {
		return nil, err
	}
	allowed := make([]bool, len(wanted))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(Parallel)
	for i, permission := range wanted {
		group.Go(func() (err error) {
			allowed[i], err = c.Can(ctx, permission)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var missing []Permission
	for i, permission := range wanted {
		if !allowed[i] {
			missing = append(missing, permission)
		}
	}
	return missing, nil
}

// Can reports whether the caller has the permission.
func (c *Client) Can(ctx context.Context, p Permission) (bool, error) {
	resource, subresource, _ := strings.Cut(p.Resource, "/")
	review, err := c.Kube.AuthorizationV1().SelfSubjectAccessReviews().
		Create(ctx, &authorizationv1.SelfSubjectAccessReview{
			Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{
				Verb: p.Verb, Group: p.Group, Resource: resource, Subresource: subresource, Namespace: p.Namespace, Name: p.Name,
			}},
		}, metav1.CreateOptions{})
	if err != nil {
		return false, fmt.Errorf("asking whether you may %s: %w", p, err)
	}
	return review.Status.Allowed, nil
}

// Summarize formats permissions as one line for each target, such as "create, patch deployments.apps in
// openshift-pipelines".
func Summarize(permissions []Permission) []string {
	var targets []string
	verbs := map[string][]string{}
	for _, p := range permissions {
		if verbs[p.Target()] == nil {
			targets = append(targets, p.Target())
		}
		verbs[p.Target()] = append(verbs[p.Target()], p.Verb)
	}
	for i, target := range targets {
		targets[i] = strings.Join(verbs[target], ", ") + " " + target
	}
	return targets
}
