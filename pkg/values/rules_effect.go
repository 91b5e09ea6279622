package values

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// checkEffect warns of valid values that will not do what they ask for.
func (v *validation) checkEffect() {
	if !*v.effective.Pipelines.Features.StepActions {
		v.report(IneffectiveValue, dotted("pipelines.features.stepActions"),
			"Tekton ignores this flag, so StepActions stay on", "Remove it.")
	}
	if pac := v.effective.PipelinesAsCode; *pac.Enabled && ptr.Deref(pac.Settings.Hub.Type, "") == "tektonhub" &&
		!v.runsBefore("1.24.0") {
		v.report(IneffectiveValue, dotted("pipelinesAsCode.settings.hub.type"),
			"from version 1.24.0 on, Pipelines as Code treats every hub as an Artifact Hub",
			"Remove it and point the URL at an Artifact Hub, or keep version at 1.23.")
	}
	v.checkPrunerEffect()
	v.checkResultsEffect()
	v.checkUnits()
	v.checkHalves()
}

func (v *validation) checkPrunerEffect() {
	pruner := v.effective.Pruner
	// The API server refused the operator's CronJob if it had a time zone, so nothing was pruned. Honouring the time
	// zone now would start deletions.
	if strings.Contains(string(*pruner.Schedule.Cron), "TZ=") {
		v.report(IneffectiveValue, dotted("pruner.schedule.cron"),
			"the agent takes no time zone, so it never prunes on this schedule",
			"Write the schedule in UTC, without the time zone.")
	}
	if !*pruner.Enabled || *pruner.Mode != PruneOnEvent {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(pruner.Event.Namespaces)) {
		own := pruner.Event.Namespaces[name]
		level := *cmp.Or(own.EnforcedLevel, pruner.Event.EnforcedLevel)
		if own.EnforcedLevel = nil; level == "global" && own != (PruneLimits{}) {
			v.report(IneffectiveValue, dotted("pruner.event.namespaces", name),
				"the enforcedLevel is global, so the pruner ignores these limits",
				"Add `enforcedLevel: namespace` to this entry.")
		}
	}
}

func (v *validation) checkResultsEffect() {
	results := v.effective.Results
	if !*results.Enabled {
		return
	}
	if route := results.API.Route; *route.Enabled && *route.Termination == "edge" {
		v.report(IneffectiveValue, dotted("results.api.route.termination"),
			"the API serves only TLS, which a Route with edge termination cannot reach", "Remove it, or write reencrypt.")
	}
	if mode := ptr.Deref(results.Database.SSLMode, ""); results.Database.SSLRootCert == nil &&
		(mode == "require" || strings.HasPrefix(mode, "verify-")) {
		v.report(IneffectiveValue, dotted("results.database.sslMode"), "Results does not start in this mode without a CA",
			"Set results.database.sslRootCert to a mounted file, as docs/results.md shows.")
	}
	for i, policy := range results.Retention.Policies {
		if isEmptySelector(policy.Selector) {
			v.report(IneffectiveValue, dotted("results.retention.policies", strconv.Itoa(i), "selector"),
				"a selector without a condition, or with an empty list, does not pick out some runs: "+
					"it matches all of them, or stops every deletion", "List at least one value in each condition.")
		}
	}
	logs := results.Logs
	if ptr.Deref(logs.Enabled, false) && logs.LokiStack == nil && ptr.Deref(logs.Type, "File") == "File" &&
		logs.File.ClaimName == nil && len(results.API.Workload.VolumeMounts) == 0 {
		v.report(IneffectiveValue, dotted("results.logs.enabled"),
			"logs go to files, and the API has no volume to write them to",
			"Set results.logs.file.claimName, or another results.logs.type.")
	}
}

func isEmptySelector(s RecordSelector) bool {
	lists := slices.Concat(slices.Collect(maps.Values(s.MatchLabels)), slices.Collect(maps.Values(s.MatchAnnotations)))
	return len(s.MatchNamespaces)+len(s.MatchStatuses)+len(lists) == 0 ||
		slices.ContainsFunc(lists, func(list []Match) bool { return len(list) == 0 })
}

