package release

import (
	"regexp"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var chartRefuses = finding.Define("ChartRefuses", finding.Error,
	"The chart cannot be rendered with these values, for example because an override names an object that it "+
		"does not have.")

var (
	templatePosition = regexp.MustCompile(`^execution error at \([^)]*\): `)
	escapeHatch      = regexp.MustCompile(`(?s)^(overrides|extraObjects)\.(\S+): (.*)$`)
	renderedTwice    = regexp.MustCompile(`^(\S+) would be rendered twice`)
)

// IsRefusal reports whether a render failed because the chart refused the values, rather than because of a problem
// with the cluster.
func IsRefusal(err error) bool { return err != nil && templatePosition.MatchString(err.Error()) }

// Refusal turns the error of a render into a finding, at the value that it names.
func Refusal(config *values.Config, err error) finding.Finding {
	message, place := templatePosition.ReplaceAllString(err.Error(), ""), finding.Place{}
	if parts := escapeHatch.FindStringSubmatch(message); parts != nil {
		message, place = parts[3], config.Place(parts[1], parts[2])
	} else if parts := renderedTwice.FindStringSubmatch(message); parts != nil {
		place = config.Place("extraObjects", parts[1])
	}
	return chartRefuses.At(place, message, "")
}
