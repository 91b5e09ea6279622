package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"os"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	leases "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/ptr"
)

// The lock is a single Lease for the whole cluster, because the CRDs are cluster-wide too. It is in a namespace that
// exists before the first install, wherever that goes.
const (
	LockNamespace = "kube-system"
	LockName      = "helm-osp"

	defaultLockDuration = 20 * time.Second
	renewalsPerDuration = 10
)

// ErrLockLost is the cause that ends a Lock's context when the lock cannot be renewed.
var ErrLockLost = errors.New("lost the lock on the cluster, and stopped to avoid interfering with another change: " +
	"run the command again")

// LockedError says that another command is changing the cluster.
type LockedError struct{ Holder string }

func (e LockedError) Error() string {
	return fmt.Sprintf("another change is under way (%s, Lease %s/%s): run this again when it has ended", e.Holder,
		LockNamespace, LockName)
}

// LockOptions describe the holder of the lock.
type LockOptions struct {
	// Command is shown to whoever finds the lock taken.
	Command string
	// Duration is how long the lock outlives a holder that was killed. The default is 20 s.
	Duration time.Duration
	// Waiting, if set, is called before waiting to see whether a holder is alive.
	Waiting func(holder string)
}

// LockPermissions are what taking the lock needs.
func LockPermissions() []Permission {
	permissions := Permissions(coordinationv1.GroupName, "leases", LockNamespace, "create", "get", "update", "delete")
	for i := range permissions[1:] {
		permissions[i+1].Name = LockName
	}
	return permissions
}

// Lock keeps every other command that changes the release out, until unlock is called. Do the work under the returned
// context: it ends if the lock is lost. If the holder is alive, Lock returns a LockedError. If it is dead, Lock takes
// over.
func (c *Client) Lock(ctx context.Context, options LockOptions) (locked context.Context, unlock func(), err error) {
	host, _ := os.Hostname()
	l := &lock{
		leases:   c.Kube.CoordinationV1().Leases(LockNamespace),
		holder:   fmt.Sprintf("%s on %s, id %.8s", options.Command, host, rand.Text()),
		duration: cmp.Or(options.Duration, defaultLockDuration),
	}
	if err := l.acquire(ctx, options.Waiting); err != nil {
		return nil, nil, err
	}
	c.lock.Store(l)
	locked, lose := context.WithCancelCause(ctx)
	// An interrupted command still holds the lock while it stops.
	renewing, stop := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if !l.keep(renewing) {
			l.until.Store(0)
			lose(ErrLockLost)
		}
	}()
	return locked, func() {
		stop()
		<-stopped
		lose(nil)
		l.release(context.WithoutCancel(ctx))
		c.lock.Store(nil)
	}, nil
}

type lock struct {
	leases   leases.LeaseInterface
	holder   string
	duration time.Duration
	// until is the time, in Unix nanoseconds, up to which nobody else can have found the Lease expired.
	// It is by the wall clock, which also runs while a laptop sleeps.
	until atomic.Int64
}

func (l *lock) valid() bool { return time.Now().UnixNano() < l.until.Load() }

// extend notes that a write of the Lease, begun at that time, has succeeded.
func (l *lock) extend(began time.Time) { l.until.Store(began.Add(l.duration * 4 / 5).UnixNano()) }

// acquire judges a holder by whether the Lease changes, never by its
// timestamps: the clocks of two machines need not agree.
func (l *lock) acquire(ctx context.Context, waiting func(string)) error {
	var first *coordinationv1.Lease
	var expiry time.Time
	for {
		began := time.Now()
		lease, err := l.leases.Get(ctx, LockName, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			_, err = l.leases.Create(ctx, l.claim(&coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: LockName}}),
				metav1.CreateOptions{})
		case err != nil:
		case first != nil && lease.ResourceVersion != first.ResourceVersion:
			return LockedError{ptr.Deref(lease.Spec.HolderIdentity, "")}
		case first != nil && time.Now().After(expiry):
			_, err = l.leases.Update(ctx, l.claim(lease), metav1.UpdateOptions{})
		default:
			if first == nil {
				first, expiry = lease, time.Now().Add(time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second)
				if waiting != nil {
					waiting(ptr.Deref(lease.Spec.HolderIdentity, ""))
				}
			}
			if err := Sleep(ctx, 250*time.Millisecond); err != nil {
				return err
			}
			continue
		}
		if err == nil {
			l.extend(began)
			return nil
		}
		if !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
			return fmt.Errorf("taking the lock: %w", err)
		}
	}
}

func (l *lock) claim(lease *coordinationv1.Lease) *coordinationv1.Lease {
	lease.Spec.HolderIdentity = &l.holder
	lease.Spec.LeaseDurationSeconds = new(int32(math.Ceil(l.duration.Seconds())))
	lease.Spec.RenewTime = new(metav1.NowMicro())
	return lease
}

// keep renews the Lease until ctx ends. It gives up, and returns false, before
// anyone else could find the Lease expired.
func (l *lock) keep(ctx context.Context) bool {
	for Sleep(ctx, l.duration/renewalsPerDuration) == nil {
		began := time.Now()
		attempt, cancel := context.WithDeadline(ctx, time.Unix(0, l.until.Load()))
		lease, err := l.held(attempt)
		if err == nil {
			_, err = l.leases.Update(attempt, l.claim(lease), metav1.UpdateOptions{})
		}
		late := errors.Is(attempt.Err(), context.DeadlineExceeded)
		cancel()
		switch {
		case err == nil:
			l.extend(began)
		case late, errors.Is(err, ErrLockLost):
			return false
		}
	}
	return true
}

func (l *lock) held(ctx context.Context) (*coordinationv1.Lease, error) {
	lease, err := l.leases.Get(ctx, LockName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || err == nil && ptr.Deref(lease.Spec.HolderIdentity, "") != l.holder {
		return nil, ErrLockLost
	}
	return lease, err
}

// release may fail without harm: the Lease then expires.
func (l *lock) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	if lease, err := l.held(ctx); err == nil {
		_ = l.leases.Delete(ctx, LockName, *metav1.NewRVDeletionPrecondition(lease.ResourceVersion))
	}
}
