// Package charts embeds the charts, so that the plugin needs no files beside it.
package charts

import "embed"

// Each of these is a chart's name, its folder in FS, and the name of its release.
const (
	Name        = "openshift-pipelines"
	CatalogName = Name + "-catalog"
)

// FS holds the charts, each under its name.
//
//go:embed all:openshift-pipelines all:openshift-pipelines-catalog
var FS embed.FS
