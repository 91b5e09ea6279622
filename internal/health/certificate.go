package health

import (
	"crypto/x509"
	"slices"
	"time"

	"k8s.io/client-go/util/cert"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Chain judges a server's certificate in PEM, which ends with the first of its chain to end.
func Chain(place finding.Place, text []byte, remedy string, now time.Time) finding.List {
	certificates, err := cert.ParseCertsPEM(text)
	if err != nil {
		return nil // Its server has not made it yet, and is not ready.
	}
	return expiry(place, slices.MinFunc(certificates, byEnd), remedy, now)
}

// Bundle judges CAs in PEM. The old CA stays in a bundle for a while after a rotation.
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
