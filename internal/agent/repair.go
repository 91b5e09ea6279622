package agent

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// repairable has the kinds that the agent repairs. Secrets are left out, because their data must never be
// overwritten.
var repairable = map[string]schema.GroupVersionResource{
	"Deployment":                     appsv1.SchemeGroupVersion.WithResource("deployments"),
	"StatefulSet":                    appsv1.SchemeGroupVersion.WithResource("statefulsets"),
	"ConfigMap":                      corev1.SchemeGroupVersion.WithResource("configmaps"),
	"Service":                        corev1.SchemeGroupVersion.WithResource("services"),
	"MutatingWebhookConfiguration":   admissionv1.SchemeGroupVersion.WithResource("mutatingwebhookconfigurations"),
	"ValidatingWebhookConfiguration": admissionv1.SchemeGroupVersion.WithResource("validatingwebhookconfigurations"),
}

func namespaceOf(kind, namespace string) string {
	if repairable[kind].Group == admissionv1.GroupName {
		return ""
	}
	return namespace
}

// errBusy means that somebody else is changing the Helm release, or has left a change unfinished.
var errBusy = errors.New("the release is being changed")

// repairer brings the release's objects back to the manifest of its deployed revision. Without
// a Helm release, as under Argo CD, it has no manifest and does nothing.
type repairer struct {
	cluster *cluster.Client
	helm    *release.Client
	events  events

	mutex sync.Mutex
	// changed has the objects that still need to be checked, and seen what is known about each object.
	changed map[health.Member]bool
	seen    map[health.Member]lastSeen

	revision release.Revision
	manifest release.Objects
	// lock is the resource version of the plugin's lock, and when the agent first saw that version.
	lock struct {
		version string
		since   time.Time
	}
	repairs map[health.Member][]time.Time
}

func newRepairer(c *cluster.Client, options Options, events events) *repairer {
	helm := release.NewClient(c, options.Namespace)
	helm.Name = options.Release
	return &repairer{
		cluster: c, helm: helm, events: events,
		changed: map[health.Member]bool{}, seen: map[health.Member]lastSeen{}, repairs: map[health.Member][]time.Time{},
	}
}

func (r *repairer) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	wake, handlers := make(chan struct{}, 1), map[cache.SharedIndexInformer]func(any){}
	for kind, resource := range repairable {
		informer := metadatainformer.NewFilteredMetadataInformer(r.cluster.Metadata, resource,
			namespaceOf(kind, r.helm.Namespace), 0, nil, nil)
		handlers[informer.Informer()] = func(object any) {
			r.notice(kind, object.(metav1.Object))
			signal(wake)
		}
	}
	if err := follow(ctx, handlers); err != nil {
		return err
	}
	for {
		// The pause batches the writes of one command, such as a delete and the create that follows it.
		if err := cluster.Sleep(ctx, settle); err != nil {
			return err
		}
		next := time.Minute
		if err := r.pass(ctx); errors.Is(err, errBusy) {
			next = settle
		} else if err != nil && ctx.Err() == nil {
			r.events.log.Error(err, "a repair has failed, and will be tried again")
			next = 3 * time.Second
		}
		select {
		case <-ctx.Done():
		case <-wake:
		case <-time.After(next):
		}
	}
}

func (r *repairer) notice(kind string, object metav1.Object) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	member := health.Member{Kind: kind, Name: object.GetName()}
	if _, known := r.seen[member]; known || release.RefOf(object) == r.helm.Ref {
		r.changed[member], r.seen[member] = true, r.seen[member].after(object, r.helm.Ref)
	}
}

// pass checks the objects that have changed. An object stays on the list until it matches the manifest or turns out
// not to need repair by the agent.
func (r *repairer) pass(ctx context.Context) error {
	if err := r.load(ctx); err != nil {
		return err
	}
	r.mutex.Lock()
	changed := slices.Collect(maps.Keys(r.changed))
	clear(r.changed)
	r.mutex.Unlock()
	var failures []error
	for _, member := range changed {
		wanted := r.manifest.Find(member.Kind, member.Name)
		if wanted == nil {
			continue
		}
		if settled, err := r.repair(ctx, member, wanted); !settled {
			failures = append(failures, err)
			r.mutex.Lock()
			r.changed[member] = true
			r.mutex.Unlock()
		}
	}
	return errors.Join(failures...)
}

// load reads the manifest of a revision that is new to the agent, and queues all its objects for a check.
func (r *repairer) load(ctx context.Context) error {
	revision, err := r.deployed(ctx)
	if err != nil || revision == r.revision {
		return err
	}
	var objects release.Objects
	if revision.Number > 0 {
		record, err := r.helm.Get(revision.Number)
		if err != nil {
			return err
		}
		if objects, err = release.Parse(record.Manifest); err != nil {
			return err
		}
	}
	r.revision, r.manifest = revision, nil
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, object := range objects.OfKind(slices.Collect(maps.Keys(repairable))...) {
		// The dashboard and users' extra objects may be in namespaces where the agent has no permissions.
		if object.GetNamespace() == namespaceOf(object.GetKind(), r.helm.Namespace) {
			r.manifest = append(r.manifest, object)
			r.changed[health.Member{Kind: object.GetKind(), Name: object.GetName()}] = true
		}
	}
	return nil
}

// lockSilence is how long the plugin's lock may go unrenewed before its holder counts as killed.
const lockSilence = 25 * time.Second

// deployed returns the revision whose manifest the cluster should match. Its Number is 0 if there is no Helm release.
// Helm sets a revision to pending before its first write, and the plugin takes its lock even earlier, so either one
// reveals a change in progress.
func (r *repairer) deployed(ctx context.Context) (release.Revision, error) {
	lease, err := r.cluster.Kube.CoordinationV1().Leases(cluster.LockNamespace).
		Get(ctx, cluster.LockName, metav1.GetOptions{})
	if err == nil {
		if lease.ResourceVersion != r.lock.version {
			r.lock.version, r.lock.since = lease.ResourceVersion, time.Now()
		}
		if time.Since(r.lock.since) < lockSilence {
			return release.Revision{}, errBusy
		}
	} else if !cluster.IsAbsent(err) {
		return release.Revision{}, fmt.Errorf("reading the plugin's lock: %w", err)
	}
	history, err := r.helm.History(ctx)
	switch {
	case err != nil || !history.Installed():
		return release.Revision{}, err
	case !history.Last().Deployed():
		return release.Revision{}, errBusy
	}
	return history.Last(), nil
}
