package parity

import (
	"maps"
	"regexp"
	"strings"
)

// serverDefaults lists, by kind, the facts that the API server fills in when a
// manifest is silent. They are dropped from both sides, and only with the
// default's own value, so a chart that sets another value still differs.
var serverDefaults = map[string][]*regexp.Regexp{
	"Deployment": patterns(podDefaults,
		`spec.replicas = 1`,
		`spec.revisionHistoryLimit = 10`,
		`spec.progressDeadlineSeconds = 600`,
		`spec.strategy = {}`,
		`spec.strategy.type = "RollingUpdate"`,
		`spec.strategy.rollingUpdate.(maxSurge|maxUnavailable) = "25%"`,
	),
	"StatefulSet": patterns(podDefaults,
		`spec.replicas = 1`,
		`spec.revisionHistoryLimit = 10`,
		`spec.podManagementPolicy = "OrderedReady"`,
		`spec.persistentVolumeClaimRetentionPolicy.(whenDeleted|whenScaled) = "Retain"`,
		`spec.updateStrategy = {}`,
		`spec.updateStrategy.type = "RollingUpdate"`,
		`spec.updateStrategy.rollingUpdate.partition = 0`,
		`spec.volumeClaimTemplates[*].(apiVersion|kind|status*) = *`,
		`spec.volumeClaimTemplates[*].spec.volumeMode = "Filesystem"`,
	),
	"Service": patterns(nil,
		`spec.type = "ClusterIP"`,
		`spec.clusterIP = "*.*.*.*"`,
		`spec.clusterIPs = *`,
		`spec.ipFamilies = ["IPv4"]`,
		`spec.ipFamilyPolicy = "SingleStack"`,
		`spec.internalTrafficPolicy = "Cluster"`,
		`spec.sessionAffinity = "None"`,
		`spec.ports[*].protocol = "TCP"`,
		`spec.ports[*].nodePort = 3*`,
		`spec.externalTrafficPolicy = "Cluster"`,
	),
	"Secret":                         patterns(nil, `type = "Opaque"`),
	"HorizontalPodAutoscaler":        patterns(nil, `spec.minReplicas = 1`),
	"MutatingWebhookConfiguration":   patterns(webhookDefaults, `webhooks[*].reinvocationPolicy = "Never"`),
	"ValidatingWebhookConfiguration": patterns(webhookDefaults),
	"Route":                          patterns(nil, `spec.wildcardPolicy = "None"`, `spec.to.weight = 100`),
	"SecurityContextConstraints":     patterns(nil, `userNamespaceLevel = "AllowHostLevel"`),
}

var podDefaults = []string{
	`pod.dnsPolicy = "ClusterFirst"`,
	`pod.restartPolicy = "Always"`,
	`pod.schedulerName = "default-scheduler"`,
	`pod.terminationGracePeriodSeconds = 30`,
	`pod.serviceAccount = *`, // The old name of serviceAccountName.
	`pod.*(securityContext|resources) = {}`,
	`pod.*.imagePullPolicy = "IfNotPresent"`,
	`pod.*.terminationMessagePath = "/dev/termination-log"`,
	`pod.*.terminationMessagePolicy = "File"`,
	`pod.*.ports[*].protocol = "TCP"`,
	`pod.*.fieldRef.apiVersion = "v1"`,
	`pod.*.resourceFieldRef.divisor = "0"`,
	`pod.*Probe.(timeoutSeconds|successThreshold) = 1`,
	`pod.*Probe.periodSeconds = 10`,
	`pod.*Probe.failureThreshold = 3`,
	`pod.*Probe.httpGet.scheme = "HTTP"`,
	`pod.volumes[*].*.defaultMode = 420`,
}

var webhookDefaults = []string{
	`webhooks[*].clientConfig.service.port = 443`,
	`webhooks[*].failurePolicy = "Fail"`,
	`webhooks[*].matchPolicy = "Equivalent"`,
	`webhooks[*].(namespaceSelector|objectSelector) = {}`,
	`webhooks[*].timeoutSeconds = 10`,
}

func patterns(shared []string, own ...string) []*regexp.Regexp {
	var compiled []*regexp.Regexp
	for _, glob := range append(own, shared...) {
		compiled = append(compiled, pattern(glob))
	}
	return compiled
}

func (f facts) dropDefaults(kind string) {
	// A Service's targetPort defaults to its port.
	for path, value := range f {
		port, ok := strings.CutSuffix(path, ".targetPort")
		if ok && kind == "Service" && (value == "0" || value == f[port+".port"]) {
			delete(f, path)
		}
	}
	maps.DeleteFunc(f, func(path, value string) bool {
		return matchesAny(serverDefaults[kind], path+" = "+value)
	})
}

func matchesAny(patterns []*regexp.Regexp, line string) bool {
	for _, p := range patterns {
		if p.MatchString(line) {
			return true
		}
	}
	return false
}
