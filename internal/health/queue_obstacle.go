package health

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
)

// KueueWorkload is the part of Kueue's object for a run that is decoded.
type KueueWorkload struct {
	Status struct {
		Conditions      []metav1.Condition `json:"conditions"`
		AdmissionChecks []admissionCheck   `json:"admissionChecks"`
	} `json:"status"`
}

type admissionCheck struct {
	Name    string `json:"name"`
	State   string `json:"state"`
	Message string `json:"message"`
}

// WorkloadReader returns the function by which a QueueDiagnosis reads a cluster.
func WorkloadReader(c *cluster.Client) func(ctx context.Context, namespace, runUID string) (*KueueWorkload, error) {
	return func(ctx context.Context, namespace, runUID string) (*KueueWorkload, error) {
		list, err := c.Dynamic.Resource(kueue.Workloads).Namespace(namespace).
			List(ctx, metav1.ListOptions{LabelSelector: kueue.RunLabel + "=" + runUID})
		switch {
		case cluster.IsAbsent(err):
			return nil, nil
		case err != nil:
			return nil, fmt.Errorf("listing Kueue's Workloads in %s: %w", namespace, err)
		case len(list.Items) == 0:
			return nil, nil
		}
		return cluster.Decode[KueueWorkload](&list.Items[0])
	}
}

// neverFits matches Kueue's words for a run that the ClusterQueue would not take even if it were empty.
var neverFits = regexp.MustCompile(`maximum capacity|unavailable in ClusterQueue|doesn't match`)

// obstacle says what the oldest run of a queue waits for. The remedy is "" if that is only its turn.
func (d QueueDiagnosis) obstacle(q *Queue, workload *KueueWorkload) (reason, remedy string) {
	logs := fmt.Sprintf("The log of the scheduler's controller tells more:\noc -n %s logs deployment/%s", d.Namespace,
		kueue.Controller)
	if workload == nil {
		return "the scheduler has made no Workload for it", "Check that its priority class exists. " + logs
	}
	reserved := meta.FindStatusCondition(workload.Status.Conditions, "QuotaReserved")
	if reserved == nil {
		return "Kueue has not come to it yet", ""
	}
	message := fmt.Sprintf("%.400s", strings.Join(strings.Fields(reserved.Message), " "))
	// A run has one pod set, whose name tells nothing.
	message = strings.TrimPrefix(message, "couldn't assign flavors to pod set pod-set-1: ")
	checks := workload.Status.AdmissionChecks
	pending := slices.IndexFunc(checks, func(c admissionCheck) bool { return c.State != "Ready" })
	switch {
	case reserved.Status == metav1.ConditionTrue && pending >= 0:
		check := checks[pending]
		return strings.TrimSuffix(fmt.Sprintf("it waits for the admission check %s, as for a spoke: %.400s",
			check.Name, check.Message), ": "), ""
	case reserved.Status == metav1.ConditionTrue:
		return "Kueue has admitted it, and it is about to start", ""
	case strings.HasPrefix(message, "LocalQueue") && strings.HasSuffix(message, "doesn't exist"):
		return message, "Create the LocalQueue, and the run goes on. With scheduler.maxRuns or scheduler.clusterQueue, " +
			"the agent does that, or:\nhelm osp tenants sync --namespaces " + q.Namespace
	case reserved.Reason == "Inadmissible":
		return message, "Fix or resume the queue that `oc describe clusterqueues` shows. The run then goes on."
	case neverFits.MatchString(message):
		return message, "Raise scheduler.maxRuns or scheduler.quotas, or change your own ClusterQueue. The run then goes on."
	}
	return message, ""
}
