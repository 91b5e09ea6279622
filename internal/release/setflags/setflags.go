// Package setflags parses Helm's --set flags with Helm's own parser. It is a package of its own because
// pkg/values needs it, and internal/release imports pkg/values.
package setflags

import "helm.sh/helm/v3/pkg/strvals"

// Apply writes the arguments of --set-json, --set and --set-string into values. Helm applies the flags in that
// order, whatever their order on the command line.
func Apply(values map[string]any, setJSON, set, setString []string) error {
	for _, flag := range []struct {
		arguments []string
		parse     func(string, map[string]any) error
	}{{setJSON, strvals.ParseJSON}, {set, strvals.ParseInto}, {setString, strvals.ParseIntoString}} {
		for _, argument := range flag.arguments {
			if err := flag.parse(argument, values); err != nil {
				return err
			}
		}
	}
	return nil
}
