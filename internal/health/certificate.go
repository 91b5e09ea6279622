package health

import (
	"crypto/x509"
	"slices"
	"time"

	"k8s.io/client-go/util/cert"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Chain checks a serving certificate chain in PEM format for expiry. The chain expires when its first certificate
// does.
func Chain(place finding.Place, text []byte, remedy string, now time.Time) finding.List {
	certificates, err := cert.ParseCertsPEM(text)
	if err != nil {
		return nil // The server has not generated it yet, and so is not ready.
	}
	return expiry(place, slices.MinFunc(certificates, byEnd), remedy, now)
}

// Bundle checks a CA bundle in PEM format for expiry. Only the CA that expires last counts, because the old CA stays
// in a bundle for a while after a rotation.
func Bundle(place finding.Place, text []byte, remedy string, now time.Time) finding.List {
	certificates, err := cert.ParseCertsPEM(text)
	if err != nil {
		return nil
	}
	return expiry(place, slices.MaxFunc(certificates, byEnd), remedy, now)
}

func byEnd(a, b *x509.Certificate) int { return a.NotAfter.Compare(b.NotAfter) }

// expiry warns only after a renewal was due. Knative renews a week's certificate between 24 and 14 hours
// before its end, and OpenShift renews one of two years after 13 months.
func expiry(place finding.Place, certificate *x509.Certificate, remedy string, now time.Time) finding.List {
	margin := min(max(certificate.NotAfter.Sub(certificate.NotBefore)/20, 6*time.Hour), 30*24*time.Hour)
	end := certificate.NotAfter.UTC().Format(time.RFC3339)
	switch left := certificate.NotAfter.Sub(now); {
	case left <= 0:
		return finding.List{certificateExpired.At(place, "its certificate expired at "+end, remedy)}
	case left < margin:
		return finding.List{certificateExpiring.At(place, "its certificate expires at "+end, remedy)}
	}
	return nil
}
