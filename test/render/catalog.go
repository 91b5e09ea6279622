package render

import (
	"sync"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

var defaultCatalog = sync.OnceValues(func() (*release.Rendered, error) { return renderCatalog(nil) })

func renderCatalog(user map[string]any) (*release.Rendered, error) {
	loaded, err := charts()
	if err != nil {
		return nil, err
	}
	return release.Render(loaded.Catalog, "", user)
}

// TryCatalog renders the catalog's chart with values that are already parsed.
func TryCatalog(t testing.TB, user map[string]any) (*Chart, error) {
	rendered, err := renderCatalog(user)
	return &Chart{rendered, t}, err
}

// Catalog validates the text of values files and renders the catalog's chart with them. With no file, all callers
// share one result, and must not change it.
func Catalog(t testing.TB, files ...string) *Chart {
	t.Helper()
	render := defaultCatalog
	if len(files) > 0 {
		render = func() (*release.Rendered, error) { return renderCatalog(Load(t, files...).Map()) }
	}
	rendered, err := render()
	if err != nil {
		t.Fatal(err)
	}
	return &Chart{rendered, t}
}
