//go:build e2e

package e2e

import (
	"encoding/json"
	"regexp"
	"strings"
)

// tektonAdmitsTheConsolesContent creates, in a dry run, what a user would create from each piece.
func tektonAdmitsTheConsolesContent(team *tenant) {
	var documents []string

	var templates struct {
		Items []struct {
			Metadata struct{ Name string }
			Spec     json.RawMessage
		}
	}
	team.list(&templates, "pipelines.tekton.dev", "-n", "openshift")
	for _, template := range templates.Items {
		documents = append(documents, "apiVersion: tekton.dev/v1\nkind: Pipeline\n"+
			"metadata: {name: "+template.Metadata.Name+"}\nspec: "+strings.Join(strings.Fields(string(template.Spec)), " "))
	}

	var samples struct {
		Items []struct {
			Spec struct {
				YAML    string
				Snippet bool
			}
		}
	}
	team.list(&samples, "consoleyamlsamples")
	for _, sample := range samples.Items {
		text := sample.Spec.YAML
		if sample.Spec.Snippet {
			text = "apiVersion: tekton.dev/v1\nkind: Pipeline\nmetadata: {generateName: snippet-}\n" +
				"spec:\n  workspaces: [{name: workspace}]\n  tasks:\n  " + strings.ReplaceAll(text, "\n", "\n  ")
		}
		documents = append(documents, text)
	}

	var starters struct {
		Items []struct{ Data struct{ Template string } }
	}
	team.list(&starters, "configmaps", "-n", "openshift", "-l", "pipelinesascode.openshift.io/runtime")
	for _, starter := range starters.Items {
		documents = append(documents, regexp.MustCompile(`{{ \w+ }}`).ReplaceAllString(starter.Data.Template, "filled"))
	}

	if want := 27 + 9 + 5; len(documents) != want {
		team.t.Errorf("found %d templates and samples, want %d", len(documents), want)
	}
	team.create(strings.Join(documents, "\n---\n"), "--dry-run=server", "--validate=strict")
	broken := strings.Replace(documents[0], "$(params.GIT_REPO)", "$(params.OTHER)", 1)
	team.refuses(team.namespace, broken, "non-existent variable")
}

func (u *user) list(into any, args ...string) {
	u.t.Helper()
	text := u.Must("kubectl", append([]string{"get", "-o", "json"}, args...)...)
	if err := json.Unmarshal([]byte(text), into); err != nil {
		u.t.Fatal(err)
	}
}
