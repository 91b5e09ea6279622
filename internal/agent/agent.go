// Package agent does in the cluster what the operator did at run time: it sets up tenants, injects proxy settings and
// CAs, prunes on a schedule, and monitors the components.
package agent

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Name is that of the agent's objects.
const Name = health.Agent

// Options are what the chart tells the agent.
type Options struct {
	// Values and Findings are from ReadSettings.
	Values   values.Values
	Findings finding.List
	// Namespace holds the release and the agent's Leases. Release is the name of the Helm release.
	Namespace, Release string
	// CertDir holds tls.crt and tls.key, which are read again when they change.
	CertDir string
	// The addresses to listen on, as host:port.
	Webhook, Metrics, Probes string
	Log                      logr.Logger
}

// Run works until ctx ends. Every replica serves the webhook; one, the leader, does the rest.
func Run(ctx context.Context, connection *rest.Config, options Options) error {
	server, err := webhookServer(options)
	if err != nil {
		return err
	}
	// The manager's built-in leader election is not used, because losing the Lease would end the process and with it
	// the webhook.
	m, err := manager.New(connection, manager.Options{
		Scheme: runtime.NewScheme(), Logger: options.Log, WebhookServer: server,
		Metrics: metricsserver.Options{BindAddress: options.Metrics}, HealthProbeBindAddress: options.Probes,
	})
	if err != nil {
		return fmt.Errorf("setting up the agent: %w", err)
	}
	ready := healthz.Ping
	if *options.Values.Tenants.Injection.Enabled {
		registerWebhooks(m.GetWebhookServer(), options.Values.Proxy)
		ready = server.StartedChecker()
	}
	kube, err := kubernetes.NewForConfig(connection)
	if err != nil {
		return err
	}
	events := newEvents(ctx, kube.CoreV1(), options.Log)
	events.report(options.Namespace, options.Findings...)
	leadership := election{kube, options.Namespace, func(term context.Context) error {
		return lead(term, connection, options, events)
	}, options.Log}
	if err := errors.Join(m.AddHealthzCheck("alive", healthz.Ping), m.AddReadyzCheck("webhook", ready),
		m.Add(leadership)); err != nil {
		return fmt.Errorf("setting up the agent: %w", err)
	}
	return m.Start(ctx)
}

func webhookServer(options Options) (webhook.Server, error) {
	host, portText, err := net.SplitHostPort(options.Webhook)
	port, portErr := strconv.Atoi(portText)
	if err != nil || portErr != nil {
		return nil, fmt.Errorf("the webhook's address %q is not host:port", options.Webhook)
	}
	profile := options.Values.TLS
	return webhook.NewServer(webhook.Options{Host: host, Port: port, CertDir: options.CertDir,
		TLSOpts: []func(*tls.Config){func(config *tls.Config) {
			config.MinVersion = tls.VersionTLS12
			if !*profile.Enabled {
				return
			}
			if *profile.MinVersion == "1.3" {
				config.MinVersion = tls.VersionTLS13
			}
			for _, suite := range tls.CipherSuites() {
				if slices.Contains(profile.CipherSuites, suite.Name) {
					config.CipherSuites = append(config.CipherSuites, suite.ID)
				}
			}
		}}}), nil
}
