// Package source takes the configuration from the cluster, where no file gives
// one, and keeps the OpenShiftPipelineConfig.
package source

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// TektonConfigIgnored is also the reason of an Event.
var TektonConfigIgnored = finding.Define(ignoredReason, finding.Warning,
	"The cluster has both an OpenShiftPipelineConfig and a TektonConfig. The first always wins.")

const ignoredMessage = "the OpenShiftPipelineConfig wins, so this TektonConfig is ignored"

// State is what the cluster says about its configuration.
type State struct {
	// Object and TektonConfig are nil where there is none.
	Object       *Object
	TektonConfig *unstructured.Unstructured
	// Namespace is that of the release, whether it is installed or about to be.
	Namespace string

	// asked is the namespace of -n, and located that of the existing install. Each may be "".
	asked, located string
}

// Read looks at the cluster. asked is the namespace that the user named, or "". Reading uses the install namespace,
// whatever was asked, so a command that writes must call Misplaced first.
func Read(ctx context.Context, c *cluster.Client, asked string) (state State, err error) {
	if state, err = ReadResources(ctx, c); err != nil {
		return state, err
	}
	state.asked = asked
	state.located, err = release.Locate(ctx, c)
	state.Namespace = cmp.Or(state.located, state.targetNamespace(), asked, release.DefaultNamespace)
	return state, err
}

// ReadResources reads only the OpenShiftPipelineConfig and the TektonConfig.
func ReadResources(ctx context.Context, c *cluster.Client) (state State, err error) {
	if state.Object, err = readObject(ctx, c); err == nil {
		state.TektonConfig, err = operatorResource(ctx, c, "tektonconfigs", "config")
	}
	return state, err
}

func operatorResource(
	ctx context.Context, c *cluster.Client, resource, name string,
) (*unstructured.Unstructured, error) {
	return c.Lookup(ctx, schema.GroupVersionResource{
		Group: owner.OperatorGroup, Version: "v1alpha1", Resource: resource,
	}, "", name)
}

// Config returns the cluster's configuration with the sets applied: that of the
// OpenShiftPipelineConfig, else the TektonConfig's, else the release's own values.
// It is nil if the findings hold an error. It writes nothing.
func (s State) Config(
	ctx context.Context, c *cluster.Client, validator values.Validator, sets values.Sets,
) (*values.Config, finding.List, error) {
	switch {
	case s.Object != nil:
		config, findings := validator.FromMap(values.Kind+"/"+values.ResourceName, s.Object.Spec, sets)
		return config, append(s.Ignored(), findings...), nil
	case s.TektonConfig != nil:
		result, findings, err := s.Convert(ctx, c, migrate.Options{Sets: sets, Validator: validator})
		if result == nil {
			return nil, findings, err
		}
		return result.Config, findings, nil
	}
	installed, err := release.NewClient(c, s.Namespace).Current(ctx)
	if err != nil {
		return nil, nil, err
	}
	var own map[string]any
	if installed != nil {
		own = installed.Config
	}
	config, findings := validator.FromMap("release "+release.Name, own, sets)
	return config, findings, nil
}

// Ignored returns the warning for a cluster that has both resources.
func (s State) Ignored() finding.List {
	if s.Object == nil || s.TektonConfig == nil {
		return nil
	}
	return finding.List{TektonConfigIgnored.At(finding.Place{Object: "TektonConfig/config"}, ignoredMessage,
		"Change the OpenShiftPipelineConfig instead. "+
			"After a takeover, `helm osp migrate --cleanup` removes the TektonConfig safely.")}
}

// Convert converts the live TektonConfig, with the ManualApprovalGate and the cluster's proxy and TLS profile.
func (s State) Convert(
	ctx context.Context, c *cluster.Client, options migrate.Options,
) (*migrate.Result, finding.List, error) {
	config, err := s.withResults(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	list := &unstructured.UnstructuredList{
		Object: map[string]any{"kind": "List"}, Items: []unstructured.Unstructured{*config},
	}
	gate, err := operatorResource(ctx, c, "manualapprovalgates", "manual-approval-gate")
	if err != nil {
		return nil, nil, err
	}
	if gate != nil {
		list.Items = append(list.Items, *gate)
	}
	platform, err := ReadPlatform(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	refusals := platform.addTo(&options)
	if absent, err := s.lacksConsolePlugin(ctx, c); err != nil {
		return nil, nil, err
	} else if absent {
		document.Merge(options.Base, map[string]any{"consolePlugin": map[string]any{"enabled": false}})
	}
	data, err := list.MarshalJSON()
	if err != nil {
		return nil, nil, fmt.Errorf("reading the TektonConfig: %w", err)
	}
	result, findings := migrate.Convert(values.Source{Data: data}, options)
	for i := range findings {
		if place := &findings[i].Place; place.Line > 0 {
			place.Line, place.Object = 0, cmp.Or(place.Object, "TektonConfig/config")
		}
	}
	if refusals != nil {
		return nil, append(findings, refusals...), nil
	}
	return result, findings, nil
}

// withResults returns the TektonConfig with the settings of Results. Up to version 1.17 it has no section for them,
// and people created the TektonResult themselves.
func (s State) withResults(ctx context.Context, c *cluster.Client) (*unstructured.Unstructured, error) {
	config := s.TektonConfig.DeepCopy()
	if _, found, _ := unstructured.NestedFieldNoCopy(config.Object, "spec", "result"); found {
		return config, nil
	}
	results, err := operatorResource(ctx, c, "tektonresults", "result")
	if cluster.IsDenied(err) || err == nil && (results == nil || release.IsFromOurCharts(results)) {
		return config, nil
	} else if err != nil {
		return nil, err
	}
	spec, _, _ := unstructured.NestedMap(results.Object, "spec")
	delete(spec, "targetNamespace")
	delete(spec, "config")
	return config, unstructured.SetNestedMap(config.Object, spec, "spec", "result")
}

// lacksConsolePlugin reports whether the operator has installed OpenShift Pipelines without the console's plugin, as
// it does on a cluster that has no console. No field of the TektonConfig tells that.
func (s State) lacksConsolePlugin(ctx context.Context, c *cluster.Client) (bool, error) {
	if cluster.Text(s.TektonConfig, "status", "version") == "" {
		return false, nil
	}
	_, err := c.Kube.AppsV1().Deployments(s.Namespace).Get(ctx, "pipelines-console-plugin", metav1.GetOptions{})
	if err != nil && !cluster.IsAbsent(err) && !cluster.IsDenied(err) {
		return false, fmt.Errorf("looking for the console plugin: %w", err)
	}
	return cluster.IsAbsent(err), nil
}
