package takeover

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// String words the plan for a person.
func (p *Plan) String() string {
	var text strings.Builder
	section := func(title string, lines ...string) {
		if len(lines) > 0 {
			fmt.Fprintf(&text, "\n%s\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	product := "OpenShift Pipelines"
	if p.Installer == fromManifests.name {
		product = "Tekton Pipelines"
	}
	fmt.Fprintf(&text, "Takeover of %s %s in %s, to run as %s under Helm.\n", product, p.Running, p.Namespace, p.Version)
	if len(p.Moved) == 0 {
		section("Stops:", byKind(p.Stopped)...)
	}
	section("Stops, and then runs in "+p.Namespace+"; new runs wait while the resolvers move:", lines(p.Moved)...)
	section("Copied to "+p.Namespace+" first, once; the originals stay:", lines(p.Copied)...)
	section("Helm forgets these releases, and none of their objects is deleted:", lines(p.Releases)...)
	section(fmt.Sprintf("Adopted in place, with their UIDs and data (%d objects):", len(p.Adopted)),
		counts(countKinds(p.Adopted))...)
	section("Pods restart, by a rolling update; a database among them is down meanwhile:", byKind(p.Restarted)...)
	section("Replaced, since their selectors hold a version; Results is down for a moment:", byKind(p.Replaced)...)
	section("Replaced in place by the catalog's, so that none is ever missing:", counts(countKinds(p.Catalog.Replaced))...)
	section("Added by the catalog:", counts(countKinds(p.Catalog.Added))...)
	var components, images []string
	for _, c := range p.Components {
		components = append(components, fmt.Sprintf("%s: %s -> %s", c.Name, c.From, c.To))
	}
	section("Components change their version:", components...)
	for _, c := range p.Images {
		short := func(image string) string { name, _, _ := strings.Cut(image, "@"); return name }
		images = append(images, fmt.Sprintf("%s %s: %s -> %s", c.Workload, c.Use, short(c.From), short(c.To)))
	}
	section("Images change (--keep-images keeps them):", images...)
	section("Removed, once the chart runs:", byKind(p.Retired)...)
	section("Goes on running, and is not updated by the chart:", lines(p.Untouched)...)
	section("Left in place and no longer updated, such as objects in user namespaces and the Tasks of "+
		"earlier versions:", counts(p.LeftInPlace)...)
	section("Retention:", p.Retention)
	section("Will no longer happen:", p.NoLonger...)
	return text.String()
}

func lines[T fmt.Stringer](items []T) (all []string) {
	for _, item := range items {
		all = append(all, item.String())
	}
	return all
}

func byKind(refs []Ref) (lines []string) {
	names := map[string][]string{}
	for _, ref := range refs {
		names[ref.Kind] = append(names[ref.Kind], ref.Name)
	}
	for _, kind := range slices.Sorted(maps.Keys(names)) {
		names[kind][0] = kind + " " + names[kind][0]
		lines = append(lines, wrap(names[kind])...)
	}
	return lines
}

func countKinds(refs []Ref) map[string]int {
	byKind := map[string]int{}
	for _, ref := range refs {
		byKind[ref.Kind]++
	}
	return byKind
}

func counts(byKind map[string]int) []string {
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		parts = append(parts, fmt.Sprintf("%d %s", byKind[kind], kind))
	}
	return wrap(parts)
}

func wrap(parts []string) (lines []string) {
	const width = 110
	for i, part := range parts {
		switch last := len(lines) - 1; {
		case i == 0:
			lines = []string{part}
		case len(lines[last])+len(part) > width:
			lines[last] += ","
			lines = append(lines, "  "+part)
		default:
			lines[last] += ", " + part
		}
	}
	return lines
}
