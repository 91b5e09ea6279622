package release_test

import (
	"context"
	"encoding/base64"
	"math/rand/v2"
	"testing"

	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/storage/driver"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// scales notes the size of the record that Helm encodes, which Helm hands to nothing but a client.
type scales struct {
	typedcorev1.SecretInterface
	size int
}

func (s *scales) Create(_ context.Context, record *corev1.Secret, _ metav1.CreateOptions) (*corev1.Secret, error) {
	s.size = len(record.Data["release"])
	return record, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheEstimatedSizeIsThatOfHelmsRecord(t *testing.T) {
	testenv.Slow(t)
	chart := must(release.LoadChart(""))
	for size, fits := range map[int]bool{100_000: true, 400_000: false} {
		noise := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		text := "extraObjects:\n  ConfigMap/big:\n    data:\n      small: a\n      large: " +
			base64.StdEncoding.EncodeToString(noise)
		config, findings := values.Load([]values.Source{{Name: "v.yaml", Data: []byte(text)}}, values.Sets{})
		if config == nil {
			t.Fatal(findings)
		}
		install := action.NewInstall(&action.Configuration{Log: t.Logf})
		install.ReleaseName, install.Namespace = release.Name, release.Name
		install.ClientOnly, install.DryRun = true, true
		install.KubeVersion = must(chartutil.ParseKubeVersion("1.34.3"))
		var record scales
		if err := driver.NewSecrets(&record).Create("a", must(install.Run(chart, config.Map()))); err != nil {
			t.Fatal(err)
		}
		if (record.size <= corev1.MaxSecretSize) != fits {
			t.Fatalf("with %d bytes of noise the record takes %d bytes", size, record.size)
		}
		rendered := must(release.Render(chart, "", config.Map()))
		if fits {
			estimate := manifest.ReleaseSize(chart, config.Map(), rendered)
			if estimate < record.size || estimate > record.size+record.size/100 {
				t.Errorf("the record takes %d bytes, and the estimate is %d", record.size, estimate)
			}
			continue
		}
		findings = manifest.Check(config, chart, rendered)
		if !findings.Has(manifest.ReleaseTooLarge.Code) || findings[0].Place.Line != 5 {
			t.Errorf("the record takes %d bytes, and validation says %s", record.size, findings)
		}
	}
}
