package gather

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func parse(t *testing.T, text string) release.Objects {
	t.Helper()
	objects, err := release.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

func TestOnlyWhatTheChartWroteIsShown(t *testing.T) {
	manifest := parse(t, `{kind: ConfigMap, metadata: {name: settings}, data: {a: by-the-chart, b: by-the-values}}`)
	live := parse(t, `
kind: Pod
metadata:
  name: controller
  annotations: {note: in-an-annotation, openshift.io/scc: restricted-v2}
spec:
  containers:
    - image: registry.test/controller
      args: [by-the-chart, by-the-values, --dsn=user:s3cretw0rd@host]
      env: [{name: A_VARIABLE, value: edited-by-hand}, {name: SWITCH, value: "true"}]
---
{kind: ConfigMap, data: {name: under-a-chosen-key}}
---
{kind: Secret, data: {key: `+base64.StdEncoding.EncodeToString([]byte("from a/Secret"))+`}}`)
	values := map[string]any{"overrides": map[string]any{"b": "by-the-values"}}
	s := newScrubber("ci", values, manifest, map[string][]map[string]any{
		"pods": {live[0].Object}, "configmaps": {live[1].Object}, "secrets": {live[2].Object},
	})
	archived, err := json.Marshal(s.scrub(live))
	if err != nil {
		t.Fatal(err)
	}
	for text, shown := range map[string]bool{
		"by-the-chart": true, "A_VARIABLE": true, "registry.test/controller": true, "restricted-v2": true, "true": true,
		"by-the-values": false, "edited-by-hand": false, "in-an-annotation": false, "under-a-chosen-key": false,
		"s3cretw0rd": false, base64.StdEncoding.EncodeToString([]byte("from a/Secret")): false,
	} {
		if strings.Contains(string(archived), text) != shown {
			t.Errorf("%s should be shown: %t, in\n%s", text, shown, archived)
		}
	}
	for _, quoted := range []string{"from a/Secret", "from+a%2FSecret", "s3cretw0rd", "edited-by-hand"} {
		if line := hide("refused " + quoted + " today"); strings.Contains(line, quoted) {
			t.Errorf("a log shows %q", line)
		}
	}
}

func TestCredentialsInALogAreKnownByTheirForm(t *testing.T) {
	secret := strings.Repeat("a1", 12)
	for _, line := range []string{
		"Authorization: Bearer " + secret, "token sha256~" + secret, "cloning with ghp_" + secret, "glpat-" + secret,
		`{"password": "` + secret + `"}`, `{"msg": "{\"api_key\":\"` + secret + `\"}"}`,
	} {
		if got := hide(line); strings.Contains(got, secret) {
			t.Errorf("got %s", got)
		}
	}
	if line := "reconciled team/build-1 in 20ms"; hide(line) != line {
		t.Errorf("got %s", hide(line))
	}
}

func TestALogThatWasCutEndsWithAWholeLine(t *testing.T) {
	for log, want := range map[string]string{"a\nb": "a\nb", "a\nhalf": "a\n", "no end": ""} {
		if got := wholeLines(log, 6); got != want {
			t.Errorf("%q: got %q, want %q", log, got, want)
		}
	}
}
