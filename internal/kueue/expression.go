package kueue

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
)

// Expression is what can be known of a valid expression without a run.
type Expression struct {
	// Priorities and Resources are the names that it writes out in its calls of priority and resource.
	Priorities, Resources []string
}

// environment declares the variables and functions of tekton-kueue 0.3.
var environment = sync.OnceValues(func() (*cel.Env, error) {
	text, object := cel.StringType, cel.MapType(cel.StringType, cel.AnyType)
	function := func(name string, result *cel.Type, arguments ...*cel.Type) cel.EnvOption {
		return cel.Function(name, cel.Overload(name, arguments, result))
	}
	return cel.NewEnv(
		cel.Variable("pipelineRun", object),
		cel.Variable("plrNamespace", text),
		cel.Variable("pacEventType", text),
		cel.Variable("pacTestEventType", text),
		function("priority", object, text),
		function("resource", object, text, cel.IntType),
		function("label", object, text, text),
		function("annotation", object, text, text),
		function("replace", text, text, text, text),
	)
})

// Compile refuses what tekton-kueue's webhook would refuse as it loads its configuration.
func Compile(text string) (Expression, error) {
	if strings.TrimSpace(text) == "" {
		return Expression{}, errors.New("the expression is empty")
	}
	env, err := environment()
	if err != nil {
		return Expression{}, err
	}
	compiled, issues := env.Compile(text)
	if faults := issues.Errors(); len(faults) > 0 {
		at := faults[0].Location
		return Expression{}, fmt.Errorf("the expression does not compile at its line %d, column %d: %s",
			max(at.Line(), 1), max(at.Column(), 0)+1, strings.TrimSuffix(faults[0].Message, " (in container '')"))
	}
	change := compiled.OutputType()
	if change.Kind() == cel.ListKind {
		change = change.Parameters()[0]
	}
	if change.Kind() != cel.MapKind || change.Parameters()[0].Kind() != cel.StringKind {
		return Expression{}, fmt.Errorf("the expression gives %s, but must give a call such as priority(\"high\"), "+
			"or a list of them", compiled.OutputType())
	}
	root := ast.NavigateAST(compiled.NativeRep())
	return Expression{Priorities: namesIn(root, "priority"), Resources: namesIn(root, "resource")}, nil
}

// namesIn returns the first argument of each call of a function, where that is a literal.
func namesIn(root ast.NavigableExpr, function string) (names []string) {
	for _, call := range ast.MatchDescendants(root, ast.FunctionMatcher(function)) {
		if first := call.AsCall().Args()[0]; first.Kind() == ast.LiteralKind {
			names = append(names, fmt.Sprint(first.AsLiteral().Value()))
		}
	}
	return names
}
