package takeover

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/frozen"
)

func gunzip(t *testing.T, data []byte) []byte {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(reader)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// opensWhole requires that nothing of the stored JSON is lost in what was decoded from it.
func opensWhole(t *testing.T, stored []byte, opened any, err error) {
	t.Helper()
	var before, after any
	got, encodeErr := json.Marshal(opened)
	if err := errors.Join(err, encodeErr, json.Unmarshal(stored, &before), json.Unmarshal(got, &after)); err != nil ||
		!reflect.DeepEqual(before, after) {
		t.Errorf("%.2000s\nopens as\n%.2000s (%v)", stored, got, err)
	}
}

func TestReleasedJournalsOpenWhole(t *testing.T) {
	for _, release := range frozen.Releases {
		var secrets corev1.SecretList
		if err := yaml.Unmarshal(release.Read(t, "journal.json"), &secrets); err != nil || len(secrets.Items) < 2 {
			t.Fatalf("%s: %d Secrets, %v", release.Commit, len(secrets.Items), err)
		}
		for _, secret := range secrets.Items {
			if secret.Name != journalName {
				page, err := decodePage(secret.Data[pageKey])
				opensWhole(t, gunzip(t, secret.Data[pageKey]), page, err)
				continue
			}
			head, err := decodeHead(secret.Data[headKey])
			opensWhole(t, secret.Data[headKey], head, err)
			if config, findings := values.FromMap("", head.Values); config == nil {
				t.Errorf("%s: %s", release.Commit, findings)
			}
		}
	}
}

func TestReleasedBackupsOpenWhole(t *testing.T) {
	for _, release := range frozen.Releases {
		entries, seen := tar.NewReader(bytes.NewReader(gunzip(t, release.Read(t, "backup.tar.gz")))), map[string]bool{}
		for entry, err := entries.Next(); !errors.Is(err, io.EOF); entry, err = entries.Next() {
			content, readErr := io.ReadAll(entries)
			if err := errors.Join(err, readErr); err != nil {
				t.Fatal(err)
			}
			kind, _, _ := strings.Cut(entry.Name, "/")
			switch seen[kind] = true; kind {
			case "backup.json":
				var header archive.Header
				err := json.Unmarshal(content, &header)
				opensWhole(t, content, header, err)
			case "owners.json":
				var claims []claim
				err := json.Unmarshal(content, &claims)
				opensWhole(t, content, claims, err)
			case "values.yaml":
				if config, findings := values.Load([]values.Source{{Data: content}}, values.Sets{}); config == nil {
					t.Errorf("%s: %s", release.Commit, findings)
				}
			}
		}
		if len(seen) != 4 {
			t.Errorf("%s: the backup has %v", release.Commit, seen)
		}
	}
}
