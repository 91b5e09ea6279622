package values

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/robfig/cron/v3"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// The chart's templates/helpers/_rules.tpl repeats the rules here, and testdata/rules.yaml checks that both give the
// same verdicts. The chart does not repeat the check of time zone names (which a template cannot look up),
// checkCommonMetadata, checkExpressions or the warnings.
func (v *validation) checkRules() {
	v.checkCommonMetadata()
	v.checkCatalog()
	v.checkChains()
	v.checkCipherSuites()
	v.checkResults()
	v.checkSharding()
	v.checkExtraControllers()
	v.checkEventPruner()
	v.checkScheduler()
	v.checkFields()
	v.checkSyntax()
	v.checkEffect()
	v.checkOverrides()
	v.checkPlaceholders()
}

func dotted(path string, more ...string) []string { return append(strings.Split(path, "."), more...) }

// checkCommonMetadata comes before any render, which would repeat the text in hundreds of objects.
func (v *validation) checkCommonMetadata() {
	for key, entries := range map[string]map[string]string{
		"commonLabels": v.effective.CommonLabels, "commonAnnotations": v.effective.CommonAnnotations,
	} {
		if apivalidation.ValidateAnnotationsSize(entries) != nil {
			v.report(InvalidValue, []string{key}, "these take more than the 256 KiB that an object has room for",
				"Shorten them.")
		}
	}
}

func (v *validation) checkCatalog() {
	if catalog := v.effective.Catalog; *catalog.Enabled && *catalog.PipelineTemplates && !*catalog.Tasks {
		v.report(ConflictingValues, dotted("catalog.tasks"), "the pipeline templates call the Tasks",
			"Set catalog.pipelineTemplates to false too.")
	}
}

func (v *validation) checkChains() {
	chains := v.effective.Chains
	if auth := chains.Signers.KMS.Auth; *chains.Enabled && auth.TokenSecret != nil && ptr.Deref(auth.TokenPath, "") != "" {
		v.report(ConflictingValues, dotted("chains.signers.kms.auth.tokenPath"),
			"tokenSecret is set too, and is passed as the token's path",
			"Remove one of the two.")
	}
}

func (v *validation) checkResults() {
	results := v.effective.Results
	if !*results.Enabled {
		return
	}
	if logs := results.Logs; logs.LokiStack != nil && ptr.Deref(logs.Type, "Loki") != "Loki" {
		v.report(ConflictingValues, dotted("results.logs.type"), "the type is "+*logs.Type+", but lokiStack is set",
			"Set the type to Loki, or remove one of the two.")
	}
	if database := results.Database; *database.Type == ExternalDatabase && ptr.Deref(database.Host, "") == "" {
		v.report(MissingValue, dotted("results.database.type"), "an external database needs a host",
			"Set results.database.host.")
	}
	const oneDatabase = "a second pod would be a second database, with other results in it"
	if ptr.Deref(results.Database.Workload.Replicas, 1) > 1 {
		v.report(InvalidValue, dotted("results.database.workload.replicas"), oneDatabase,
			"Keep one replica, or use an external database.")
	}
	if ptr.Deref(results.Database.Workload.Autoscaling.Enabled, false) {
		v.report(InvalidValue, dotted("results.database.workload.autoscaling.enabled"), oneDatabase,
			"Switch it off, or use an external database.")
	}
}

// maxBuckets is the most that Knative's leader election accepts.
const maxBuckets = 10

func (v *validation) checkSharding() {
	for _, r := range []struct {
		path      string
		installed bool
		// canRunAlone says that the binary has the flag -disable-ha.
		canRunAlone bool
		Reconciler
	}{
		{"pipelines.controller", true, true, v.effective.Pipelines.Controller},
		{"pipelines.resolvers.controller", true, false, v.effective.Pipelines.Resolvers.Controller},
		{"chains.controller", *v.effective.Chains.Enabled, false, v.effective.Chains.Controller},
		{"results.watcher", *v.effective.Results.Enabled, true, v.effective.Results.Watcher},
	} {
		if r.installed && !r.canRunAlone && *r.Tuning.HighAvailability == NoHighAvailability {
			v.report(InvalidValue, dotted(r.path+".tuning.highAvailability"),
				"this controller has no -disable-ha flag, so it cannot be none",
				"Set leaderElection or statefulSet.")
		}
		if !r.installed || *r.Tuning.HighAvailability != StatefulSet {
			continue
		}
		if r.Tuning.Buckets != nil {
			v.report(ConflictingValues, dotted(r.path+".tuning.buckets"), "a statefulSet has one bucket for each replica",
				"Remove buckets, and set workload.replicas.")
		}
		if ptr.Deref(r.Workload.Autoscaling.Enabled, false) {
			v.report(ConflictingValues, dotted(r.path+".workload.autoscaling.enabled"),
				"a statefulSet has a fixed number of buckets, so it cannot be autoscaled",
				"Switch autoscaling off, or set tuning.highAvailability to leaderElection.")
		}
		if ptr.Deref(r.Workload.Replicas, 1) > maxBuckets {
			v.report(ConflictingValues, dotted(r.path+".workload.replicas"),
				fmt.Sprintf("a statefulSet has %d replicas at most, one for each bucket", maxBuckets),
				"Lower the replicas.")
		}
	}
}

