package registry

import (
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/pki"
)

// verbs are what OpenShift's registry wants on imagestreams/layers for each action.
var verbs = map[string]string{"pull": "get", "push": "update"}

// tokenService takes a token of the cluster as the password, and grants what RBAC lets its owner do.
type tokenService struct {
	cluster *rest.Config
	signer  *pki.Authority
}

type grant struct {
	Type    string   `json:"type"`
	Name    string   `json:"name"`
	Actions []string `json:"actions"`
}

func (s tokenService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	grants, err := s.grants(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnauthorized)
		return
	}
	token, err := s.sign(grants)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]string{"token": token}) // The client reports a broken answer.
}

func (s tokenService) grants(r *http.Request) (grants []grant, err error) {
	config := rest.AnonymousClientConfig(s.cluster)
	if _, config.BearerToken, _ = r.BasicAuth(); config.BearerToken == "" {
		return nil, nil
	}
	user, err := cluster.Connect(r.Context(), config)
	if err != nil {
		return nil, err
	}
	for _, scope := range r.URL.Query()["scope"] {
		parts := strings.Split(scope, ":")
		if len(parts) != 3 || strings.Count(parts[1], "/") != 1 {
			continue
		}
		granted := grant{Type: parts[0], Name: parts[1]}
		namespace, stream, _ := strings.Cut(granted.Name, "/")
		for action := range strings.SplitSeq(parts[2], ",") {
			allowed, err := user.Can(r.Context(), cluster.Permission{
				Verb: verbs[action], Group: "image.openshift.io", Resource: "imagestreams/layers", Namespace: namespace,
				Name: stream,
			})
			if err != nil {
				return nil, err
			}
			if allowed {
				granted.Actions = append(granted.Actions, action)
			}
		}
		grants = append(grants, granted)
	}
	return grants, nil
}

// sign returns a JSON Web Token, as docker-registry reads it.
func (s tokenService) sign(grants []grant) (string, error) {
	pair, err := tls.X509KeyPair(s.signer.Cert, s.signer.Key)
	if err != nil {
		return "", err
	}
	var parts []string
	for _, part := range []map[string]any{
		{"typ": "JWT", "alg": "ES256", "x5c": pair.Certificate},
		{"iss": agentimage.RegistryService, "aud": agentimage.RegistryService, "exp": time.Now().Add(time.Hour).Unix(),
			"access": grants},
	} {
		text, err := json.Marshal(part)
		if err != nil {
			return "", err
		}
		parts = append(parts, base64.RawURLEncoding.EncodeToString(text))
	}
	signed := strings.Join(parts, ".")
	digest := sha256.Sum256([]byte(signed))
	first, second, err := ecdsa.Sign(rand.Reader, pair.PrivateKey.(*ecdsa.PrivateKey), digest[:])
	if err != nil {
		return "", err
	}
	signature := slices.Concat(first.FillBytes(make([]byte, 32)), second.FillBytes(make([]byte, 32)))
	return signed + "." + base64.RawURLEncoding.EncodeToString(signature), nil
}
