package examples

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// A proposed change can set project variables. They win over a role's defaults, and fill any variable that is not set.
func TestAProposedChangeSetsNoVariableOfTheZuulJobs(t *testing.T) {
	var stronger string
	for _, pattern := range []string{"zuul.d/*", "playbooks/*", "roles/osp/vars/*"} {
		for _, file := range glob(t, "examples/review/zuul/"+pattern) {
			stronger += read(t, file)
		}
	}
	tasks := read(t, filepath.Join(testenv.Path("examples", "review", "zuul"), "roles", "osp", "tasks", "main.yaml"))
	for _, variable := range regexp.MustCompile(`\bosp_\w+`).FindAllString(tasks, -1) {
		secret, registered := "{name: "+variable+",", "register: "+variable
		if !strings.Contains(stronger, variable+":") && !strings.Contains(stronger, secret) &&
			!strings.Contains(tasks, registered) {
			t.Errorf("%s is set by no job, secret, playbook or variable of the role", variable)
		}
	}
}