// maxControllerName is the operator's limit. It is kept so that users can go back to the operator.
const maxControllerName = 25

func (v *validation) checkExtraControllers() {
	for _, name := range slices.Sorted(maps.Keys(v.effective.PipelinesAsCode.ExtraControllers)) {
		if len(name) > maxControllerName {
			v.report(InvalidValue, dotted("pipelinesAsCode.extraControllers", name),
				fmt.Sprintf("the name has %d characters", len(name)), fmt.Sprintf("Shorten it to %d or fewer.", maxControllerName))
		}
	}
}

func (v *validation) runsBefore(release string) bool {
	pinned, err := version.Parse(*v.effective.Version)
	return err == nil && pinned.LessThan(version.MustParse(release))
}

// checkFields holds the rules that follow from a field's type or tags.
func (v *validation) checkFields() {
	for _, field := range fields() {
		eachMatch(v.user, field.Path, nil, func(path []string, value *document.Node) {
			if field.Deprecated != "" {
				v.report(DeprecatedValue, path, field.Deprecated, "Remove the setting when you can do without it.")
			}
			// A template cannot tell a default that was written out from one that was not.
			isDefault := reflect.DeepEqual(value.Plain(), defaultOf(field).Plain())
			if field.Since != "" && v.runsBefore(field.Since) && !isDefault && !value.IsBlank() {
				v.report(ConflictingValues, path, fmt.Sprintf(
					"this needs version %s, but version is set to %s", field.Since, *v.effective.Version),
					"Remove it, or raise the version.")
			}
			if field.Type == reflect.TypeFor[Autoscaling]() {
				v.checkAutoscaling(path, value)
			}
		})
	}
}

func (v *validation) checkAutoscaling(path []string, autoscaling *document.Node) {
	fewest, _ := autoscaling.Get("minReplicas").Plain().(int64)
	if most, limited := autoscaling.Get("maxReplicas").Plain().(int64); limited && fewest > most {
		v.report(ConflictingValues, append(path, "minReplicas"),
			fmt.Sprintf("%d is more than maxReplicas, which is %d", fewest, most),
			"Lower minReplicas or raise maxReplicas.")
	}
}

// eachMatch visits the values that a Field's path stands for.
func eachMatch(node *document.Node, pattern, path []string, visit func([]string, *document.Node)) {
	switch {
	case node == nil:
	case !slices.Contains(pattern, AnyName):
		if found := node.Get(pattern...); found != nil {
			visit(slices.Clip(slices.Concat(path, pattern)), found)
		}
	case pattern[0] == AnyName:
		for _, key := range node.Keys {
			eachMatch(node.Fields[key], pattern[1:], append(path, key), visit)
		}
	default:
		eachMatch(node.Get(pattern[0]), pattern[1:], append(path, pattern[0]), visit)
	}
}

func (v *validation) checkSyntax() {
	for _, field := range fields() {
		eachMatch(v.user, field.Path, nil, func(path []string, value *document.Node) {
			var err error
			switch {
			case field.Type == reflect.TypeFor[Cron]():
				err = checkCron(strings.TrimSpace(value.Text))
			case field.Key == "error-detection-simple-regexp":
				_, err = regexp.Compile(value.Text)
			}
			if err != nil {
				v.report(InvalidValue, path, value.Quoted()+" cannot be parsed: "+err.Error(), "Correct it.")
			}
		})
	}
}

func checkCron(schedule string) error {
	// The parser panics on a time zone that no schedule follows.
	if schedule == "" {
		return nil
	} else if strings.Contains(schedule, "TZ=") && !strings.Contains(schedule, " ") {
		return errors.New("a space must follow the time zone")
	}
	_, err := cron.ParseStandard(schedule)
	return err
}
