// Package twins holds together what is written both in Go and in the chart, because plain Helm must work without the
// plugin. It needs no cluster.
//
// Three more such tests are beside their code: the rules between values in pkg/values, the table of components in
// internal/component, and the command lines of the chart's pods in internal/cli.
package twins

import (
	"crypto/tls"
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/agent"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/render"
)

const withAgent = "{agent: {image: registry.test/osp}}"

func TestTheNotesSayWhatThePluginWouldDo(t *testing.T) {
	t.Parallel()
	labelled, listed := regexp.MustCompile(`'([^'=]+)=([^']*)'`), regexp.MustCompile(`(?m)^  - (.*?)( \(.*\))?$`)
	for _, text := range []string{
		"{}",
		"{monitoring: {enabled: false}, pruner: {mode: event}, tenants: {caBundles: {enabled: false}}}",
		"{namespaceMetadata: {labels: {a: b, openshift.io/cluster-monitoring: own}}, pruner: {enabled: false}, " +
			"tenants: {injection: {enabled: false}}}",
	} {
		config := render.Load(t, text)
		notes, effective := render.Config(t, config).Notes, config.Effective()
		labels := map[string]string{}
		for _, match := range labelled.FindAllStringSubmatch(regexp.MustCompile(`oc label .*`).FindString(notes), -1) {
			labels[match[1]] = match[2]
		}
		if want := effective.ReleaseNamespace().Labels; !reflect.DeepEqual(labels, want) {
			t.Errorf("%s: the notes give the namespace the labels %v, and the plugin %v", text, labels, want)
		}
		var lost []string
		for _, match := range listed.FindAllStringSubmatch(notes, -1) {
			lost = append(lost, match[1])
		}
		if want := effective.NeedsAgent(); !slices.Equal(lost, want) {
			t.Errorf("%s: the notes say that these need the agent: %q, and the plugin says %q", text, lost, want)
		}
	}
}

func TestTheAgentReadsWhatTheChartGivesIt(t *testing.T) {
	t.Parallel()
	config := render.Load(t, withAgent, `{agent: {repair: {enabled: true}}, proxy: {https: "http://proxy.test"},
		tenants: {scc: {default: restricted-v2}}, tls: {minVersion: "1.3"}, pruner: {schedule: {keep: 7}},
		results: {archive: {annotateRuns: false}}}`)
	chart, want := render.Config(t, config), config.Effective()
	settings := cluster.Text(chart.Object("ConfigMap/"+agent.Name), "data", "settings.json")
	got, findings, err := agent.ReadSettings([]byte(settings))
	if err != nil || len(findings) > 0 {
		t.Fatal(findings, err)
	}
	read := func(v values.Values) string {
		text, _ := json.Marshal([]any{v.Tenants, v.Proxy, v.TLS, v.Pruner, v.Agent.Repair, v.Results.Archive})
		return string(text)
	}
	if read(got) != read(want) {
		t.Errorf("the agent runs by\n%s\nand the values are\n%s", read(got), read(want))
	}

	var members []health.Member
	inventory := cluster.Text(chart.Object("ConfigMap/"+agent.Name+"-inventory"), "data", "members.json")
	if err := json.Unmarshal([]byte(inventory), &members); err != nil {
		t.Fatal(err)
	}
	for _, workload := range check.Members(chart.Objects) {
		if !slices.ContainsFunc(members, func(m health.Member) bool { return reflect.DeepEqual(m, workload) }) {
			t.Errorf("status expects %+v, and the agent's inventory is %s", workload, inventory)
		}
	}
}

func TestTheDatabaseIsAsThePluginExpects(t *testing.T) {
	t.Parallel()
	chart := render.Values(t, "{}")
	database := "StatefulSet/" + component.Postgres
	if format := check.DatabaseFormat(chart.Object(database)); format != check.ChartDatabase {
		t.Errorf("the chart runs %q, and the plugin expects %q", format, check.ChartDatabase)
	}
	claim := chart.Get(database+" spec.volumeClaimTemplates[0].metadata.name") + "-" + component.Postgres + "-0"
	if claim != check.DatabaseClaim {
		t.Errorf("the claim is %s, and the plugin expects %s", claim, check.DatabaseClaim)
	}
}

