package agent

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// survey checks everything that no informer watches. A check that cannot be run is logged, and reports no problem.
func (w *watcher) survey(ctx context.Context) (findings finding.List) {
	v, namespace := w.options.Values, w.options.Namespace
	members := ptr.Deref(w.members.Load(), nil)
	add := func(found finding.List, err error) {
		if findings.Add(found...); err != nil && ctx.Err() == nil {
			w.events.log.Error(err, "a health check could not be run")
		}
	}
	add(health.Leader(ctx, w.cluster, w.workloads()))
	for _, member := range members {
		if strings.HasSuffix(member.Kind, "WebhookConfiguration") {
			add(w.webhook(ctx, member))
		}
	}
	if own, err := os.ReadFile(filepath.Join(w.options.CertDir, corev1.TLSCertKey)); err == nil {
		add(health.Chain(finding.Place{Object: "Secret/" + namespace + "/" + Name + "-tls"}, own, renewal, time.Now()), nil)
	}
	if slices.ContainsFunc(members, func(m health.Member) bool { return m.Name == results.APIName }) {
		add(health.Database(ctx, results.InCluster(w.cluster, namespace), namespace))
	}
	if policy, on := prune.PolicyOf(v); on {
		add(health.Pruner(ctx, w.cluster, namespace, policy, w.tenants.Tenants))
	}
	diagnosis := health.Diagnosis{
		Namespace: namespace, Annotated: ptr.Deref(v.Results.Archive.AnnotateRuns, true), Lookup: w.cluster.Lookup,
	}
	add(diagnosis.Findings(ctx, w.runs), nil)
	if *v.Scheduler.Enabled {
		queues := health.QueueDiagnosis{Namespace: namespace, Workload: health.WorkloadReader(w.cluster)}
		_, found, err := queues.Examine(ctx, w.runs)
		add(found, err)
	}

	operator, err := owner.RunningOperatorByName(ctx, w.cluster)
	add(check.OperatorFinding(operator), err)
	add(check.PlatformDrift(ctx, w.cluster, v, func(path ...string) finding.Place { return finding.Place{Path: path[0]} }))
	state, err := source.ReadResources(ctx, w.cluster)
	add(state.Ignored(), err)
	return findings
}

const renewal = "`helm osp status` says how to renew it."

// webhook checks the CA of a webhook configuration for expiry. Knative's CA expires together with the serving
// certificate, which the agent may not read.
func (w *watcher) webhook(ctx context.Context, member health.Member) (findings finding.List, _ error) {
	live, err := w.cluster.Lookup(ctx, admissionv1.SchemeGroupVersion.WithResource(strings.ToLower(member.Kind)+"s"),
		"", member.Name)
	if err != nil {
		return nil, err
	} else if live == nil {
		return finding.List{member.Missing("")}, nil
	}
	for _, webhook := range cluster.Items(live.Object, "webhooks") {
		encoded, _, _ := unstructured.NestedString(webhook, "clientConfig", "caBundle")
		bundle, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			return nil, fmt.Errorf("the CA of %s: %w", member.Name, err)
		}
		if findings = health.Bundle(member.Place(""), bundle, renewal, time.Now()); findings != nil {
			break
		}
	}
	return findings, nil
}
