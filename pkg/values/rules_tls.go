package values

import (
	"crypto/tls"
	"slices"
	"strconv"
)

// UsableCipherSuites divides IANA names into those that Tekton's webhooks start with, and
// the rest. Knative knows only the suites that Go calls secure, and exits on any other.
func UsableCipherSuites(names []string) (usable, refused []string) {
	secure := tls.CipherSuites()
	for _, name := range names {
		if slices.ContainsFunc(secure, func(suite *tls.CipherSuite) bool { return suite.Name == name }) {
			usable = append(usable, name)
		} else {
			refused = append(refused, name)
		}
	}
	return usable, refused
}

// firstWithTLSProfile is the version from which the chart passes `tls` to the servers.
const firstWithTLSProfile = "1.23.0"

func (v *validation) checkCipherSuites() {
	profile := v.effective.TLS
	_, refused := UsableCipherSuites(profile.CipherSuites)
	for i, name := range profile.CipherSuites {
		if !*profile.Enabled || !slices.Contains(refused, name) {
			continue
		}
		kind, when := InvalidValue, ""
		if v.runsBefore(firstWithTLSProfile) {
			kind, when = IneffectiveValue, " from release "+firstWithTLSProfile+" on"
		}
		v.report(kind, dotted("tls.cipherSuites", strconv.Itoa(i)),
			"Tekton's webhooks take only Go's secure suites, and do not start with "+name+when, "Remove it.")
	}
}
