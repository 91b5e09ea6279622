package controlplane

import (
	"os"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Access is one identity's way into a cluster. Its clients have no rate limit.
type Access struct {
	// Kubeconfig is the path of a file for other programs.
	Kubeconfig string
	Config     *rest.Config
	Client     kubernetes.Interface
	Dynamic    dynamic.Interface
}

// Connect returns the access that a kubeconfig file grants.
func Connect(kubeconfig string) (*Access, error) {
	rules := &clientcmd.ClientConfigLoadingRules{ExplicitPath: kubeconfig}
	file, err := rules.Load()
	if err != nil {
		return nil, err
	}
	a := &Access{Kubeconfig: kubeconfig}
	if a.Config, err = clientcmd.NewDefaultClientConfig(*file, nil).ClientConfig(); err != nil {
		return nil, err
	}
	a.Config.QPS = -1
	a.Config.WarningHandler = rest.NoWarnings{}
	if a.Client, err = kubernetes.NewForConfig(a.Config); err != nil {
		return nil, err
	}
	if a.Dynamic, err = dynamic.NewForConfig(a.Config); err != nil {
		return nil, err
	}
	return a, nil
}

// User returns access as a user, who has only the rights that RBAC gives.
func (c *Cluster) User(name string, groups ...string) (*Access, error) {
	pair, err := c.CA.Client(name, groups...)
	if err != nil {
		return nil, err
	}
	return c.connect(
		&clientcmdapi.Cluster{Server: c.url, CertificateAuthorityData: c.CA.Cert},
		&clientcmdapi.AuthInfo{ClientCertificateData: pair.Cert, ClientKeyData: pair.Key},
	)
}

// ServiceAccount returns access with the name and groups of a service account.
func (c *Cluster) ServiceAccount(namespace, name string) (*Access, error) {
	return c.User("system:serviceaccount:"+namespace+":"+name, "system:serviceaccounts",
		"system:serviceaccounts:"+namespace)
}

func (c *Cluster) connect(server *clientcmdapi.Cluster, user *clientcmdapi.AuthInfo) (*Access, error) {
	file, err := os.CreateTemp(c.Dir, "kubeconfig-")
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	const name = "test"
	err = clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: server},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: user},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	}, file.Name())
	if err != nil {
		return nil, err
	}
	return Connect(file.Name())
}
