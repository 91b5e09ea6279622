package values

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

var (
	mongoServerURL = []string{"chains", "storage", "docDB", "mongoServerURL"}
	// The chart's rule has the same pattern.
	urlWithPassword = regexp.MustCompile(`://[^/?#@:\s]*:[^/?#@\s$][^/?#\s]*@`)
)

// checkCredentials looks for credentials in every value. Its findings never quote one.
func (v *validation) checkCredentials(node *document.Node, path []string) {
	for i, item := range node.Items {
		v.checkCredentials(item, append(path, strconv.Itoa(i)))
	}
	for _, key := range node.Keys {
		field, variable := node.Fields[key], ""
		if key == "value" {
			variable = node.TextAt("name")
		}
		inVariable := func(held string) {
			v.report(PossibleCredential, append(path, key), "the variable "+variable+" holds "+held, secretForVariable(variable))
		}
		switch {
		case redact.IsCredential(variable, field.Text):
			inVariable("a credential")
		case variable != "" && redact.CredentialIn(variable, field.Text) != "":
			inVariable(redact.CredentialIn(variable, field.Text))
		case redact.IsCredential(key, field.Text), isSecretData(path, key) && !field.IsBlank():
			v.report(PossibleCredential, append(path, key), "this holds a credential", secretInGeneral)
		default:
			v.checkCredentials(field, append(path, key))
		}
	}
	switch held := redact.CredentialIn(strings.Join(path, "."), node.Text); {
	case slices.Equal(path, mongoServerURL) && urlWithPassword.MatchString(node.Text):
		v.report(InlineCredential, path, "the URL holds a password",
			"Remove it. "+secretForVariable("MONGO_SERVER_URL")+" The variable belongs in chains.controller.workload.env.")
	case held != "":
		v.report(PossibleCredential, path, "this holds "+held, secretInGeneral)
	}
}

const secretInGeneral = "Put it in a Secret of the release namespace " +
	"(`oc create secret generic NAME --from-file=KEY=FILE`), and give that to the workload as a variable or a volume."

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// secretForVariable returns a remedy for a credential in a variable. It derives the Secret's name from the valid
// characters only, since a variable's name can hold almost anything.
func secretForVariable(name string) string {
	secret := cmp.Or(strings.Trim(notInName.ReplaceAllString(strings.ToLower(name), "-"), "-"), "credential")
	return "Create the Secret " + secret + " in the release namespace " +
		"(`oc create secret generic " + secret + " --from-file=value=FILE`), and set " + report.ShellWord(name) +
		" by `valueFrom: {secretKeyRef: {name: " + secret + ", key: value}}`."
}

func isSecretData(path []string, key string) bool {
	return len(path) == 2 && strings.HasPrefix(path[1], "Secret/") && (key == "data" || key == "stringData")
}
