package tenant

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	codeSCCRefused = finding.Define("TenantSCCRefused", finding.Error,
		"A namespace asks for an SCC that does not exist, is looser than allowed or would reach others too, "+
			"and gets the default one.")
	codeSCCKept = finding.Define("TenantSCCKept", finding.Warning,
		"A namespace keeps an SCC that is looser than the default, although no tenants.scc.maxAllowed allows it.")
	codeSubjectsDropped = finding.Define("TenantSubjectsDropped", finding.Warning,
		"Subjects that others added to the SCC's RoleBinding are removed, because a repair "+
			"would give them a looser SCC.")
	codeObjectHeld = finding.Define("TenantObjectHeld", finding.Warning,
		"A finalizer keeps a Role or RoleBinding from going, so it has been emptied.")
	codeBindingHeld = finding.Define("TenantBindingHeld", finding.Error,
		"A finalizer keeps a RoleBinding from being replaced by the right one.")
	codeDefaultSCCRefused = finding.Define("TenantDefaultSCCRefused", finding.Error,
		"tenants.scc.default is not within tenants.scc.maxAllowed, so no further namespace is bound to it.")
	codeForeignObject = finding.Define("TenantObjectForeign", finding.Warning,
		"An object has the name of a tenant object and content of someone else's that a repair would lose.")
	codeWriteFailed = finding.Define("TenantWriteFailed", finding.Error,
		"The API server refused a change to a tenant object.")
)
