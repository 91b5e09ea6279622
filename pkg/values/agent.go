package values

// HasAgent reports whether effective values deploy the agent.
func (v Values) HasAgent() bool { return v.Agent.Image != nil && *v.Agent.Image != "" }

// NeedsAgent lists the features that the effective values enable but that will not work, because agent.image is not
// set. NOTES.txt lists the same.
func (v Values) NeedsAgent() (lost []string) {
	if v.HasAgent() {
		return nil
	}
	if *v.Tenants.ServiceAccount.Enabled {
		lost = append(lost, "new namespaces get the pipeline ServiceAccount and its RoleBindings")
	}
	if *v.Tenants.CABundles.Enabled {
		lost = append(lost, "new namespaces get the CA bundles")
	}
	if v.Scheduler.TenantClusterQueue() != "" {
		lost = append(lost, "new namespaces get a LocalQueue, without which their runs wait")
	}
	if *v.Tenants.Injection.Enabled {
		lost = append(lost, "run pods get the proxy settings and the CA bundles, and EventListeners get TLS")
	}
	if *v.Pruner.Enabled && *v.Pruner.Mode == PruneOnSchedule {
		lost = append(lost, "runs are pruned on a schedule")
	}
	return lost
}
