package tenant

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/openshift-pipelines/helm-osp/internal/scc"
)

// View is the cluster's namespaces, and the tenant objects that the settings ask for.
type View struct {
	client   client.WithWatch
	settings Settings

	namespaces, sccs, queues *objectCache
	// objects is keyed by name, which no two tenant objects share.
	objects map[string]*objectCache
}

func newView(c client.WithWatch, settings Settings) *View {
	v := &View{client: c, settings: settings, namespaces: &objectCache{kind: kindNamespace, only: settings.Only},
		objects: map[string]*objectCache{}}
	follow := func(kind schema.GroupVersionKind, names ...string) {
		for _, name := range names {
			v.objects[name] = &objectCache{kind: kind, name: name}
		}
	}
	if settings.ServiceAccount {
		v.sccs = &objectCache{kind: kindSCC}
		follow(kindServiceAccount, ServiceAccountName)
		follow(kindRole, sccRole)
		follow(kindRoleBinding, sccBinding, spareBinding, editBinding)
		follow(kindClusterRoleBinding, interceptors)
	}
	if settings.CABundles {
		follow(kindConfigMap, TrustedBundle, ServiceBundle)
	}
	if settings.ClusterQueue != "" {
		v.queues = &objectCache{kind: kindLocalQueue, name: settings.LocalQueue}
	}
	return v
}

func (v *View) caches() []*objectCache {
	caches := []*objectCache{v.namespaces}
	if v.sccs != nil {
		caches = append(caches, v.sccs)
	}
	if v.queues != nil {
		caches = append(caches, v.queues)
	}
	for _, f := range v.objects {
		caches = append(caches, f)
	}
	return caches
}

// Load reads a view once. With empty settings it holds only the namespaces.
func Load(ctx context.Context, c client.WithWatch, settings Settings) (*View, error) {
	v := newView(c, settings)
	group, ctx := errgroup.WithContext(ctx)
	for _, f := range v.caches() {
		group.Go(func() error { return f.load(ctx, c) })
	}
	return v, group.Wait()
}

// Informers keep a view up to date. They are grouped by what a change means.
type Informers struct {
	Namespaces cache.SharedIndexInformer
	// SCCs and Interceptors are nil if the settings need neither.
	SCCs, Interceptors cache.SharedIndexInformer
	// Objects are those within namespaces.
	Objects []cache.SharedIndexInformer
	All     []cache.SharedIndexInformer
}

// Watch returns a view that is complete once the caller has started the informers and they have synced.
func Watch(c client.WithWatch, settings Settings) (*View, Informers, error) {
	v := newView(c, settings)
	var informers Informers
	for _, f := range v.caches() {
		informer, err := f.informer(c)
		if err != nil {
			return nil, Informers{}, err
		}
		informers.All = append(informers.All, informer)
		switch f.kind {
		case kindNamespace:
			informers.Namespaces = informer
		case kindSCC:
			informers.SCCs = informer
		case kindClusterRoleBinding:
			informers.Interceptors = informer
		default:
			informers.Objects = append(informers.Objects, informer)
		}
	}
	return v, informers, nil
}

// Tenant returns a namespace, or nil if it is no tenant. Of its annotations
// it has those of operator.tekton.dev. The caller must not change it.
func (v *View) Tenant(name string) *metav1.PartialObjectMetadata {
	if namespace := v.namespace(name); namespace != nil && Is(namespace) {
		return namespace
	}
	return nil
}

// Tenants returns every tenant, sorted by name.
func (v *View) Tenants() []*metav1.PartialObjectMetadata {
	var tenants []*metav1.PartialObjectMetadata
	for _, object := range v.namespaces.store.List() {
		if namespace := object.(*metav1.PartialObjectMetadata); Is(namespace) {
			tenants = append(tenants, namespace)
		}
	}
	slices.SortFunc(tenants, func(a, b *metav1.PartialObjectMetadata) int { return cmp.Compare(a.Name, b.Name) })
	return tenants
}

func (v *View) namespace(name string) *metav1.PartialObjectMetadata {
	return lookUp[metav1.PartialObjectMetadata](v.namespaces, "", name)
}

