package tenant

import (
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/openshift-pipelines/helm-osp/internal/scc"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func (p *Plan) scc(settings Settings, found access) {
	if found.requestedSCC != "" && p.permit(settings, found) {
		found, dropped := p.dropUnauthorized(found.requestedSCC, found)
		p.add(slices.Concat(dropped, p.role(found.requestedSCC, found.role), p.bindSCC(ownSCCRef, found))...)
		return
	}
	if refusals := settings.check(found.sccs); len(refusals) > 0 {
		p.Findings.Add(refusals...)
	} else {
		found, dropped := p.dropUnauthorized(settings.DefaultSCC, found)
		p.add(append(dropped, p.bindSCC(defaultSCCRef, found)...)...)
	}
	if found.role != nil {
		// In a chain of its own: taking a grant back must not wait for anything else to succeed.
		p.add(p.remove(kindRole, found.role, len(found.role.Rules) > 0, patch{Rules: &[]rbacv1.PolicyRule{}})...)
	}
}

// permit decides on the SCC that a namespace asks for.
func (p *Plan) permit(settings Settings, found access) bool {
	place := finding.Place{Object: "Namespace/" + p.Namespace, Path: scc.Annotation}
	refusal := found.sccs.Permit(found.requestedSCC, settings.MaxAllowedSCC)
	if refusal == nil && settings.MaxAllowedSCC == "" {
		refusal = found.sccs.PermitByDefault(found.requestedSCC, settings.DefaultSCC)
		if refusal != nil && found.hasGrant() {
			p.Findings.Add(codeSCCKept.At(place, fmt.Sprintf("%v; the namespace has it already, and keeps it", refusal),
				"Set tenants.scc.maxAllowed to this SCC to allow it, or to a stricter one to revoke it."))
			return true
		}
	}
	switch {
	case refusal != nil:
		p.Findings.Add(codeSCCRefused.At(place, fmt.Sprintf("%v, so the request grants nothing", refusal),
			"Name an SCC that exists and is within tenants.scc.maxAllowed, raise that, or remove the annotation."))
	case len(found.otherBindings) > 0:
		p.Findings.Add(codeSCCRefused.At(place,
			fmt.Sprintf("the RoleBinding %s names the Role %s, and its subjects would get the SCC %q too, so "+
				"the request grants nothing",
				strings.Join(found.otherBindings, ", "), sccRole, found.requestedSCC),
			"Delete that RoleBinding. Someone who may use the SCC can create it again once the request is granted."))
	default:
		return true
	}
	return false
}

// check verifies that the default SCC is within the limit.
func (s Settings) check(sccs scc.Ranking) finding.List {
	if s.MaxAllowedSCC == "" {
		return nil
	}
	if refusal := sccs.Permit(s.DefaultSCC, s.MaxAllowedSCC); refusal != nil {
		return finding.List{codeDefaultSCCRefused.At(finding.Place{Path: "tenants.scc.default"}, refusal.Error(),
			"Set tenants.scc.default and tenants.scc.maxAllowed to SCCs that exist, the first no more permissive "+
				"than the second.")}
	}
	return nil
}

// hasGrant reports whether the requested SCC is granted now. A namespace's admin
// cannot fake that, since RBAC lets only those who may use an SCC write it into a Role.
func (a access) hasGrant() bool {
	return bindsOwnRole(a.scc) && a.scc.DeletionTimestamp == nil && a.role != nil && a.role.DeletionTimestamp == nil &&
		a.roleGrants(func(name string) bool { return name == a.requestedSCC })
}

// roleCovers reports whether the namespace's Role grants an SCC, or a looser one.
func (a access) roleCovers(wanted string) bool {
	return a.roleGrants(func(name string) bool {
		return name == wanted || a.sccs.Has(name) && a.sccs.Permit(wanted, name) == nil
	})
}

func (a access) roleGrants(matches func(scc string) bool) bool {
	has := func(list []string, item string) bool {
		return slices.Contains(list, item) || slices.Contains(list, "*")
	}
	return a.role != nil && slices.ContainsFunc(a.role.Rules, func(rule rbacv1.PolicyRule) bool {
		return has(rule.APIGroups, scc.Resource.Group) && has(rule.Resources, scc.Resource.Resource) &&
			has(rule.Verbs, "use") &&
			(len(rule.ResourceNames) == 0 || slices.ContainsFunc(rule.ResourceNames, matches))
	})
}

