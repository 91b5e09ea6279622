package tenant

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	codeSCCRefused = finding.Define("TenantSCCRefused", finding.Error,
		"A namespace requests an SCC that does not exist, is more permissive than allowed, or would also be granted "+
			"to other subjects. It gets the default SCC.")
	codeSCCKept = finding.Define("TenantSCCKept", finding.Warning,
		"A namespace keeps an SCC that is more permissive than the default, although no "+
			"tenants.scc.maxAllowed allows it.")
	codeSubjectsDropped = finding.Define("TenantSubjectsDropped", finding.Warning,
		"Subjects that others added to the SCC's RoleBinding are removed, because a repair would give them a more "+
			"permissive SCC.")
	codeObjectHeld = finding.Define("TenantObjectHeld", finding.Warning,
		"A finalizer blocks the deletion of a Role or RoleBinding, so it has been emptied instead.")
	codeBindingHeld = finding.Define("TenantBindingHeld", finding.Error,
		"A finalizer keeps a RoleBinding from being replaced by the right one.")
	codeDefaultSCCRefused = finding.Define("TenantDefaultSCCRefused", finding.Error,
		"`tenants.scc.default` is more permissive than `tenants.scc.maxAllowed`, or one of them does not exist, so "+
			"no further namespace gets the default SCC.")
	codeForeignObject = finding.Define("TenantObjectForeign", finding.Warning,
		"An object in a user namespace has one of the agent's names but someone else's content, which a repair "+
			"would destroy.")
	codeWriteFailed = finding.Define("TenantWriteFailed", finding.Error,
		"The API server refused a write that was to set up a user namespace.")
)
