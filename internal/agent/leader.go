package agent

import (
	"context"
	"crypto/rand"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// These are the timings of OpenShift's own operators. With them, a leader survives an API server outage of 78
// seconds.
const (
	leaseDuration = 137 * time.Second
	renewDeadline = 107 * time.Second
	retryPeriod   = 26 * time.Second
	// vacancyPoll is how often the standby checks whether it can take the Lease without waiting for it to expire.
	vacancyPoll = 3 * time.Second
	// podPrefix starts the identity of an agent in a pod. The pod's name follows, so that a restarted container keeps
	// the Lease.
	podPrefix = "pod/"
)

// election runs lead for as long as this agent holds the Lease, and tries to acquire the Lease again after losing it.
type election struct {
	kube      kubernetes.Interface
	namespace string
	lead      func(context.Context) error
	log       logr.Logger
}

// Start works until ctx ends.
func (e election) Start(ctx context.Context) error {
	identity := podPrefix + os.Getenv("POD_NAME")
	if identity == podPrefix {
		identity = rand.Text()
	}
	for ctx.Err() == nil {
		if err := e.campaign(ctx, identity); err != nil {
			return err
		}
	}
	return nil
}

// campaign makes one attempt to become the leader. It returns when leadership has ended, or when the Lease has become
// free for a new attempt.
func (e election) campaign(stop context.Context, identity string) error {
	// The Lease is released only when the work has stopped.
	ctx, end := context.WithCancel(context.WithoutCancel(stop))
	defer end()
	var leading atomic.Bool
	terms := make(chan context.Context, 1)
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: &resourcelock.LeaseLock{
			LeaseMeta: metav1.ObjectMeta{Namespace: e.namespace, Name: Name}, Client: e.kube.CoordinationV1(),
			LockConfig: resourcelock.ResourceLockConfig{Identity: identity},
		},
		Name: Name, LeaseDuration: leaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod,
		ReleaseOnCancel: true,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(term context.Context) { leading.Store(true); terms <- term },
			OnStoppedLeading: func() {},
		},
	})
	if err != nil {
		return err
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		elector.Run(ctx)
	}()
	defer func() { end(); <-ended }()
	for {
		select {
		case <-stop.Done():
			return nil
		case term := <-terms:
			term, cancel := context.WithCancel(term)
			defer cancel()
			defer context.AfterFunc(stop, cancel)()
			e.serve(term)
			return nil
		case <-time.After(vacancyPoll):
			if e.leaseIsFree(stop, identity) && !leading.Load() {
				return nil
			}
		}
	}
}

func (e election) serve(term context.Context) {
	leader.Set(1)
	defer leader.Set(0)
	keepAt(term, e.log, e.lead)
	e.log.Info("no longer the leader")
}

// leaseIsFree reports whether the Lease can be taken now. It frees one whose holder's pod is gone.
func (e election) leaseIsFree(ctx context.Context, identity string) bool {
	ctx, cancel := context.WithTimeout(ctx, vacancyPoll)
	defer cancel()
	leases := e.kube.CoordinationV1().Leases(e.namespace)
	lease, err := leases.Get(ctx, Name, metav1.GetOptions{})
	if err != nil {
		return cluster.IsAbsent(err)
	}
	holder := ptr.Deref(lease.Spec.HolderIdentity, "")
	if holder == "" || holder == identity {
		return true
	}
	pod, inPod := strings.CutPrefix(holder, podPrefix)
	if !inPod {
		return false
	}
	if _, err := e.kube.CoreV1().Pods(e.namespace).Get(ctx, pod, metav1.GetOptions{}); !cluster.IsAbsent(err) {
		return false
	}
	lease.Spec.HolderIdentity = nil
	_, err = leases.Update(ctx, lease, metav1.UpdateOptions{})
	return err == nil
}

// keepAt runs work until ctx ends, and restarts it with a growing delay whenever it returns.
func keepAt(ctx context.Context, log logr.Logger, work func(context.Context) error) {
	for pause := time.Second; ; pause = min(2*pause, 15*time.Second) {
		began := time.Now()
		if err := work(ctx); err != nil && ctx.Err() == nil {
			log.Error(err, "trying again")
		}
		if time.Since(began) > time.Minute {
			pause = time.Second
		}
		if cluster.Sleep(ctx, pause) != nil {
			return
		}
	}
}
