package check

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const installKueue = "Install Kueue 0.15 or newer, as docs/scheduler.md shows, or set scheduler.enabled=false."

// kueueFits looks at what the scheduler needs of the cluster.
func kueueFits(ctx context.Context, in *Input) (findings finding.List, _ error) {
	if !*in.values().Scheduler.Enabled {
		return nil, skipped("the scheduler is off")
	}
	namespace, findings, err := in.findKueue(ctx)
	if err != nil || findings.HasErrors() {
		return findings, err
	}
	for _, look := range []func(context.Context) (finding.List, error){
		func(ctx context.Context) (finding.List, error) { return in.kueueManagesRuns(ctx, namespace) },
		in.otherScheduler, in.queueReferences,
	} {
		found, err := look(ctx)
		if findings.Add(found...); err != nil {
			return findings, err
		}
	}
	return findings, nil
}

// findKueue returns the namespace in which Kueue runs. Its CRDs name that, in their conversion webhook.
func (in *Input) findKueue(ctx context.Context) (namespace string, _ finding.List, _ error) {
	object, err := in.Cluster.Lookup(ctx, cluster.CRDResource, "", kueue.Workloads.GroupResource().String())
	if err != nil {
		return "", nil, err
	} else if object == nil {
		return "", finding.List{kueueMissing.At(in.Config.Place("scheduler", "enabled"),
			"the cluster has no Kueue, so no run would ever start", installKueue)}, nil
	}
	if !slices.ContainsFunc(cluster.Items(object.Object, "spec", "versions"), func(version map[string]any) bool {
		return version["name"] == kueue.API.Version && version["served"] == true
	}) {
		return "", finding.List{kueueTooOld.At(placeOf(object), "this Kueue does not serve "+kueue.API.String(),
			"Upgrade Kueue to 0.15 or newer.")}, nil
	}
	scheduler := in.values().Scheduler
	stated := string(*scheduler.KueueNamespace)
	actual := cluster.Text(object, "spec", "conversion", "webhook", "clientConfig", "service", "namespace")
	if actual == "" {
		return stated, nil, nil
	}
	service := cluster.Text(object, "spec", "conversion", "webhook", "clientConfig", "service", "name")
	serves, err := in.Cluster.Serves(ctx, actual, service)
	switch {
	case err != nil && !cluster.IsDenied(err):
		return "", nil, err
	case err == nil && !serves:
		return "", finding.List{kueueMissing.At(finding.Place{Object: "Service/" + actual + "/" + service},
			"Kueue's CRDs are there, but no pod of Kueue is ready",
			fmt.Sprintf("Fix what `oc -n %s get pods` shows. If Kueue was removed, install it again.", actual))}, nil
	case actual != stated && *scheduler.Role == values.HubCluster:
		return "", finding.List{kueueMissing.At(in.Config.Place("scheduler", "kueueNamespace"),
			fmt.Sprintf("Kueue runs in %s, but the hub would look for its spokes' Secrets in %s", actual, stated),
			"Add --set scheduler.kueueNamespace="+actual+".")}, nil
	}
	return actual, nil, nil
}

func (in *Input) kueueManagesRuns(ctx context.Context, namespace string) (findings finding.List, _ error) {
	name, configuration, err := in.kueueConfiguration(ctx, namespace)
	if err != nil && !cluster.IsDenied(err) {
		return nil, err
	}
	if name == "" {
		cause := "Kueue's configuration is not in the namespace " + namespace
		if err != nil {
			cause = "you may not read Kueue's configuration in the namespace " + namespace
		}
		return finding.List{kueueNotExamined.At(in.Config.Place("scheduler", "kueueNamespace"), cause,
			"If Kueue runs elsewhere, correct this value. Check by hand that its integrations.externalFrameworks has "+
				kueue.Framework+".")}, nil
	}
	place := finding.Place{Object: "ConfigMap/" + namespace + "/" + name}
	restart := fmt.Sprintf(" Do that where Kueue is installed from, or edit this ConfigMap and restart Kueue:\n"+
		"oc -n %s rollout restart deployment/kueue-controller-manager", namespace)
	if !configuration.ManagesRuns() {
		findings.Add(kueueIgnoresRuns.At(place, "integrations.externalFrameworks lacks PipelineRuns",
			"Add "+kueue.Framework+" to that list."+restart))
	}
	if *in.values().Scheduler.Role == values.HubCluster && !configuration.DispatchesRuns() {
		findings.Add(kueueIgnoresRuns.At(place,
			"multiKueue.externalFrameworks lacks PipelineRuns, so none would reach a spoke",
			"Add {name: "+kueue.Framework+"} to that list."+restart))
	}
	return findings, nil
}