func bindsOwnRole(binding *rbacv1.RoleBinding) bool {
	return binding != nil && binding.RoleRef == ownSCCRef
}

// dropUnauthorized removes other subjects from the bindings to the namespace's Role if the move to the target SCC would
// give them more than they have. Otherwise a namespace's admin could bind anyone to a harmless Role of that name, and
// wait for the agent to upgrade it. It returns the updated bindings.
func (p *Plan) dropUnauthorized(target string, found access) (access, []Change) {
	if found.roleCovers(target) {
		return found, nil
	}
	// If an earlier move was interrupted, the spare binding holds the subjects that are entitled to the SCC.
	var entitled []rbacv1.Subject
	if found.spare != nil && found.spare.RoleRef == defaultSCCRef {
		entitled = found.spare.Subjects
	}
	var changes []Change
	for _, binding := range []**rbacv1.RoleBinding{&found.scc, &found.spare} {
		if !bindsOwnRole(*binding) {
			continue
		}
		kept, dropped := (*binding).DeepCopy(), []string{}
		kept.Subjects = slices.DeleteFunc(kept.Subjects, func(subject rbacv1.Subject) bool {
			unauthorized := !p.isServiceAccount(subject) && !slices.Contains(entitled, subject)
			if unauthorized {
				dropped = append(dropped, subject.Kind+" "+subject.Name)
			}
			return unauthorized
		})
		if len(dropped) > 0 {
			p.Findings.Add(codeSubjectsDropped.At(finding.Place{Object: describe(kindRoleBinding, kept)},
				fmt.Sprintf("it loses %s, which would gain the SCC %q that nobody gave them",
					strings.Join(dropped, ", "), target),
				"Someone who may use that SCC can add them again."))
			changes = append(changes, p.setSubjects(*binding, kept.Subjects)...)
			kept.ResourceVersion, *binding = "", kept
		}
	}
	return found, changes
}

func (p *Plan) role(name string, found *rbacv1.Role) []Change {
	rules := []rbacv1.PolicyRule{{
		APIGroups: []string{scc.Resource.Group}, Resources: []string{scc.Resource.Resource},
		ResourceNames: []string{name}, Verbs: []string{"use"},
	}}
	switch {
	case found == nil:
		return []Change{change(Create, kindRole, &rbacv1.Role{ObjectMeta: p.meta(sccRole), Rules: rules})}
	case !equality.Semantic.DeepEqual(found.Rules, rules):
		return []Change{update(kindRole, found, patch{Rules: &rules})}
	}
	return nil
}

// bindSCC moves the SCC binding between the default and the namespace's own
// role. A binding's role is immutable, so the binding is replaced. The spare
// carries the subjects that others added across a crash between the two writes.
func (p *Plan) bindSCC(ref rbacv1.RoleRef, found access) []Change {
	isSCC := func(b *rbacv1.RoleBinding) bool {
		return b != nil && (b.RoleRef == defaultSCCRef || b.RoleRef == ownSCCRef)
	}
	var changes []Change
	spare := found.spare
	if !isSCC(spare) {
		spare = nil
	}
	switch {
	case isSCC(found.scc) && found.scc.RoleRef != ref && found.scc.DeletionTimestamp != nil:
		p.held(codeBindingHeld, kindRoleBinding, found.scc,
			"it cannot be replaced, and the namespace lacks the SCC that it should have")
		return nil
	case isSCC(found.scc) && found.scc.RoleRef != ref:
		next := p.successor(sccBinding, ref, found.scc)
		if spare != nil {
			changes = p.setSubjects(spare, next.Subjects)
			spare = p.successor(spareBinding, ref, spare)
		} else if len(next.Subjects) > 1 {
			spare = p.successor(spareBinding, ref, found.scc)
			changes = append(changes, change(Create, kindRoleBinding, spare))
		}
		changes = append(changes, change(Delete, kindRoleBinding, found.scc), change(Create, kindRoleBinding, next))
	case found.scc == nil && spare != nil:
		changes = append(changes, change(Create, kindRoleBinding, p.successor(sccBinding, ref, spare)))
	default:
		changes = p.bind(sccBinding, ref, found.scc)
	}
	if spare != nil {
		changes = append(changes, p.removeBinding(spare)...)
	}
	return changes
}
