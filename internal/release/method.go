package release

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"helm.sh/helm/v3/pkg/kube"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/resource"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/util/csaupgrade"
	"k8s.io/client-go/util/retry"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Helm 4 records in each revision whether it applied on the server, and goes on as the last one did.
// Helm 3's SDK does neither. So the plugin carries that field along, and leaves the objects' managed
// fields as such an apply would have: Helm 4 would otherwise report a conflict with the plugin's writes.
const serverSideApply = "ssa"

// isServerSide reports whether Helm 4 applied a record's revision on the server.
func isServerSide(ctx context.Context, secrets typedcorev1.SecretInterface, name string) (bool, error) {
	record, err := secrets.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	var revision struct {
		ApplyMethod string `json:"apply_method"`
	}
	text, err := unpack(record)
	if err == nil && bytes.Contains(text, []byte(`"apply_method"`)) {
		err = json.Unmarshal(text, &revision)
	}
	if err != nil {
		return false, fmt.Errorf("reading the Secret %s: %w", name, err)
	}
	return revision.ApplyMethod == serverSideApply, nil
}

func unpack(record *corev1.Secret) ([]byte, error) {
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(record.Data["release"])))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

// markServerSide adds the field to a record that Helm 3 has encoded.
func markServerSide(record *corev1.Secret) error {
	text, err := unpack(record)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(slices.Concat([]byte(`{"apply_method":"`+serverSideApply+`",`), text[1:]))
	err = errors.Join(err, writer.Close())
	record.Data["release"] = base64.StdEncoding.AppendEncode(nil, packed.Bytes())
	return err
}

// methodKeeper is the client through which Helm writes its records. Each keeps the method that it had.
type methodKeeper struct {
	typedcorev1.SecretInterface
	// serverSide is the method of new revisions.
	serverSide bool
}

func (k methodKeeper) Create(
	ctx context.Context, record *corev1.Secret, options metav1.CreateOptions,
) (*corev1.Secret, error) {
	if k.serverSide {
		if err := markServerSide(record); err != nil {
			return nil, err
		}
	}
	return k.SecretInterface.Create(ctx, record, options)
}

func (k methodKeeper) Update(
	ctx context.Context, record *corev1.Secret, options metav1.UpdateOptions,
) (*corev1.Secret, error) {
	serverSide, err := isServerSide(ctx, k.SecretInterface, record.Name)
	if serverSide {
		err = markServerSide(record)
	}
	if err != nil {
		return nil, err
	}
	return k.SecretInterface.Update(ctx, record, options)
}

// handToServerSide moves the fields that Helm 3 has written to the manager of Helm 4's apply.
func handToServerSide(written kube.ResourceList) error {
	for _, info := range written {
		mayPass := func(err error) bool { return apierrors.IsConflict(err) || cluster.IsTransient(err) }
		err := retry.OnError(retry.DefaultBackoff, mayPass, func() error {
			patch, err := csaupgrade.UpgradeManagedFieldsPatch(info.Object, sets.New(FieldManager), FieldManager)
			if err != nil || patch == nil {
				return err
			}
			_, err = resource.NewHelper(info.Client, info.Mapping).
				Patch(info.Namespace, info.Name, types.JSONPatchType, patch, nil)
			if apierrors.IsConflict(err) {
				return errors.Join(err, info.Get())
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("keeping %s under server-side apply: %w", info.ObjectName(), err)
		}
	}
	return nil
}
