//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestPushAgent switches the registry off for a moment.
func TestPushAgent(t *testing.T) {
	u := newUser(t)
	if os.Getenv("E2E_TEST_NODE") == "" {
		t.Skip("it would disturb a real cluster's registry")
	}
	team := u.newNamespace()
	repository := agentimage.InternalRepository(team)
	var image string

	u.step("without a registry nothing changes", func(u *user) {
		label := func(label string) {
			u.Must("kubectl", "label", "-n", agentimage.RegistryNamespace, "pod/image-registry", label)
		}
		label("docker-registry-")
		defer label("docker-registry=default")
		testenv.Eventually(u.t, "a refusal", func() error {
			// No binary has this architecture, so an endpoint that lingers gets no image.
			return u.Run("helm-osp", "push-agent", repository, "--architectures=none").Refused("has no ready pod")
		})
		if streams := u.get(team, "imagestreams", "{.items}"); streams != "[]" {
			u.t.Errorf("it left %s", streams)
		}
	})
	u.step("a user with a client certificate pushes, and the kubelet pulls", func(u *user) {
		u.Must("kubectl", "wait", "-n", agentimage.RegistryNamespace, "endpointslices", "--all", "--timeout=3m",
			"--for=jsonpath={.endpoints[0].conditions.ready}=true")
		image = strings.TrimSuffix(u.Must("helm-osp", "push-agent", repository), "\n")
		if pushed := agentimage.Recognize(image); pushed == nil || pushed.Repository != repository {
			u.t.Fatalf("it printed %q", image)
		}
		u.Must("kubectl", "get", "-n", team, "imagestream/helm-osp")
		testenv.Eventually(u.t, "the push's ServiceAccount to go", func() error {
			left := u.get(team, "serviceaccounts,roles,rolebindings,secrets", "{..metadata.name}")
			if strings.Contains(left, "helm-osp") {
				return fmt.Errorf("there are %s", left)
			}
			return nil
		})
		u.Must("kubectl", "run", "-n", team, "version", "--restart=Never", "--image", image, "--", "version",
			"--client")
		u.Must("kubectl", "wait", "-n", team, "pod/version", "--timeout=3m", "--for=jsonpath={.status.phase}=Succeeded")
		got, want := u.Must("kubectl", "logs", "-n", team, "version"), u.Must("helm-osp", "version", "--client")
		if got != want {
			u.t.Errorf("the image says\n%s\nand the plugin\n%s", got, want)
		}
	})
	u.step("a user with a token needs the rights, and gets the same image", func(u *user) {
		push := []string{"push-agent", repository, "--kubeconfig", u.kubeconfigOf(team, "default")}
		grant := func(namespace, rules string) {
			filled := strings.NewReplacer("NAME", team, "WHERE", namespace, "RULES", rules)
			u.MustApply(u.t, filled.Replace(roleAndBinding))
		}
		grant(agentimage.RegistryNamespace, `{apiGroups: [""], resources: [configmaps], verbs: [get]},
			{apiGroups: [""], resources: [pods/portforward], verbs: [create]},
			{apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list]}`)
		missing := "update imagestreams/layers.image.openshift.io helm-osp in " + team
		if err := u.Run("helm-osp", push...).Refused(missing); err != nil {
			u.t.Error(err)
		}
		grant(team, `{apiGroups: [image.openshift.io], resources: [imagestreams, imagestreams/layers],
			verbs: [create, update]}`)
		architecture := u.get(team, "nodes", "{.items[0].status.nodeInfo.architecture}")
		again := u.Must("helm-osp", slices.Concat(push, []string{"--architectures", architecture})...)
		if again != image+"\n" {
			u.t.Errorf("the second push gave %s, and the first %s", again, image)
		}
	})
	u.step("another namespace may not pull it", func(u *user) {
		other := u.newNamespace()
		u.Must("kubectl", "wait", "-n", other, "serviceaccount/default", "--timeout=3m",
			"--for=jsonpath={.imagePullSecrets}")
		u.Must("kubectl", "run", "-n", other, "version", "--restart=Never", "--image", image,
			"--image-pull-policy=Always")
		defer u.Must("kubectl", "delete", "-n", other, "pod/version", "--wait=false")
		testenv.Eventually(u.t, "the pull to be refused", func() error {
			if said := u.get(other, "events", "{..message}"); !strings.Contains(said, "insufficient_scope") {
				return fmt.Errorf("the Events say: %s", said)
			}
			return nil
		})
	})
}

const roleAndBinding = `
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: NAME, namespace: WHERE}, rules: [RULES]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: NAME, namespace: WHERE},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: NAME},
 subjects: [{kind: ServiceAccount, name: default, namespace: NAME}]}`

// kubeconfigOf returns a file with the token of a ServiceAccount, like the one that `oc login` writes.
func (u *user) kubeconfigOf(namespace, account string) string {
	config, err := clientcmd.LoadFromFile(u.Kubeconfig)
	if err != nil {
		u.t.Fatal(err)
	}
	token := strings.TrimSpace(u.Must("kubectl", "create", "token", account, "-n", namespace))
	for user := range config.AuthInfos {
		config.AuthInfos[user] = &clientcmdapi.AuthInfo{Token: token}
	}
	path := u.t.TempDir() + "/kubeconfig"
	if err := clientcmd.WriteToFile(*config, path); err != nil {
		u.t.Fatal(err)
	}
	return path
}