// helper renders one template with the chart's helpers, and nothing else of the chart.
func helper(t *testing.T, template string, input any) (*release.Rendered, error) {
	t.Helper()
	chart, err := release.LoadChart("")
	text, jsonErr := json.Marshal(input)
	if err != nil || jsonErr != nil {
		t.Fatal(err, jsonErr)
	}
	probe := *chart.Templates[0]
	probe.Name, probe.Data = "templates/NOTES.txt", fmt.Appendf(nil, "{{- $input := fromJson %q }}%s", text, template)
	all := chart.Templates
	chart.Templates = nil
	for _, file := range all {
		if strings.HasPrefix(path.Base(file.Name), "_") {
			chart.Templates = append(chart.Templates, file)
		}
	}
	chart.Templates = append(chart.Templates, &probe)
	return release.Render(chart, "", nil)
}

func TestBothKnowTheOwnerOfACRD(t *testing.T) {
	t.Parallel()
	ours := release.Ref{Name: release.Name, Namespace: release.DefaultNamespace}
	helm := func(name string) string {
		return "annotations: {meta.helm.sh/release-name: " + name + ", meta.helm.sh/release-namespace: " +
			ours.Namespace + "}"
	}
	const operator = "ownerReferences: [{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonPipeline, name: p}]"
	refusals := map[owner.Kind]string{
		owner.Operator: "the Tekton operator", owner.OLMv1: "OLM v1 (", owner.OLM: "OLM (",
		owner.OtherRelease: "the Helm release",
	}
	for text, want := range map[string]owner.Kind{
		"":                                owner.None,
		helm(ours.Name):                   owner.ThisRelease,
		helm("other"):                     owner.OtherRelease,
		operator + ", " + helm(ours.Name): owner.Operator,
		"ownerReferences: [{apiVersion: example.test/v1, kind: TektonPipeline, name: p}]":    owner.None,
		"labels: {operators.coreos.com/a.b: ''}, " + helm("other"):                           owner.OLM,
		"labels: {operators.coreos.com/a.b: '', olm.operatorframework.io/owner-name: other}": owner.OLMv1,
	} {
		var crd metav1.ObjectMeta
		if err := yaml.Unmarshal([]byte("{name: tasks.tekton.dev, "+text+"}"), &crd); err != nil {
			t.Fatal(err)
		}
		if got := owner.Of(&crd, ours)[0].Kind; got != want {
			t.Errorf("{%s}: the plugin finds %s, want %s", text, got, want)
		}
		_, err := helper(t, `{{ include "osp.guards.crd" (list $ $input) }}`, crd)
		refusal, refused := refusals[want]
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "belongs to "+refusal) {
			t.Errorf("{%s}: the plugin finds %s, and the chart says %v", text, want, err)
		}
	}
}

func TestBothKnowTheCipherSuites(t *testing.T) {
	t.Parallel()
	defaults, err := helper(t, `{{ include "osp.cipherSuites" $input }}`,
		map[string]any{"osp": map[string]any{"values": map[string]any{"tls": map[string]any{}}}})
	if err != nil {
		t.Fatal(err)
	}
	// A cluster with no TLS profile of its own has OpenShift's default.
	if !(source.Platform{}).SameTLS(values.TLS{CipherSuites: strings.Split(defaults.Notes, ",")}) {
		t.Errorf("the chart's default suites are not those of OpenShift's default profile: %s", defaults.Notes)
	}

	renders := func(suites ...string) error {
		var list []any
		for _, name := range suites {
			list = append(list, name)
		}
		_, err := render.Try(t, map[string]any{"tls": map[string]any{"cipherSuites": list}})
		return err
	}
	var known []string
	for _, suite := range slices.Concat(tls.CipherSuites(), tls.InsecureCipherSuites()) {
		known = append(known, suite.Name)
	}
	usable, refused := values.UsableCipherSuites(known)
	if err := renders(usable...); err != nil {
		t.Errorf("the plugin accepts a suite that the chart refuses: %v", err)
	}
	for _, name := range refused {
		if err := renders(name); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("the plugin refuses %s, and the chart says %v", name, err)
		}
	}
}