// kueueConfiguration looks under the usual name, and then in what Kueue mounts. The name is "" if it finds none.
func (in *Input) kueueConfiguration(ctx context.Context, namespace string) (string, kueue.Configuration, error) {
	deployments, err := in.Cluster.Kube.AppsV1().Deployments(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return "", kueue.Configuration{}, err
	}
	names := []string{"kueue-manager-config"}
	for _, deployment := range deployments.Items {
		for _, volume := range deployment.Spec.Template.Spec.Volumes {
			if volume.ConfigMap != nil && strings.Contains(deployment.Name, "kueue") {
				names = append(names, volume.ConfigMap.Name)
			}
		}
	}
	for _, name := range names {
		configMap, err := in.Cluster.Kube.CoreV1().ConfigMaps(namespace).Get(ctx, name, metav1.GetOptions{})
		if cluster.IsAbsent(err) {
			configMap = &corev1.ConfigMap{}
		} else if err != nil {
			return "", kueue.Configuration{}, err
		}
		for _, text := range configMap.Data {
			if configuration, ok := kueue.ParseConfiguration(text); ok {
				return name, configuration, nil
			}
		}
	}
	return "", kueue.Configuration{}, nil
}

// otherScheduler looks for another tekton-kueue by its webhook, which only an administrator can register.
func (in *Input) otherScheduler(ctx context.Context) (findings finding.List, _ error) {
	configurations, err := in.Cluster.Kube.AdmissionregistrationV1().MutatingWebhookConfigurations().
		List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	for _, configuration := range configurations.Items {
		for _, webhook := range configuration.Webhooks {
			service := webhook.ClientConfig.Service
			if !strings.HasSuffix(webhook.Name, ".tekton-kueue.io") || service == nil ||
				service.Namespace == in.Release.Namespace && configuration.Name == kueue.WebhookConfiguration {
				continue
			}
			findings.Add(otherScheduler.At(finding.Place{Object: "MutatingWebhookConfiguration/" + configuration.Name},
				"another tekton-kueue runs in the namespace "+service.Namespace+", and both would manage each run",
				"Keep that one, with scheduler.enabled=false. Or remove it first: its queued runs wait for the new one."))
		}
	}
	return findings, nil
}

// queueReferences finds the objects of Kueue that the values name and do not create.
func (in *Input) queueReferences(ctx context.Context) (findings finding.List, _ error) {
	scheduler := in.values().Scheduler
	if name := scheduler.ClusterQueue; name != nil && in.Target.Objects.Find("ClusterQueue", string(*name)) == nil {
		if queue, err := in.Cluster.Lookup(ctx, kueue.ClusterQueues, "", string(*name)); err != nil {
			return nil, err
		} else if queue == nil {
			findings.Add(referenceMissing.At(in.Config.Place("scheduler", "clusterQueue"),
				"there is no ClusterQueue "+string(*name), "Create it, or set scheduler.maxRuns in place of this."))
		}
	}
	for i, text := range scheduler.Expressions {
		expression, _ := kueue.Compile(text) // The values are valid.
		for _, name := range slices.Compact(slices.Sorted(slices.Values(expression.Priorities))) {
			if name == "" || in.Target.Objects.Find("WorkloadPriorityClass", name) != nil {
				continue
			}
			if class, err := in.Cluster.Lookup(ctx, kueue.PriorityClasses, "", name); err != nil {
				return findings, err
			} else if class == nil {
				findings.Add(referenceMissing.At(in.Config.Place("scheduler", "expressions", strconv.Itoa(i)),
					fmt.Sprintf("there is no WorkloadPriorityClass %q, so a run that gets it would never start", name),
					"Add it to scheduler.priorityClasses."))
			}
		}
	}
	return findings, nil
}
