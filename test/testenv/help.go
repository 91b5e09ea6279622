package testenv

import (
	"regexp"
	"strings"
)

// A command's line has two spaces after the name, where a line of the usage or of an example has one.
var commandLine = regexp.MustCompile(`(?m)^  ([a-z-]+)  +[A-Z]`)

// Subcommands returns the commands that a help text lists, in any group, without cobra's own "help".
func Subcommands(help string) (names []string) {
	_, list, _ := strings.Cut(help, "\nUsage:\n")
	for _, match := range commandLine.FindAllStringSubmatch(list, -1) {
		if match[1] != "help" {
			names = append(names, match[1])
		}
	}
	return names
}
