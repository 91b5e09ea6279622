// Package catalog runs the steps of the catalog's Tasks and StepActions as the chart renders them, with the real
// programs but without a node. Its tests show what the scripts do; test/e2e shows that Tekton runs them.
package catalog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// Spec is what a Task's and a StepAction's spec say to a caller and to the kubelet.
type Spec struct {
	Params     []Param
	Workspaces []Workspace
	Results    []struct{ Name string }
	Steps      []Step
}

// Param is the declaration of a param. Its Default is nil, a string or a list.
type Param struct {
	Name, Type string
	Default    any
}

// Workspace is the declaration of a workspace.
type Workspace struct {
	Name, MountPath string
	Optional        bool
}

// Step is one step.
type Step struct {
	Name, Image, Script string
	Command, Args       []string
	Env                 []corev1.EnvVar
	SecurityContext     corev1.SecurityContext
	ComputeResources    corev1.ResourceRequirements
}

// SpecOf returns the spec of the object Kind/name. A StepAction has one step.
func SpecOf(t testing.TB, chart *render.Chart, id string) (spec Spec) {
	t.Helper()
	object := chart.Object(id)
	if object == nil {
		t.Fatalf("the catalog has no %s", id)
		return spec
	}
	text, err := json.Marshal(object.Object["spec"])
	err = errors.Join(err, json.Unmarshal(text, &spec))
	if object.GetKind() == "StepAction" {
		spec.Steps = make([]Step, 1)
		err = errors.Join(err, json.Unmarshal(text, &spec.Steps[0]))
	}
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

// Params are the params of a run, each a string or a []string.
type Params map[string]any

// Files are the contents of files, by their paths in a folder.
type Files map[string]string

// Pod is a folder that stands for the file system of a run's pod. Its workspaces last from one run to the next.
type Pod struct {
	// Root holds everything that a step sees under an absolute path.
	Root string
	// Env is what the image or the agent adds to each step's environment.
	Env []string
	// Account is what Tekton puts into the home folder from the ServiceAccount's Secrets.
	Account Files
	// Prepare may change each step's command before it starts.
	Prepare func(*exec.Cmd)

	t     testing.TB
	bound map[string]bool
}

// NewPod returns a pod whose image has these programs.
func NewPod(t testing.TB, programs ...string) *Pod {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	pod := &Pod{Root: root, t: t, bound: map[string]bool{}}
	pod.must(errors.Join(err, os.Mkdir(pod.Path("bin"), 0o755), os.Mkdir(pod.Path("tmp"), 0o755)))
	for _, program := range programs {
		pod.must(os.Symlink(testenv.Tool(t, program), pod.Path("bin", program)))
	}
	return pod
}

// Path returns the place of a path of the pod.
func (p *Pod) Path(elem ...string) string { return filepath.Join(append([]string{p.Root}, elem...)...) }

// Write writes files into a folder of the pod, and returns the folder's place.
func (p *Pod) Write(folder string, files Files) string {
	p.t.Helper()
	p.must(os.MkdirAll(p.Path(folder), 0o755))
	for name, content := range files {
		p.must(os.MkdirAll(filepath.Dir(p.Path(folder, name)), 0o755))
		p.must(os.WriteFile(p.Path(folder, name), []byte(content), 0o644))
	}
	return p.Path(folder)
}

// Bind binds a workspace, writes files into it, and returns its place.
func (p *Pod) Bind(workspace string, files Files) string {
	p.t.Helper()
	p.bound[workspace] = true
	return p.Write("workspace/"+workspace, files)
}

// Install gives the image a program.
func (p *Pod) Install(name, script string) {
	p.t.Helper()
	p.Write("bin", Files{name: script})
	p.must(os.Chmod(p.Path("bin", name), 0o755))
}

// Outcome is how a run ended.
type Outcome struct {
	Failed  bool
	Log     string
	Results map[string]string
}

// Run runs the steps of Kind/name until one fails.
func (p *Pod) Run(id string, params Params) (outcome Outcome) {
	p.t.Helper()
	spec := SpecOf(p.t, render.Catalog(p.t), id)
	for _, folder := range []string{"tekton", "home"} {
		p.must(os.RemoveAll(p.Path(folder)))
	}
	p.Write("tekton/results", nil)
	p.Write("tekton/home", p.Account)
	texts, lists := p.variables(spec, params)

	var log bytes.Buffer
	for _, step := range spec.Steps {
		cmd := p.command(step, texts, lists)
		cmd.Stdout, cmd.Stderr = &log, &log
		if p.Prepare != nil {
			p.Prepare(cmd)
		}
		if err := cmd.Run(); err != nil {
			fmt.Fprintf(&log, "step %s: %v\n", step.Name, err)
			outcome.Failed = true
			break
		}
	}
	outcome.Log, outcome.Results = log.String(), map[string]string{}
	for _, result := range spec.Results {
		if text, err := os.ReadFile(p.Path("tekton/results", result.Name)); err == nil {
			outcome.Results[result.Name] = string(text)
		}
	}
	return outcome
}

// Succeed is Run for a run that must succeed.
func (p *Pod) Succeed(id string, params Params) Outcome {
	p.t.Helper()
	outcome := p.Run(id, params)
	if outcome.Failed {
		p.t.Fatalf("%s with %q failed:\n%s", id, params, outcome.Log)
	}
	return outcome
}

// Fail is Run for a run that must fail with this in its log.
func (p *Pod) Fail(id string, params Params, message string) Outcome {
	p.t.Helper()
	outcome := p.Run(id, params)
	if !outcome.Failed || !strings.Contains(outcome.Log, message) {
		p.t.Errorf("%s with %q: want a failure with %q, got\n%s", id, params, message, outcome.Log)
	}
	return outcome
}

// variables returns Tekton's substitutions: those of a text, as pairs, and those of a whole argument by a list.
func (p *Pod) variables(spec Spec, params Params) (*strings.Replacer, map[string][]string) {
	var pairs []string
	lists := map[string][]string{}
	for name := range params {
		if !slices.ContainsFunc(spec.Params, func(param Param) bool { return param.Name == name }) {
			p.t.Fatalf("there is no param %s", name)
		}
	}
	for _, param := range spec.Params {
		value, given := params[param.Name]
		if !given {
			value = param.Default
		}
		list := "$(params." + param.Name + "[*])"
		switch value := value.(type) {
		case string:
			if param.Name == "USER_HOME" {
				value = p.Path(value)
			}
			pairs = append(pairs, "$(params."+param.Name+")", value)
		case []string:
			lists[list] = value
		case []any:
			lists[list] = nil
			for _, item := range value {
				lists[list] = append(lists[list], fmt.Sprint(item))
			}
		default:
			p.t.Fatalf("the param %s is required", param.Name)
		}
	}
	for _, workspace := range spec.Workspaces {
		path := ""
		if p.bound[workspace.Name] || !workspace.Optional {
			path = p.Bind(workspace.Name, nil)
		}
		pairs = append(pairs, "$(workspaces."+workspace.Name+".path)", path)
	}
	for _, result := range spec.Results {
		path := p.Path("tekton/results", result.Name)
		pairs = append(pairs, "$(results."+result.Name+".path)", path, "$(step.results."+result.Name+".path)", path)
	}
	return strings.NewReplacer(pairs...), lists
}

var kubeletVariable = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

func (p *Pod) command(step Step, texts *strings.Replacer, lists map[string][]string) *exec.Cmd {
	defined := map[string]string{"$$": "$"}
	expand := func(text string) string {
		return kubeletVariable.ReplaceAllStringFunc(text, func(reference string) string {
			if value, found := defined[reference]; found {
				return value
			}
			return reference
		})
	}
	env := []string{"TMPDIR=" + p.Path("tmp"), "GIT_CONFIG_NOSYSTEM=1", "KUBECONFIG=" + p.Path("no-kubeconfig")}
	for _, variable := range step.Env {
		value := expand(texts.Replace(variable.Value))
		if variable.Name == "HOME" {
			value = p.Path("tekton/home")
		} else if strings.HasPrefix(variable.Value, "/") {
			value = p.Path(value)
		}
		defined["$("+variable.Name+")"] = value
		env = append(env, variable.Name+"="+value)
	}

	var args []string
	switch script := p.Path("tekton", "script"); {
	case step.Script == "":
		args = []string{p.Path("bin", filepath.Base(step.Command[0]))}
	case strings.HasPrefix(step.Script, "#!/bin/sh\n"):
		// These steps have Alpine's images, with nothing but busybox.
		args = []string{p.busybox(), script}
		env = append(env, "PATH="+p.Path("bin")+":"+p.Path("busybox"))
	default:
		args = []string{testenv.Tool(p.t, "bash"), script}
		env = append(env, "PATH="+p.Path("bin")+":/usr/bin:/bin")
	}
	p.Write("tekton", Files{"script": step.Script})
	for _, arg := range step.Args {
		items, isList := lists[arg]
		if !isList {
			items = []string{texts.Replace(arg)}
		}
		for _, item := range items {
			args = append(args, expand(item))
		}
	}
	cmd := exec.CommandContext(p.t.Context(), args[0], args[1:]...)
	cmd.Env, cmd.Dir = append(env, p.Env...), p.Root
	return cmd
}

// busybox installs its programs once, and returns its shell.
func (p *Pod) busybox() string {
	if err := os.Mkdir(p.Path("busybox"), 0o755); err == nil {
		p.must(exec.Command(testenv.Tool(p.t, "busybox"), "--install", "-s", p.Path("busybox")).Run())
	}
	return p.Path("busybox", "sh")
}

func (p *Pod) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
