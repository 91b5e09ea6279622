// Package archive reads and writes the file of a backup: a gzipped tar file, which age may encrypt.
// It needs no cluster. docs/backup.md describes the layout, which changes only under a new format number.
package archive

import (
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Format is the format that is written. Format 1, which only takeovers wrote, has no checksum, and
// only the header, the values, the owners and the section Operator.
const Format = 2

// The entries outside any section.
const (
	headerEntry   = "backup.json"
	ValuesEntry   = "values.yaml"
	OwnersEntry   = "owners.json"
	summaryEntry  = "summary.json"
	checksumEntry = "checksum"
)

// Section is a top folder of the archive.
type Section string

// The sections, in the order in which they are written.
const (
	// Operator holds what a takeover took from the earlier installer, as YAML.
	Operator Section = "objects"
	// Product holds the Secrets, ConfigMaps and claims that must exist before the product is installed.
	Product Section = "product"
	// Tenants holds users' namespaces and objects, and the cluster-wide objects that go with them.
	Tenants Section = "tenants"
	Runs    Section = "runs"
	// Database holds the output of pg_dump, in numbered parts.
	Database Section = "database"
	Logs     Section = "logs"
)

var sections = []Section{Operator, Product, Tenants, Runs, Database, Logs}

const (
	// maxEntry bounds an entry that is read into memory. Kubernetes stores no object above 3 MiB.
	maxEntry = 16 << 20
	// partSize is the size of a part of the dump. A tar header needs the size ahead of the content.
	partSize = 1 << 20
)

// Header is the first entry.
type Header struct {
	Format    int       `json:"format"`
	Created   time.Time `json:"created"`
	Server    string    `json:"server"`
	Namespace string    `json:"namespace"`
	// Running is the version of OpenShift Pipelines, or of the installer that a takeover found.
	Running string `json:"running"`
}

// Summary says what the archive holds, and what it does not.
type Summary struct {
	// Objects counts the objects by kind.
	Objects map[string]int `json:"objects"`
	// Database is nil unless the dump is whole.
	Database *Dump    `json:"database,omitempty"`
	Logs     int      `json:"logs"`
	LeftOut  []string `json:"leftOut"`
}

// Dump describes the database at the time of its dump.
type Dump struct {
	Records int `json:"records"`
	// LastChange is when a record was last written, as PostgreSQL prints it in UTC.
	LastChange string `json:"lastChange"`
	// ClaimSize is the size of its volume claim.
	ClaimSize string `json:"claimSize,omitempty"`
}

// objectPath escapes the name, since RBAC's names may hold characters that a file's cannot.
func objectPath(section Section, key cluster.Key) string {
	return path.Join(string(section), key.Namespace, key.Kind, url.QueryEscape(key.Name)+".json")
}

func sectionOf(name string) Section {
	top, _, inside := strings.Cut(name, "/")
	if !inside {
		return ""
	}
	return Section(top)
}
