package parity

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"
)

// namespace is the target namespace of every recording.
const namespace = "openshift-pipelines"

type object = unstructured.Unstructured

// nameOf leaves out the release's namespace, to keep the lines short.
func nameOf(o *object) string {
	if ns := o.GetNamespace(); ns != "" && ns != namespace {
		return o.GetKind() + "/" + ns + "/" + o.GetName()
	}
	return o.GetKind() + "/" + o.GetName()
}

// takeInventory reduces one side's objects to facts. CRDs have a test of their own.
func takeInventory(objects []*object) (inventory, error) {
	all := inventory{}
	for _, o := range objects {
		if o.GetKind() == "CustomResourceDefinition" {
			continue
		}
		name := nameOf(o)
		if all[name] != nil {
			return nil, fmt.Errorf("%s appears twice", name)
		}
		var err error
		if all[name], err = factsOf(o); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := addPermissions(all, objects); err != nil {
		return nil, err
	}
	return all, addSelections(all, objects)
}

func factsOf(o *object) (facts, error) {
	content, err := canonical(o)
	if err != nil {
		return nil, err
	}
	f := facts{}
	f.addMetadata("", content)
	delete(content, "kind")
	delete(content, "status")
	switch o.GetKind() {
	case "Deployment", "StatefulSet":
		spec, _ := content["spec"].(map[string]any)
		template, _ := spec["template"].(map[string]any)
		f.addMetadata("pod.", template)
		f.add("pod", template["spec"])
		delete(spec, "template")
	case "ConfigMap":
		data, _ := content["data"].(map[string]any)
		for key, text := range data {
			f.addSetting("data."+key, fmt.Sprint(text))
		}
		delete(content, "data")
	case "Secret":
		// The recordings' values are redacted, so only the keys compare.
		for _, field := range []string{"data", "stringData"} {
			data, _ := content[field].(map[string]any)
			for key := range data {
				f["data."+key] = "set"
			}
			delete(content, field)
		}
	case "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding":
		// addPermissions gives their meaning.
		delete(content, "rules")
		delete(content, "subjects")
	case "NetworkPolicy":
		if err := f.addPolicy(content); err != nil {
			return nil, err
		}
		delete(content, "spec")
	case "Route":
		if o.GetAnnotations()[generatedHost] == "true" {
			unstructured.RemoveNestedField(content, "spec", "host")
			delete(f, "annotations."+generatedHost)
		}
	}
	f.add("", content)
	f.dropDefaults(o.GetKind())
	return f, nil
}

// generatedHost marks a Route whose host OpenShift chose.
const generatedHost = "openshift.io/host.generated"

// canonical passes a built-in kind through its Go type, as the API server does.
// That refuses an unknown field, spells quantities one way, and drops zero values.
func canonical(o *object) (map[string]any, error) {
	if !scheme.Scheme.Recognizes(o.GroupVersionKind()) {
		return o.DeepCopy().Object, nil
	}
	typed, err := scheme.Scheme.New(o.GroupVersionKind())
	if err != nil {
		return nil, err
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(o.Object, typed, true); err != nil {
		return nil, err
	}
	return runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
}

// addMetadata takes the labels and annotations out of an object or a pod template.
func (f facts) addMetadata(prefix string, content map[string]any) {
	metadata, _ := content["metadata"].(map[string]any)
	for _, field := range []string{"labels", "annotations"} {
		entries, _ := metadata[field].(map[string]any)
		for key, value := range entries {
			f.add(prefix+field+"."+key, value)
		}
	}
	delete(content, "metadata")
}

// addSetting looks inside a ConfigMap value that is a document of its own: an
// env file, or YAML or JSON. Its layout then does not count.
func (f facts) addSetting(path, text string) {
	if variables := envFile(text); variables != nil {
		f.add(path, variables)
		return
	}
	var document map[string]any
	if strings.ContainsAny(text, "\n{") && yaml.Unmarshal([]byte(text), &document) == nil && document != nil {
		f.add(path, document)
		return
	}
	f.add(path, text)
}

func envFile(text string) map[string]any {
	if !strings.Contains(text, "\n") {
		return nil
	}
	variables := map[string]any{}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		name, value, ok := strings.Cut(line, "=")
		if !ok || name != strings.ToUpper(name) {
			return nil
		}
		for _, quote := range []string{`'`, `"`} {
			if len(value) > 1 && strings.HasPrefix(value, quote) && strings.HasSuffix(value, quote) {
				value = value[1 : len(value)-1]
			}
		}
		variables[name] = value
	}
	return variables
}
