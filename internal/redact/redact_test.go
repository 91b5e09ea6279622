package redact

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

const key = "-----BEGIN ENCRYPTED SIGSTORE PRIVATE KEY-----\nc2VhbGVk\n-----END ENCRYPTED SIGSTORE PRIVATE KEY-----"

func encoded(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"via http://ann:hunter2@proxy:3128/ now":     "via http://(hidden)@proxy:3128/ now",
		"value: ann:hunter2@proxy.example.com:3128":  "value: (hidden)@proxy.example.com:3128",
		"HTTPS_PROXY=ann:hunter2@10.0.0.1":           "HTTPS_PROXY=(hidden)@10.0.0.1",
		`"http://CORP\ann:p@s/s#1?@[::1]:3128"`:      `"http://(hidden)@[::1]:3128"`,
		"http://ann@corp.com:$ecret@proxy":           "http://(hidden)@proxy",
		"redis://:hunter2@cache":                     "redis://(hidden)@cache",
		"https://ghp_0123456789@github.com/a/b":      "https://(hidden)@github.com/a/b",
		"host=db password=hunter2 sslmode=require":   "host=db password=(hidden) sslmode=require",
		"https://hub/?a=1&access_token=abc&b=2":      "https://hub/?a=1&access_token=(hidden)&b=2",
		"a " + key + " b":                            "a (hidden) b",
		"a " + key[:55]:                              "a (hidden)",
		"key: " + encoded(key):                       "key: (hidden)",
		`[{"name":"DB_PASSWORD","value":"hun\"t"}]`:  `[{"name":"DB_PASSWORD","value":"(hidden)"}]`,
		"+  api-key: abc":                            "+  api-key: (hidden)",
		" - name: A_TOKEN\n-  value: a\n+  value: b": " - name: A_TOKEN\n-  value: (hidden)\n+  value: (hidden)",

		// These are the words of kube-apiserver 1.34.
		`"" is invalid: patch: Invalid value: "{\"data\":{\"a\":\"dG9w\"},\"immutable\":\"true\"}": json: cannot`: `"" is ` +
			`invalid: patch: Invalid value: (hidden): json: cannot`,
		`patch: Invalid value: "map[stringData:map[a:top b:4]]": cannot convert`: `patch: Invalid value: (hidden): ` +
			`cannot convert`,
		".stringData.a: expected string, got &value.valueUnstructured{Value:1234}\nnext": ".stringData.a: " +
			"expected string, got (hidden)\nnext",
	} {
		if got := Text(text); got != want || Text(got) != want {
			t.Errorf("%s\n  gives %s\n  and then %s\n  want %s", text, got, Text(got), want)
		}
	}
}

func TestHarmlessTextStays(t *testing.T) {
	for _, text := range []string{
		"ghcr.io/tektoncd/controller:v1.2@sha256:0123", "oci://mirror:5000/a:v1@sha256:0123", "ssh://git@host:22/a",
		"git@github.com:a/b.git", "write to ann@example.com or mailto:ann@example.com", "https://host:8443/@ann",
		"https://example.com/pkg@v1", `User "oidc:ann@example.com" cannot list`, `{"owner":"ann@example.com"}`,
		"postgres://$(USER):$(PASSWORD)@db", "--token=$(TOKEN) --password=/etc/password", "cron: '@daily'",
		"+  cosign.password: (hidden, new)", "+  token: /var/run/token", "reading the token: connection refused",
		" - name: MODE\n+  value: fast", encoded("-----BEGIN CERTIFICATE-----\nabc"), "metadata:map[name:a]",
	} {
		if got := Text(text); got != text || CredentialIn("proxy", text) != "" {
			t.Errorf("%s\n  gives %s, and holds %q", text, got, CredentialIn("proxy", text))
		}
	}
}

func TestAnAddressWithoutAScheme(t *testing.T) {
	for _, c := range []struct {
		name, text string
		held       bool
	}{
		{"proxy.http", "ann:hunter2@squid", true},
		{"HTTPS_PROXY", "ann:hunter2@squid", true},
		{"BROKER", "ann:hunter2@broker:5672", true},
		{"owner", "oidc:ann@example.com", false},
	} {
		if got := CredentialIn(c.name, c.text); (got != "") != c.held {
			t.Errorf("%s: %s holds %q", c.name, c.text, got)
		}
	}
}

func TestASecretIsHiddenHoweverItIsPrinted(t *testing.T) {
	const password = `a"}]\ zebra\`
	secret := &corev1.Secret{
		Data:       map[string][]byte{"a": []byte(password), "b": []byte("zebra")},
		StringData: map[string]string{"a": password, "b": "zebra"},
	}
	compact, _ := json.Marshal(secret)
	indented, _ := json.MarshalIndent(secret, "", "  ")
	var plain map[string]any
	if err := json.Unmarshal(compact, &plain); err != nil {
		t.Fatal(err)
	}
	for _, form := range []string{
		string(compact), string(indented), string(compact[:len(compact)-3]), secret.String(), fmt.Sprintf("%d", compact),
		fmt.Sprintf("%+v", *secret), fmt.Sprintf("%#v", secret), fmt.Sprint(plain), fmt.Sprintf("%#v", plain),
	} {
		for range 3 {
			got := Text("refused: " + form)
			for _, leak := range []string{"zebra", encoded("zebra"), encoded(password), "122 101 98", "0x7a, 0x65"} {
				if strings.Contains(got, leak) || !strings.HasPrefix(got, "refused: ") {
					t.Errorf("%s\n  gives %s", form, got)
				}
			}
			form = strconv.Quote(form)
		}
	}
	if got := Text(`{"data":{"a":"}"},"type":"Opaque"}: why`); got != `{"data":(hidden),"type":"Opaque"}: why` {
		t.Errorf("the rest is lost: %s", got)
	}
}

func TestRegisteredValues(t *testing.T) {
	Register("N7CQ2XKD4LZP6WVB3H\n", "mariadb", "ci")
	var log strings.Builder
	fmt.Fprintf(Writer(&log), "xN7CQ2XKD4LZP6WVB3Hx %s 'mariadb' results-mariadb ci", encoded("N7CQ2XKD4LZP6WVB3H\n"))
	if want := "x(hidden)x (hidden) '(hidden)' results-mariadb ci"; log.String() != want {
		t.Errorf("got %s, want %s", &log, want)
	}
}

func TestErrorKeepsItsCause(t *testing.T) {
	err := Error(fmt.Errorf("via a:b@c: %w", fs.ErrClosed))
	if !errors.Is(err, fs.ErrClosed) || err.Error() != "via (hidden)@c: file already closed" || Error(nil) != nil {
		t.Errorf("got %v", err)
	}
}
