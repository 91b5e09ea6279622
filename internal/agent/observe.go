package agent

import (
	"context"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func counter(name, help, label string) *prometheus.CounterVec {
	return promauto.With(metrics.Registry).
		NewCounterVec(prometheus.CounterOpts{Namespace: "osp_agent", Name: name, Help: help}, []string{label})
}

var (
	tenantWrites  = counter("tenant_writes_total", "Tenant objects written, by action.", "action")
	prunedRuns    = counter("pruned_runs_total", "Runs deleted, by kind.", "kind")
	findingsTotal = counter("findings_total", "Problems reported, by finding code.", "code")
	repairsTotal  = counter("repairs_total", "Objects of the Helm release that were repaired, by kind.", "kind")

	problems = promauto.With(metrics.Registry).NewGaugeVec(prometheus.GaugeOpts{
		Namespace: "osp_agent", Name: "problems", Help: "Current problems, by finding code. Only the leader " +
			"reports them.",
	}, []string{"code"})
	leader = promauto.With(metrics.Registry).NewGauge(prometheus.GaugeOpts{
		Namespace: "osp_agent", Name: "leader", Help: "1 while this pod is the leader.",
	})
)

// events reports what is wrong: in the log, as a metric, and as an Event on the namespace.
type events struct {
	recorder record.EventRecorder
	log      logr.Logger
}

func newEvents(ctx context.Context, core corev1client.CoreV1Interface, log logr.Logger) events {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx), record.WithCorrelatorOptions(record.CorrelatorOptions{
		// All our Events in a namespace refer to the same object, so the default spam filter would let a flood of one
		// reason suppress the others.
		SpamKeyFunc: func(event *corev1.Event) string { return event.Namespace + "/" + event.Reason },
	}))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: core.Events("")})
	return events{broadcaster.NewRecorder(runtime.NewScheme(), corev1.EventSource{Component: Name}), log}
}

func (e events) report(namespace string, findings ...finding.Finding) {
	for _, f := range findings {
		findingsTotal.WithLabelValues(string(f.Code)).Inc()
		e.log.Info(f.Cause, "code", f.Code, "place", f.Place.String(), "remedy", f.Remedy)
		if namespace != "" {
			e.recorder.Event(eventTarget(namespace), corev1.EventTypeWarning, string(f.Code),
				redact.Text(f.Place.String()+": "+f.Cause+". "+f.Remedy))
		}
	}
}

func (e events) repaired(namespace, kind, message string) {
	repairsTotal.WithLabelValues(kind).Inc()
	e.log.Info(message)
	e.recorder.Event(eventTarget(namespace), corev1.EventTypeWarning, "Repaired", message)
}

// eventTarget refers to a Namespace as if it were inside itself, so that the Event is stored where the namespace's
// users can read it.
func eventTarget(namespace string) *corev1.ObjectReference {
	return &corev1.ObjectReference{APIVersion: "v1", Kind: "Namespace", Name: namespace, Namespace: namespace}
}
