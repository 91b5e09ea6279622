package migrate

import (
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func resultRules() []rule {
	return slices.Concat(
		bound("env/tekton-results-api",
			"db_host", "db_port", "db_name", "db_sslmode", "db_sslrootcert", "db_enable_auto_migration",
			"server_port", "log_level", "auth_disable", "auth_impersonate", "prometheus_port", "prometheus_histogram",
			"logs_api", "logs_type", "logs_path", "logs_buffer_size", "gcs_bucket_name", "storage_emulator_host",
			"logging_plugin_api_url", "logging_plugin_proxy_path", "logging_plugin_token_path", "logging_plugin_namespace_key",
			"logging_plugin_static_labels", "logging_plugin_ca_cert", "logging_plugin_tls_verification_disable",
			"logging_plugin_forwarder_delay_duration", "logging_plugin_query_limit", "logging_plugin_query_params",
			"logging_plugin_multipart_regex"),
		[]rule{
			invert("disabled", "results.enabled"),
			custom("is_external_db", "results.database.type", "`true` gives `external`.", func(c *converter, s setting) {
				if external, ok := c.boolean(s); ok {
					c.set(s, at("results.database.type"),
						map[bool]string{true: values.ExternalDatabase, false: values.InternalDatabase}[external])
				}
			}),
			carry("db_secret_name", "results.database.credentialsSecret.name"),
			carry("db_secret_user_key", "results.database.credentialsSecret.userKey").needs("db_secret_name"),
			carry("db_secret_password_key", "results.database.credentialsSecret.passwordKey").needs("db_secret_name"),
			carry("logging_pvc_name", "results.logs.file.claimName").needs("logs_api=true", "logs_path"),
			carry("secret_name", "results.logs.s3.secretName"),
			carry("gcs_creds_secret_name", "results.logs.gcs.credentialsSecret.name").
				needs("logs_type=GCS", "gcs_creds_secret_key"),
			carry("gcs_creds_secret_key", "results.logs.gcs.credentialsSecret.key").
				needs("logs_type=GCS", "gcs_creds_secret_name"),
			carry("loki_stack_name", "results.logs.lokiStack.name").needs("loki_stack_namespace"),
			carry("loki_stack_namespace", "results.logs.lokiStack.namespace").needs("loki_stack_name"),
			carry("route_enabled", "results.api.route.enabled"),
			carry("route_host", "results.api.route.host"),
			carry("route_path", "results.api.route.path"),
			routeTermination(),
			obsolete("tls_hostname_override", "the operator blanks it"),
			section("watcher", bound("flag/tekton-results-watcher",
				"completed_run_grace_period", "label_selector", "check_owner", "disable_storing_incomplete_runs", "store_event",
				"logs_api", "logs_timestamps", "summary_labels", "summary_annotations", "disable_crd_update", "store_deadline",
				"forward_buffer", "update_log_timeout", "dynamic_reconcile_timeout", "requeue_interval")),
			performance(false, "results.watcher"),
			options(results),
		})
}

func routeTermination() rule {
	r := carry("route_tls_termination", "results.api.route.termination")
	convert := r.convert
	r.note = "The operator's default, `edge`, cannot reach the API, and gives `reencrypt`."
	r.convert = func(c *converter, s setting) {
		if !s.unset() && !strings.EqualFold(s.Text, "edge") {
			convert(c, s)
			return
		}
		c.set(s, at(r.to), "reencrypt")
		if c.isOn("results.enabled") && c.isOn("results.api.route.enabled") {
			c.report(s, adaptedSetting, "the Results Route gets reencrypt termination, "+
				"since edge, the operator's default, cannot reach an API that serves TLS", "")
		}
	}
	return r
}

// needs limits a rule of `result` to when the operator acts on it: each other
// setting, written as KEY or KEY=VALUE, must be there.
func (r rule) needs(others ...string) rule {
	convert, condition := r.convert, strings.Join(others, " and ")
	r.note = "Only with `" + strings.Join(others, "` and `") + "`."
	r.convert = func(c *converter, s setting) {
		for _, other := range others {
			key, want, _ := strings.Cut(other, "=")
			got := c.spec.get("result", key)
			if !s.unset() &&
				(got.unset() || want != "" && !strings.EqualFold(got.Text, want) && (want != "true" || got.Scalar != true)) {
				c.leaveOut(s, ignoredSetting, "the operator acts on this only with "+condition,
					"Add those, if it should take effect.")
				return
			}
		}
		convert(c, s)
	}
	return r
}
