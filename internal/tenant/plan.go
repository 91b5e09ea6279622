package tenant

import (
	"path"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Action is what a change does to its object.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	Delete Action = "delete"
)

// Change is one write.
type Change struct {
	Action Action `json:"action"`
	// Object is Kind/name, or Kind/namespace/name.
	Object string `json:"object"`

	// object is the new object for Create, and the one that was seen for Update and Delete.
	object client.Object
	// fields are the top-level fields of an Update's merge patch.
	fields patch
}

func (c Change) String() string { return string(c.Action) + " " + c.Object }

func change(action Action, kind schema.GroupVersionKind, object client.Object) Change {
	return Change{Action: action, Object: describe(kind, object), object: object}
}

func update(kind schema.GroupVersionKind, object client.Object, fields patch) Change {
	c := change(Update, kind, object)
	c.fields = fields
	return c
}

func describe(kind schema.GroupVersionKind, object client.Object) string {
	return path.Join(kind.Kind, object.GetNamespace(), object.GetName())
}

// Plan is what one namespace needs.
type Plan struct {
	// Namespace is empty in the plan for the cluster's interceptors binding.
	Namespace string
	// Findings are the problems that the plan cannot fix.
	Findings finding.List

	// chains are independent of each other. Within one, a change is made only after all before it.
	chains [][]Change
}

func (p *Plan) add(chain ...Change) {
	if len(chain) > 0 {
		p.chains = append(p.chains, chain)
	}
}

// Changes returns the writes, in the order in which they are made.
func (p Plan) Changes() []Change {
	var changes []Change
	for _, chain := range p.chains {
		changes = append(changes, chain...)
	}
	return changes
}
