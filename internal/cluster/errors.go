package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/url"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
)

// explained is an error that already names its cause and remedy.
type explained struct {
	message string
	cause   error
}

func (e explained) Error() string { return e.message }
func (e explained) Unwrap() error { return e.cause }

func explain(cause error, format string, args ...any) error {
	return explained{fmt.Sprintf(format, args...), cause}
}

const loginRemedy = "the token has expired or is wrong. " +
	"Log in again with `oc login`, or renew the token in the kubeconfig"

// Explain adds the remedy to an error that any request can meet: lost
// credentials, a missing permission, a lost connection. Others pass unchanged.
func Explain(err error) error {
	var request *url.Error
	switch {
	case errors.As(err, new(explained)):
		return err
	case errors.Is(err, context.Canceled):
		return explain(err, "interrupted")
	case apierrors.IsUnauthorized(err):
		return explain(err, "the cluster refused the credentials: %s", loginRemedy)
	case IsDenied(err):
		return explain(err, "%v\nAsk a cluster administrator for that permission, or log in as another user.", err)
	case errors.Is(err, ErrLockLost):
		return err
	case errors.Is(err, ErrNoAnswer):
		return explain(err, "%v\nCheck that the API server and the admission webhooks are healthy, and run the "+
			"command again.", err)
	case errors.As(err, &request):
		return explain(err, "%v\nThe connection to the cluster was lost. Run the command again when it is back.", err)
	}
	return err
}

func explainConnection(ctx context.Context, host string, err error) error {
	var request *url.Error
	var certificate *tls.CertificateVerificationError
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case apierrors.IsUnauthorized(err):
		return explain(err, "the cluster at %s refused the credentials: %s", host, loginRemedy)
	case apierrors.IsForbidden(err):
		return explain(err, "the cluster at %s does not know who you are: log in with `oc login`", host)
	case errors.As(err, &certificate):
		return explain(err,
			"the certificate of the cluster at %s is not trusted (%v): put its CA into the kubeconfig, or pass --kube-ca-file",
			host, certificate.Err)
	case errors.Is(err, context.DeadlineExceeded):
		return explain(err, "cannot reach the cluster at %s: no answer in %s. "+
			"Check the network, the proxy and the kubeconfig's context", host, answerTimeout)
	case errors.As(err, &request):
		err = request.Err
	}
	return explain(err,
		"cannot reach the cluster at %s: %v. Check that it runs, and that the kubeconfig's context is the right one",
		host, err)
}

// IsDenied reports whether RBAC refused a request. Admission answers Forbidden
// too, but only the authorizer says what the user "cannot" do.
func IsDenied(err error) bool {
	return apierrors.IsForbidden(err) && strings.Contains(err.Error(), `" cannot `)
}

// IsAbsent reports whether an object, or its whole kind, is not in the cluster.
func IsAbsent(err error) bool { return apierrors.IsNotFound(err) || meta.IsNoMatchError(err) }

// IsUnavailable reports whether the aggregated API behind a request does not answer.
func IsUnavailable(err error) bool { return apierrors.IsServiceUnavailable(err) }
