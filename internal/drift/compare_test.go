package drift

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func TestWhatAnUpgradeWouldChange(t *testing.T) {
	const (
		pod       = "apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {spec: {%s}}}"
		container = "apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: c, %s}]}"
		service   = "apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: %s}"
		policy    = "apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: a}, " +
			"spec: {ingress: [{ports: %s}]}"
		account = "apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, imagePullSecrets: %s"
		secret  = "apiVersion: v1, kind: Secret, metadata: {name: a}, %s"
		meta    = "apiVersion: v1, kind: ConfigMap, metadata: {name: a, %s}"
		task    = "apiVersion: tekton.dev/v1, kind: Task, metadata: {name: a}, spec: {%s}"
		dns     = "[{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]"
	)
	changedLines := regexp.MustCompile(`(?m)^([-+]) +(?:- )?(.*)$`)
	for name, c := range map[string]struct {
		// applied is the same as wanted unless it is given.
		form, applied, wanted, live string
		// want are the lines that the diff removes and adds.
		want string
	}{
		"a default": {form: container, wanted: "image: i", live: "image: i, imagePullPolicy: Always"},
		"an edit": {form: container, wanted: "image: i", live: "image: j, imagePullPolicy: Always",
			want: "-image: j +image: i"},
		"an empty value": {form: container, wanted: "env: [{name: A, value: ''}], args: []", live: "env: [{name: A}]"},
		"a respelt quantity": {form: container,
			wanted: "resources: {limits: {cpu: 0.5}}", live: "resources: {limits: {cpu: 500m}}"},
		"variables of somebody else's": {form: container,
			wanted: "env: [{name: A}, {name: B}]", live: "env: [{name: X}, {name: A}, {name: Z}, {name: B}]"},
		"an edit beside those": {form: container,
			wanted: "env: [{name: A, value: a}]", live: "env: [{name: X, value: private}, {name: A, value: b}]",
			want: "-value: b +value: a"},
		"a deleted variable": {form: container, wanted: "env: [{name: A}, {name: B}]", live: "env: [{name: A}]",
			want: "+name: B"},
		"a variable that leaves": {form: container, applied: "env: [{name: A}, {name: B}]",
			wanted: "env: [{name: A}]", live: "env: [{name: A}, {name: B}, {name: X}]", want: "-name: B"},
		"a variable that has left already": {form: container, applied: "env: [{name: A}, {name: B}]",
			wanted: "env: [{name: A}]", live: "env: [{name: A}]"},
		"a field that leaves, after an item that has left": {form: container,
			applied: "env: [{name: A}, {name: B, value: b}]", wanted: "env: [{name: B}]",
			live: "env: [{name: B, value: b}]", want: "-value: b"},
		"another order, on which $(A) depends": {form: container,
			wanted: "env: [{name: A}, {name: B}]", live: "env: [{name: B}, {name: A}]", want: "+name: A -name: A"},
		"an added argument": {form: container, wanted: "args: [a]", live: "args: [a, b]", want: "-b"},
		"an alias of somebody else's": {form: pod,
			wanted: "hostAliases: [{ip: a}]", live: "hostAliases: [{ip: a}, {ip: b}]"},
		"a field that leaves a list that is replaced whole": {form: pod, applied: "tolerations: [{key: a, value: b}]",
			wanted: "tolerations: [{key: a}]", live: "tolerations: [{key: a, value: b, operator: Equal}]",
			want: "-value: b"},
		"an item without its key": {form: pod,
			wanted: "containers: [{image: a}]", live: "containers: [{name: c, image: b}]", want: "-image: b +image: a"},

		"one port with two protocols":      {form: service, wanted: dns, live: dns},
		"a port that a Service has gained": {form: service, wanted: "[{port: 53}]", live: "[{port: 53}, {port: 22}]"},
		"another protocol": {form: service, wanted: "[{port: 53, protocol: TCP}]", live: "[{port: 53, protocol: UDP}]",
			want: "-protocol: UDP +protocol: TCP"},
		"the default protocol in a policy": {form: policy, wanted: "[{port: 53}]", live: "[{port: 53, protocol: TCP}]"},
		"a port that a policy has gained": {form: policy,
			wanted: "[{port: 53}]", live: "[{port: 53, protocol: TCP}, {port: 22}]", want: "-port: 22"},

		"OpenShift's pull Secret": {form: account, wanted: "[{name: p}]", live: "[{name: p}, {name: a-dockercfg-x}]"},
		"stringData":              {form: secret, wanted: "stringData: {k: v}", live: "data: {k: dg==}"},
		"other stringData": {form: secret, wanted: "stringData: {k: w}", live: "data: {k: dg==}",
			want: "-k: (hidden, old) +k: (hidden, new)"},
		"a finalizer of somebody else's": {form: meta, wanted: "finalizers: [a]", live: "finalizers: [a, b]"},
		"the last annotation leaves": {form: meta, applied: "annotations: {a: b}",
			wanted: "labels: {l: m}", live: "labels: {l: m}, annotations: {a: b, other: private}",
			want: "-annotations: -a: b"},
		"the last annotation has left": {form: meta, applied: "annotations: {a: b}",
			wanted: "labels: {l: m}", live: "labels: {l: m}, annotations: {other: private}"},

		"a default in a custom resource": {form: task,
			wanted: "params: [{name: p}]", live: "params: [{name: p, type: string}]"},
		"its lists are replaced whole": {form: task,
			wanted: "volumes: [{name: a}]", live: "volumes: [{name: a}, {name: b}]", want: "-name: b"},
	} {
		t.Run(name, func(t *testing.T) {
			parse := func(part string) *unstructured.Unstructured {
				objects, err := release.Parse("{" + fmt.Sprintf(c.form, part) + "}")
				if err != nil {
					t.Fatal(err)
				}
				return objects[0]
			}
			object := Object{Wanted: parse(c.wanted), Applied: parse(cmp.Or(c.applied, c.wanted)), Live: parse(c.live)}
			changes := Changes([]Object{object})
			if err := WithDiffs(changes); err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, change := range changes {
				for _, line := range changedLines.FindAllStringSubmatch(change.Diff, -1) {
					got = append(got, line[1]+line[2])
				}
				if strings.Contains(change.Diff, "private") {
					t.Errorf("the diff shows a field of somebody else's:\n%s", change.Diff)
				}
			}
			if strings.Join(got, " ") != c.want || (len(changes) > 0) != (c.want != "") {
				t.Errorf("got %q in %d changes, want %q", got, len(changes), c.want)
			}
		})
	}
}
