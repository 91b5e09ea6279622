package component

import "strings"

// Postgres names the database's StatefulSet and its ConfigMap.
const Postgres = "tekton-results-postgres"

// ExtraController returns the workload of an entry of pipelinesAsCode.extraControllers.
func ExtraController(key string) Workload {
	name := key + "-pac-controller"
	return Workload{Name: name, Container: name, Section: "pipelinesAsCode.extraControllers." + key}
}

// Flag returns the last value that arguments give a flag, as -name=value or -name value, with one dash or two.
func Flag(arguments []string, name string) (value string, found bool) {
	for i, argument := range arguments {
		given, text, joined := strings.Cut(argument, "=")
		if given != "-"+name && given != "--"+name {
			continue
		}
		if value, found = text, true; !joined && i+1 < len(arguments) {
			value = arguments[i+1]
		}
	}
	return value, found
}
