package agent

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	sccRole    = "pipelines-scc-role"
	sccBinding = "pipelines-scc-rolebinding"
	hold       = `{"metadata": {"finalizers": ["example.test/hold"]}}`
)

// mayUse waits until the API server's authorizer gives that answer for a ServiceAccount.
func (s *testCluster) mayUse(namespace, account, scc string, want bool) {
	s.t.Helper()
	testenv.Eventually(s.t, fmt.Sprintf("%s/%s may use %s: %t", namespace, account, scc, want), func() error {
		result := s.Run("kubectl", "auth", "can-i", "use", "securitycontextconstraints.security.openshift.io/"+scc,
			"-n", namespace, "--as", "system:serviceaccount:"+namespace+":"+account)
		if !strings.HasPrefix(result.Stdout, map[bool]string{true: "yes", false: "no"}[want]) {
			return fmt.Errorf("%s", result)
		}
		return nil
	})
}

// team makes a namespace that asks for an SCC, and returns kubectl as its admin.
func (s *testCluster) team(namespace, scc string) (asAdmin func(line string, more ...string)) {
	s.cluster.MustApply(s.t, fmt.Sprintf(`{apiVersion: v1, kind: Namespace, metadata: {name: %s,
		annotations: {operator.tekton.dev/scc: %q}}}`, namespace, scc))
	s.kubectl("create rolebinding admin --clusterrole=admin --user=lead -n " + namespace)
	return func(line string, more ...string) {
		s.t.Helper()
		testenv.Eventually(s.t, line, func() error {
			result := s.Run("kubectl", append(strings.Fields(line+" --as=lead -n "+namespace), more...)...)
			if result.ExitCode != 0 {
				return fmt.Errorf("%s", result)
			}
			return nil
		})
	}
}

func TestNoSCCIsGrantedUnasked(t *testing.T) {
	s := newTestCluster(t)
	s.install("chains.enabled=false")
	s.ends(0, "tenants sync")
	const (
		sync    = "tenants sync --namespaces "
		anySCC  = " --set tenants.scc.maxAllowed=privileged"
		theirs  = " --role=" + sccRole + " --serviceaccount=%s:theirs"
		weak    = "create role " + sccRole + " --verb=get --resource=pods"
		ownRole = "create rolebinding " + sccBinding + theirs
	)

	t.Log("With no maxAllowed, a namespace gets no more than the default, and only the named ones are touched.")
	s.team("asks", "privileged")
	s.team("modest", "restricted-v2")
	s.team("held", "privileged")
	s.ends(1, sync+"asks,modest", "TenantSCCRefused", "Namespace/asks", "tenants.scc.maxAllowed is not set")
	s.mayUse("asks", "pipeline", "pipelines-scc", true)
	s.mayUse("asks", "pipeline", "privileged", false)
	s.mayUse("modest", "pipeline", "restricted-v2", true)
	s.await("-n held rolebindings", "{.items[*].metadata.name}", "admin")
	s.await("clusterrolebinding/openshift-pipelines-clusterinterceptors", "{.subjects[*].namespace}",
		"default openshift asks modest")

	t.Log("A grant that exists stays, with a warning, until a limit is set. --strict stops before any write.")
	s.ends(0, sync+"asks,held"+anySCC)
	s.kubectl("delete -n asks rolebinding/openshift-pipelines-edit")
	s.ends(1, sync+"asks --strict", "TenantSCCKept", "Nothing was changed")
	s.ends(0, sync+"asks", "TenantSCCKept", "create RoleBinding/asks/openshift-pipelines-edit")
	s.mayUse("asks", "pipeline", "privileged", true)
	s.ends(1, sync+"asks --set tenants.scc.maxAllowed=pipelines-scc", "TenantSCCRefused")
	s.mayUse("asks", "pipeline", "privileged", false)

	t.Log("Finalizers do not keep a grant alive, nor let it come back.")
	s.kubectl("patch -n held role/"+sccRole+" rolebinding/"+sccBinding+" --type=merge -p", hold)
	s.kubectl("annotate namespace/held operator.tekton.dev/scc-")
	s.ends(1, sync+"held", "TenantBindingHeld", "RoleBinding/held/"+sccBinding, "example.test/hold")
	s.mayUse("held", "pipeline", "privileged", false)
	s.kubectl("annotate namespace/held operator.tekton.dev/scc=privileged")
	s.ends(1, sync+"held", "TenantSCCRefused")
	s.mayUse("held", "pipeline", "privileged", false)

	t.Log("The agent does not give an SCC to whom a namespace's admin has bound to a Role of its name.")
	for namespace, scc := range map[string]string{"plain": "", "fakes": "privileged", "allowed": "anyuid"} {
		asAdmin := s.team(namespace, scc)
		asAdmin(weak)
		asAdmin(fmt.Sprintf(ownRole, namespace))
	}
	asAdmin := s.team("aside", "anyuid")
	asAdmin(weak)
	asAdmin(fmt.Sprintf("create rolebinding other"+theirs, "aside"))
	asAdmin("delete role " + sccRole)
	a := s.start()
	defer a.Kill()
	for namespace, scc := range map[string]string{"plain": "pipelines-scc", "fakes": "pipelines-scc",
		"allowed": "anyuid", "aside": "pipelines-scc"} {
		s.mayUse(namespace, "pipeline", scc, true)
		s.mayUse(namespace, "theirs", scc, false)
	}
	s.mayUse("fakes", "pipeline", "privileged", false)
	s.mayUse("aside", "theirs", "anyuid", false)
	for namespace, reason := range map[string]string{"plain": "TenantSubjectsDropped", "aside": "TenantSCCRefused",
		"held": "TenantBindingHeld"} {
		s.await("events -n "+namespace, "{.items[*].reason}", ".*"+reason+".*")
	}
	s.kubectl("patch -n held rolebinding/"+sccBinding+" --type=merge -p", `{"metadata":{"finalizers":null}}`)
	s.mayUse("held", "pipeline", "pipelines-scc", true)
}

func TestNamespacesMustBeNames(t *testing.T) {
	for _, list := range []string{"", "a,,b", "team-*"} {
		result := testenv.NewShell(t, "").Run("helm-osp", "prune", "--yes", "--namespaces", list)
		if result.ExitCode != 2 {
			t.Error(result)
		}
	}
}