// fewBytes is a size of less than a megabyte. To Kubernetes, m means thousandths.
var fewBytes = regexp.MustCompile(`^[1-9]\d{0,5}(\.\d+)?m?$`)

func (v *validation) checkUnits() {
	check := func(path []string, size *document.Node) {
		if fewBytes.MatchString(size.Text) {
			v.report(IneffectiveValue, path, size.Quoted()+" counts in bytes, which is too little to work",
				"Write a unit, such as 512Mi or 2Gi.")
		}
	}
	eachMatch(v.user, dotted("results.database.persistence.size"), nil, check)
	for _, field := range fields() {
		if field.Type == reflect.TypeFor[corev1.ResourceRequirements]() {
			eachMatch(v.user, append(field.Path, AnyName, "memory"), nil, check)
			eachMatch(v.user, append(field.Path, AnyName, "ephemeral-storage"), nil, check)
		}
	}
}

// checkHalves notes settings that usually need a second setting to work.
func (v *validation) checkHalves() {
	has := func(path string) bool { return !v.user.Get(dotted(path)...).IsBlank() }
	half := func(path string, lacks bool, cause, remedy string) {
		if lacks && has(path) {
			v.report(IncompleteSetting, dotted(path), cause, remedy)
		}
	}
	e := v.effective
	half("images.pullSecrets",
		(has("images.registry") || has("images.byName")) && !has("pipelines.defaults.podTemplate.imagePullSecrets"),
		"these Secrets apply only to the chart's own pods, but the pods of runs pull their helper images from the "+
			"same registry",
		"Put the login into the cluster's global pull secret, or into a Secret of each tenant's namespace that "+
			"pipelines.defaults.podTemplate.imagePullSecrets names.")
	half("networkPolicy.policies", !ptr.Deref(e.NetworkPolicy.Enabled, false),
		"these take effect only if NetworkPolicies are enabled, which an upgrade never does by itself",
		"Set networkPolicy.enabled to true.")
	half("proxy", !has("proxy.noProxy"), "without noProxy, requests inside the cluster go to the proxy too",
		"Copy proxy.noProxy from the status of `oc get proxy cluster -o yaml`.")
	half("proxy.noProxy", !has("proxy.http") && !has("proxy.https"), "there is no proxy to bypass",
		"Set proxy.http and proxy.https.")
	half("pipelines.tracing.endpoint", !ptr.Deref(e.Pipelines.Tracing.Enabled, false), "tracing is off",
		"Set pipelines.tracing.enabled to true.")
	for _, limit := range []string{"ttl", "historyLimit", "successfulHistoryLimit", "failedHistoryLimit", "namespaces"} {
		half("pruner.event."+limit, *e.Pruner.Enabled && *e.Pruner.Mode != PruneOnEvent,
			"this is for the event-based pruner, but the scheduled pruner is selected", "Set pruner.mode to event.")
	}
	database, logs := e.Results.Database, e.Results.Logs
	half("results.database.host", *database.Type == InternalDatabase,
		"Results uses this server, and the chart still runs a database of its own", "Set results.database.type to external.")
	half("results.database.type",
		*database.Type == ExternalDatabase && database.Host != nil && database.CredentialsSecret.Name == nil,
		"the credentials come from the Secret tekton-results-postgres, which the chart creates only for its "+
			"own database",
		"Create that Secret, or set results.database.credentialsSecret.name.")
	half("results.logs", logs.Enabled == nil && logs.LokiStack == nil, "logs are off",
		"Set results.logs.enabled to true.")
	for section, kind := range map[string]string{"s3": "S3", "gcs": "GCS"} {
		half("results.logs."+section, ptr.Deref(logs.Type, "File") == "File", "the logs go to files",
			"Set results.logs.type to "+kind+".")
	}
	for _, field := range fields() {
		if field.Type != reflect.TypeFor[Autoscaling]() && field.Type != reflect.TypeFor[PodDisruptionBudget]() {
			continue
		}
		eachMatch(v.user, field.Path, nil, func(path []string, section *document.Node) {
			switched := append(path, "enabled")
			if !section.IsBlank() && section.Get("enabled") == nil && defaultsTree().Get(switched...) == nil {
				v.report(IncompleteSetting, path, "this is off", "Add `enabled: true`.")
			}
		})
	}
}
