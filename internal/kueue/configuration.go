package kueue

import (
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

// Framework is how Kueue's configuration names PipelineRuns.
const Framework = "PipelineRun.v1.tekton.dev"

// framework also matches the spellings of tekton-kueue's manual and of Red Hat's operator.
var framework = regexp.MustCompile(`(?i)^pipelineruns?\.(v1\.)?tekton\.dev$`)

// Configuration is the part of Kueue's own that concerns PipelineRuns.
type Configuration struct {
	APIVersion   string `json:"apiVersion"`
	Integrations struct {
		ExternalFrameworks []string `json:"externalFrameworks"`
	} `json:"integrations"`
	MultiKueue struct {
		ExternalFrameworks []externalFramework `json:"externalFrameworks"`
	} `json:"multiKueue"`
}

type externalFramework struct {
	Name string `json:"name"`
}

// ParseConfiguration returns false for any other text.
func ParseConfiguration(text string) (c Configuration, ok bool) {
	err := yaml.Unmarshal([]byte(text), &c)
	return c, err == nil && strings.HasPrefix(c.APIVersion, "config."+API.Group+"/")
}

// ManagesRuns reports whether Kueue knows PipelineRuns as jobs.
func (c Configuration) ManagesRuns() bool {
	return slices.ContainsFunc(c.Integrations.ExternalFrameworks, framework.MatchString)
}

// DispatchesRuns reports whether Kueue can send PipelineRuns to other clusters.
func (c Configuration) DispatchesRuns() bool {
	return slices.ContainsFunc(c.MultiKueue.ExternalFrameworks, func(f externalFramework) bool {
		return framework.MatchString(f.Name)
	})
}
