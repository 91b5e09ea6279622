// Package openshift gives a plain test cluster the least of OpenShift's behaviour
// that the chart relies on: arbitrary user IDs, the service CA, CA bundles, a
// default storage class and admitted Routes.
package openshift

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/pki"
)

// The controllers here ignore their errors: each object is looked at again after this long.
const resync = 3 * time.Second

// Run starts it all, until ctx ends. The API server must reach this process at
// address, and the node must see the folder volumes.
func Run(ctx context.Context, cluster *controlplane.Cluster, address, volumes string) error {
	authority, err := pki.NewAuthority("service-ca")
	if err != nil {
		return err
	}
	ca := serviceCA{
		client: cluster.Client, authority: authority, trusted: cluster.CA.Cert, published: map[types.UID]bool{},
	}
	storage := provisioner{client: cluster.Client, root: volumes}
	watch := informers.NewSharedInformerFactory(cluster.Client, resync)
	return errors.Join(
		serveConstraints(ctx, cluster, address),
		cluster.Apply(ctx, []byte(storageClass)),
		cluster.AdmitRoutes(ctx),
		controlplane.Reconcile(ctx, watch.Core().V1().PersistentVolumeClaims().Informer(), storage.provision),
		controlplane.Reconcile(ctx, watch.Core().V1().Services().Informer(), ca.issue),
		controlplane.Reconcile(ctx, watch.Core().V1().Namespaces().Informer(), ca.publish),
		controlplane.Reconcile(ctx, watch.Core().V1().ConfigMaps().Informer(), ca.fillConfigMap),
		controlplane.Reconcile(ctx, watch.Admissionregistration().V1().MutatingWebhookConfigurations().Informer(),
			ca.fillMutating),
		controlplane.Reconcile(ctx, watch.Admissionregistration().V1().ValidatingWebhookConfigurations().Informer(),
			ca.fillValidating),
	)
}
