package agentimage

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/mod/semver"
)

// Build says how new a plugin is, or the agent that was made from it.
type Build struct {
	Version string
	// Committed is the time of the commit, which orders the builds of one version. It is zero outside Git.
	Committed time.Time
	// Modified is true if the source had uncommitted changes, or was not in Git. An image reference does not record
	// this.
	Modified bool
}

// Compare is positive if b is the newer one.
func (b Build) Compare(other Build) int {
	return cmp.Or(semver.Compare("v"+b.Version, "v"+other.Version), b.Committed.Compare(other.Committed))
}

const timeLayout = "20060102150405"

// tag is different for every image. OKD's pruner keeps the newest images of each tag, so it then keeps all that a
// rollback may need. The part of the digest in the tag also identifies a reference as one that the plugin pushed.
func (b Build) tag(digest v1.Hash) string {
	return fmt.Sprintf("%s-%s-%.12s", strings.ReplaceAll(b.Version, "+", "_"), b.Committed.UTC().Format(timeLayout),
		digest.Hex)
}

var pushedReference = regexp.MustCompile(`^(.+):([\w.-]+)-(\d{14})-([0-9a-f]{12})@sha256:([0-9a-f]{64})$`)

// Pushed is an image that a plugin has pushed.
type Pushed struct {
	Repository string
	Build      Build
}

// Recognize returns nil for a reference that no plugin has made.
func Recognize(reference string) *Pushed {
	parts := pushedReference.FindStringSubmatch(reference)
	if parts == nil || !strings.HasPrefix(parts[5], parts[4]) {
		return nil
	}
	committed, err := time.Parse(timeLayout, parts[3])
	if err != nil {
		return nil
	}
	build := Build{Version: strings.ReplaceAll(parts[2], "_", "+"), Committed: committed}
	return &Pushed{Repository: parts[1], Build: build}
}

// ParseTag reads REGISTRY/REPOSITORY[:TAG]. It has no default registry, so
// that a short name cannot end up on Docker Hub by accident.
func ParseTag(text, defaultTag string) (name.Tag, error) {
	tag, err := name.NewTag(text, name.WithDefaultTag(defaultTag), name.WithDefaultRegistry(""))
	if err != nil || tag.RegistryStr() == "" || strings.Contains(text, "//") || strings.HasSuffix(text, "/") {
		// The text is left out, since a URL may hold a password.
		return tag, fmt.Errorf("the repository must be REGISTRY/PATH[:TAG], in lower case and with no https:// "+
			"or digest, such as registry.example.com/ci/%s", Name)
	}
	return tag, nil
}