func (v *View) ranking() (scc.Ranking, error) {
	var objects []unstructured.Unstructured
	for _, object := range v.sccs.store.List() {
		objects = append(objects, *object.(*unstructured.Unstructured))
	}
	return scc.Rank(objects)
}

// Plan decides what one namespace needs. It is empty for a namespace that is no tenant.
func (v *View) Plan(ctx context.Context, name string) (Plan, error) {
	namespace := v.Tenant(name)
	if namespace == nil {
		return Plan{}, nil
	}
	plan := Plan{Namespace: name}
	if v.settings.ServiceAccount {
		found, err := v.access(ctx, namespace)
		if err != nil {
			return Plan{}, err
		}
		plan.access(v.settings, found)
	}
	if v.queues != nil {
		plan.localQueue(v.settings, lookUp[metav1.PartialObjectMetadata](v.queues, name, v.settings.LocalQueue))
	}
	if v.settings.CABundles {
		for _, b := range bundles {
			found, err := v.bundle(ctx, name, b)
			if err != nil {
				return Plan{}, err
			}
			plan.bundle(b, found)
		}
	}
	return plan, nil
}

func (v *View) access(ctx context.Context, namespace *metav1.PartialObjectMetadata) (found access, err error) {
	binding := func(name string) *rbacv1.RoleBinding {
		return lookUp[rbacv1.RoleBinding](v.objects[name], namespace.Name, name)
	}
	found = access{
		requestedSCC: namespace.Annotations[scc.Annotation],
		hasServiceAccount: lookUp[metav1.PartialObjectMetadata](v.objects[ServiceAccountName], namespace.Name,
			ServiceAccountName) != nil,
		role:  lookUp[rbacv1.Role](v.objects[sccRole], namespace.Name, sccRole),
		scc:   binding(sccBinding),
		spare: binding(spareBinding),
		edit:  binding(editBinding),
	}
	if found.requestedSCC != "" || v.settings.MaxAllowedSCC != "" || found.role != nil {
		found.sccs, err = v.ranking()
	}
	if err == nil && found.requestedSCC != "" && !found.roleCovers(found.requestedSCC) {
		found.otherBindings, err = v.otherBindings(ctx, namespace.Name)
	}
	return found, err
}

// otherBindings returns the RoleBindings, apart from our own, that bind the SCC's Role to somebody. They can exist
// even if the Role does not.
func (v *View) otherBindings(ctx context.Context, namespace string) (names []string, err error) {
	var list rbacv1.RoleBindingList
	if err := v.client.List(ctx, &list, client.InNamespace(namespace)); err != nil {
		return nil, fmt.Errorf("listing the RoleBindings of %s: %w", namespace, err)
	}
	for _, binding := range list.Items {
		if bindsOwnRole(&binding) && len(binding.Subjects) > 0 && binding.Name != sccBinding &&
			binding.Name != spareBinding {
			names = append(names, binding.Name)
		}
	}
	return names, nil
}

// bundle returns a CA bundle, or nil. Its data is fetched only if it lacks one of the bundle's labels or annotations.
func (v *View) bundle(ctx context.Context, namespace string, b bundle) (*corev1.ConfigMap, error) {
	known := lookUp[metav1.PartialObjectMetadata](v.objects[b.name], namespace, b.name)
	if known == nil {
		return nil, nil
	}
	if b.hasMetadata(known) {
		return &corev1.ConfigMap{ObjectMeta: known.ObjectMeta}, nil
	}
	var whole corev1.ConfigMap
	if err := v.client.Get(ctx, client.ObjectKeyFromObject(known), &whole); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return &whole, nil
}

// GrantedSCC returns the SCC that a tenant's ServiceAccount is bound to now, or "".
func (v *View) GrantedSCC(namespace string) string {
	if !v.settings.ServiceAccount {
		return ""
	}
	binding := lookUp[rbacv1.RoleBinding](v.objects[sccBinding], namespace, sccBinding)
	role := lookUp[rbacv1.Role](v.objects[sccRole], namespace, sccRole)
	switch {
	case binding != nil && binding.RoleRef == defaultSCCRef:
		return v.settings.DefaultSCC
	case bindsOwnRole(binding) && role != nil && len(role.Rules) > 0:
		return strings.Join(role.Rules[0].ResourceNames, ",")
	}
	return ""
}
