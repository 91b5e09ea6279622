package cli

import (
	"errors"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// configFlags are the flags by which a command takes a configuration.
type configFlags struct {
	files []string
	sets  values.Sets
	// validator checks values against the schema of the chart that the command uses.
	validator values.Validator
}

// loadCharts loads the charts that --chart names. The configuration is then validated against their schema.
func (f *configFlags) loadCharts(path string) (release.Charts, error) {
	charts, err := release.LoadCharts(path)
	f.validator = charts.Validator
	return charts, err
}

func (f *configFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&f.files, "file", "f", nil,
		"file with values or an OpenShiftPipelineConfig, or - for standard input; a later file overrides "+
			"an earlier one")
	_ = cmd.MarkFlagFilename("file", "yaml", "yml", "json")
	registerSets(cmd, &f.sets)
}

func registerSets(cmd *cobra.Command, sets *values.Sets) {
	cmd.Flags().StringArrayVar(&sets.Values, "set", nil, "set values, as in Helm: key1=value1,key2=value2")
	cmd.Flags().StringArrayVar(&sets.Strings, "set-string", nil, "set values as strings, as in Helm")
	cmd.Flags().StringArrayVar(&sets.JSON, "set-json", nil, "set values as JSON, as in Helm")
}

// given reports whether -f was given. Without it, the --set values are applied to the cluster's configuration.
func (f *configFlags) given() bool { return len(f.files) > 0 }

// load returns no Config if the findings hold an error.
func (f *configFlags) load(cmd *cobra.Command) (*values.Config, finding.List, error) {
	sources := make([]values.Source, len(f.files))
	for i, file := range f.files {
		var err error
		if sources[i], err = readSource(cmd, file); err != nil {
			return nil, nil, err
		}
	}
	config, findings := f.validator.Load(sources, f.sets)
	if f.given() && allEmpty(findings, len(sources)) {
		findings = append(finding.List{emptyInput(cmd, findings[0].Place)}, findings[len(sources):]...)
		if findings.HasErrors() {
			config = nil
		}
	}
	return config, findings, nil
}

// allEmpty reports whether every file was empty. It relies on Load to put the findings about whole files first.
func allEmpty(findings finding.List, files int) bool {
	return len(findings) >= files && !slices.ContainsFunc(findings[:files], func(f finding.Finding) bool {
		return f.Code != values.EmptyConfiguration.Code
	})
}

// emptyInput reports an empty input, which usually means that an earlier command in a pipe has failed. Applying the
// defaults could shorten retention, so this is an error. Read-only commands only warn, because Helm and Argo CD
// accept an empty file.
func emptyInput(cmd *cobra.Command, place finding.Place) finding.Finding {
	f := values.EmptyConfiguration.At(place, "the input is empty, which apply, prune and tenants sync refuse",
		"Check the command that produced it. Write {} if the defaults are what you want.")
	foretellsApply, _ := cmd.Flags().GetBool("pre") // Only check has this flag.
	if foretellsApply || !slices.Contains([]string{"validate", "diff", "images", "check"}, cmd.Name()) {
		f.Severity = finding.Error
	}
	return f
}

// readSource stops one byte past the limit, which is enough for the input to be refused.
func readSource(cmd *cobra.Command, file string) (values.Source, error) {
	name, input := "stdin", cmd.InOrStdin()
	switch file {
	case "":
		return values.Source{}, usageError{errors.New("-f needs a file name, or - for standard input")}
	case "-":
	default:
		opened, err := os.Open(file)
		if err != nil {
			return values.Source{}, err
		}
		defer opened.Close()
		name, input = file, opened
	}
	data, err := io.ReadAll(io.LimitReader(input, document.MaxSize+1))
	return values.Source{Name: name, Data: data}, err
}
