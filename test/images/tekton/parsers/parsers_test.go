// Package parsers holds the chart's ConfigMaps against the code of Pipelines and
// Triggers that reads them. It is in the module that the test node's images are built from.
package parsers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"time"

	pipelines "github.com/tektoncd/pipeline/pkg/apis/config"
	resolvers "github.com/tektoncd/pipeline/pkg/apis/config/resolver"
	pipelinev1 "github.com/tektoncd/pipeline/pkg/apis/pipeline/v1"
	resolutionv1 "github.com/tektoncd/pipeline/pkg/apis/resolution/v1beta1"
	"github.com/tektoncd/pipeline/pkg/remoteresolution/resolver/bundle"
	"github.com/tektoncd/pipeline/pkg/remoteresolution/resolver/cluster"
	"github.com/tektoncd/pipeline/pkg/remoteresolution/resolver/framework/cache"
	"github.com/tektoncd/pipeline/pkg/remoteresolution/resolver/git"
	httpresolver "github.com/tektoncd/pipeline/pkg/remoteresolution/resolver/http"
	"github.com/tektoncd/pipeline/pkg/remoteresolution/resolver/hub"
	bundleconfig "github.com/tektoncd/pipeline/pkg/resolution/resolver/bundle"
	"github.com/tektoncd/pipeline/pkg/resolution/resolver/framework"
	gitconfig "github.com/tektoncd/pipeline/pkg/resolution/resolver/git"
	httpfetch "github.com/tektoncd/pipeline/pkg/resolution/resolver/http"
	triggers "github.com/tektoncd/triggers/pkg/apis/config"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/leaderelection"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/observability"
)

// parser returns what a component makes of a ConfigMap's data.
type parser func(data map[string]string) (any, error)

// parsers has one for each ConfigMap, under the name that the component asks for where it says so.
func parsers(t *testing.T) map[string]parser {
	ctx := t.Context()
	knative := func(data map[string]string) (any, error) { return observability.NewFromMap(data) }
	return map[string]parser{
		pipelines.GetFeatureFlagsConfigName():           whole(pipelines.NewFeatureFlagsFromConfigMap),
		pipelines.GetDefaultsConfigName():               whole(pipelines.NewDefaultsFromConfigMap),
		pipelines.GetMetricsConfigName():                both(whole(pipelines.NewMetricsFromConfigMap), knative),
		pipelines.GetTracingConfigName():                whole(pipelines.NewTracingFromConfigMap),
		pipelines.GetWaitExponentialBackoffConfigName(): whole(pipelines.NewWaitExponentialBackoffFromConfigMap),
		resolvers.GetFeatureFlagsConfigName():           whole(resolvers.NewFeatureFlagsFromConfigMap),
		triggers.GetFeatureFlagsConfigName():            whole(triggers.NewFeatureFlagsFromConfigMap),
		triggers.GetDefaultsConfigName():                whole(triggers.NewDefaultsFromConfigMap),

		(&git.Resolver{}).GetConfigName(ctx):          inContext(ctx, gitResolver),
		(&bundle.Resolver{}).GetConfigName(ctx):       inContext(ctx, bundleResolver),
		(&cluster.Resolver{}).GetConfigName(ctx):      inContext(ctx, clusterResolver),
		(&hub.Resolver{}).GetConfigName(ctx):          inContext(ctx, hubResolver),
		(&httpresolver.Resolver{}).GetConfigName(ctx): inContext(ctx, httpResolver(t)),
		cache.Get(ctx).GetConfigName(ctx):             resolverCache(ctx),

		// The chart gives these names to the programs, in their environment.
		"config-observability-triggers":     knative,
		"config-leader-election-controller": whole(leaderelection.NewConfigFromConfigMap),
		"config-leader-election-resolvers":  whole(leaderelection.NewConfigFromConfigMap),
		"config-logging":                    whole(logging.NewConfigFromConfigMap),
		"config-logging-triggers":           whole(logging.NewConfigFromConfigMap),
	}
}

func whole[T any](parse func(*corev1.ConfigMap) (T, error)) parser {
	return func(data map[string]string) (any, error) { return parse(&corev1.ConfigMap{Data: data}) }
}

func both(first, second parser) parser {
	return func(data map[string]string) (any, error) {
		a, err := first(data)
		b, otherErr := second(data)
		return []any{a, b}, errors.Join(err, otherErr)
	}
}

// A resolver has no parser apart: it reads its keys as it serves a request that leaves them open.
func inContext(ctx context.Context, serve func(context.Context) (any, error)) parser {
	return func(data map[string]string) (any, error) {
		return serve(framework.InjectResolverConfigToContext(ctx, data))
	}
}

func params(pairs ...string) (list []pipelinev1.Param) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, pipelinev1.Param{Name: pairs[i], Value: *pipelinev1.NewStructuredValues(pairs[i+1])})
	}
	return list
}

func gitResolver(ctx context.Context) (any, error) {
	if _, err := (&git.Resolver{}).GetResolutionTimeout(ctx, 0, nil); err != nil {
		return nil, err
	}
	config, err := gitconfig.GetGitResolverConfig(ctx)
	return []any{config, gitconfig.GetGitResolverBackoff(ctx)}, err
}

func bundleResolver(ctx context.Context) (any, error) {
	return bundleconfig.OptionsFromParams(ctx, params("bundle", "registry.example.test/tasks:1", "name", "build"))
}

// The namespaces are the last of each list in testdata/every-setting.yaml, and one that is in neither.
func clusterResolver(ctx context.Context) (any, error) {
	from := func(namespace string) error {
		return (&cluster.Resolver{}).Validate(ctx,
			&resolutionv1.ResolutionRequestSpec{Params: params("name", "build", "namespace", namespace)})
	}
	return fmt.Sprint(from("private"), from("unlisted")), errors.Join(from(""), from("shared"))
}

func hubResolver(ctx context.Context) (any, error) {
	resolver := &hub.Resolver{TektonHubURL: "https://hub.example.test"}
	return nil, resolver.Validate(ctx,
		&resolutionv1.ResolutionRequestSpec{Params: params("name", "build", "version", "0.1")})
}

func httpResolver(t *testing.T) func(context.Context) (any, error) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "kind: Task")
	}))
	t.Cleanup(server.Close)
	return func(ctx context.Context) (any, error) {
		return httpfetch.FetchHttpResource(ctx, map[string]string{"url": server.URL}, nil, logging.FromContext(ctx))
	}
}

// The cache falls back to its defaults without a word, so a value that does not arrive counts as refused.
func resolverCache(ctx context.Context) parser {
	name, watcher := cache.Get(ctx).GetConfigName(ctx), &configmap.ManualWatcher{}
	cache.NewCacheConfigStore(name, logging.FromContext(ctx)).WatchConfigs(watcher)
	return func(data map[string]string) (any, error) {
		watcher.OnChange(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data})
		made := cache.Get(ctx)
		if ttl, _ := time.ParseDuration(data["ttl"]); made.TTL() != ttl || strconv.Itoa(made.MaxSize()) != data["max-size"] {
			return nil, fmt.Errorf("the cache holds %d entries for %s", made.MaxSize(), made.TTL())
		}
		return nil, nil
	}
}
