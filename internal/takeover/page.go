package takeover

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// page is one record of the journal. Once written it never changes.
type page struct {
	// Claims are about to be released.
	Claims []claim `json:"claims,omitempty"`
	// Operator holds what is about to be stopped: the objects that run the operator, or the
	// workloads that move to the release's namespace.
	Operator []*unstructured.Unstructured `json:"operator,omitempty"`
	// Before holds objects about to be changed or deleted.
	Before []*unstructured.Unstructured `json:"before,omitempty"`
	// Created names objects about to be created.
	Created []Ref `json:"created,omitempty"`
}

const (
	// pageBytes leaves room in a Secret for its metadata.
	pageBytes  = corev1.MaxSecretSize * 3 / 4
	pageClaims = 4000
)

func pageName(number int) string { return fmt.Sprintf("%s-%d", journalName, number) }

func (p page) size() int { return len(p.Claims) + len(p.Operator) + len(p.Before) + len(p.Created) }

// record writes what the journal does not hold yet, on as many pages as that takes.
func (j *journal) record(ctx context.Context, p page) error {
	p = page{
		Claims: filter(p.Claims, func(c claim) bool {
			known := j.claims[c.Ref]
			return known.UID != c.UID || len(without(c.Owners, known.Owners)) > 0
		}),
		Operator: filter(p.Operator, func(o *unstructured.Unstructured) bool { return j.operator[cluster.KeyOf(o)] == nil }),
		Before:   filter(p.Before, func(o *unstructured.Unstructured) bool { return !j.knows(cluster.KeyOf(o)) }),
		Created:  filter(p.Created, func(ref Ref) bool { return !j.knows(ref) }),
	}
	for i, object := range p.Before {
		p.Before[i] = snapshot(object)
	}
	return j.write(ctx, p)
}

func (j *journal) knows(ref Ref) bool { return j.before[ref] != nil || j.created[ref] }

// snapshot leaves out the operator's owner references, which the claims hold,
// and a Secret's data, which is never changed.
func snapshot(live *unstructured.Unstructured) *unstructured.Unstructured {
	object := live.DeepCopy()
	object.SetOwnerReferences(withoutOperator(object.GetOwnerReferences()))
	delete(object.Object, "status")
	if cluster.KeyOf(object).IsSecret() {
		delete(object.Object, "data")
		if !holdsNoData(object.GetAnnotations()[corev1.LastAppliedConfigAnnotation]) {
			unstructured.RemoveNestedField(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
		}
	}
	return object
}

// holdsNoData reports whether a Secret was applied empty, as Tekton's manifests have theirs.
func holdsNoData(applied string) bool {
	var secret corev1.Secret
	return json.Unmarshal([]byte(applied), &secret) == nil && len(secret.Data)+len(secret.StringData) == 0
}

func (j *journal) write(ctx context.Context, p page) error {
	if p.size() == 0 {
		return nil
	}
	if len(p.Claims) > pageClaims {
		return j.writeHalves(ctx, p)
	}
	data, err := encodePage(p)
	if err != nil {
		return err
	}
	if len(data) > pageBytes && p.size() > 1 {
		return j.writeHalves(ctx, p)
	}
	secret := journalSecret(pageName(j.pages+1), "page", pageKey, data)
	secret.Immutable = new(true)
	if _, err := j.secrets.Create(ctx, secret, metav1.CreateOptions{}); err != nil {
		return fmt.Errorf("writing the journal: %w", err)
	}
	j.add(p)
	return nil
}

func (j *journal) writeHalves(ctx context.Context, p page) error {
	var first page
	quota := p.size() / 2
	first.Claims, p.Claims = take(p.Claims, &quota)
	first.Operator, p.Operator = take(p.Operator, &quota)
	first.Before, p.Before = take(p.Before, &quota)
	first.Created, p.Created = take(p.Created, &quota)
	if err := j.write(ctx, first); err != nil {
		return err
	}
	return j.write(ctx, p)
}

func take[T any](list []T, quota *int) (taken, rest []T) {
	n := min(len(list), *quota)
	*quota -= n
	return list[:n], list[n:]
}

func (j *journal) add(p page) {
	j.pages++
	for _, c := range p.Claims {
		j.claims[c.Ref] = c // A later claim is that of an operator which came back.
	}
	for _, object := range p.Operator {
		j.operator[cluster.KeyOf(object)] = object
	}
	for _, object := range p.Before {
		j.before[cluster.KeyOf(object)] = object
	}
	for _, ref := range p.Created {
		j.created[ref] = true
	}
}

// readPages fails if a page is missing, unless the journal was being deleted.
func (j *journal) readPages(ctx context.Context) error {
	if j.isDone(lastUndoStep) {
		return nil
	}
	for {
		secret, err := j.secrets.Get(ctx, pageName(j.pages+1), metav1.GetOptions{})
		if apierrors.IsNotFound(err) && (j.pages >= j.Pages || j.Phase == CleaningUp) {
			return nil
		}
		var p page
		if err == nil {
			p, err = decodePage(secret.Data[pageKey])
		}
		if err != nil {
			return fmt.Errorf("reading the journal, Secret %s/%s: %w", j.namespace, pageName(j.pages+1), err)
		}
		j.add(p)
	}
}

func encodePage(p page) ([]byte, error) {
	var data bytes.Buffer
	writer := gzip.NewWriter(&data)
	if err := json.NewEncoder(writer).Encode(p); err != nil {
		return nil, err
	}
	err := writer.Close()
	return data.Bytes(), err
}

func decodePage(data []byte) (p page, err error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return p, err
	}
	err = json.NewDecoder(reader).Decode(&p)
	return p, err
}

func filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

func (j *journal) allClaims() []claim { return slices.Collect(maps.Values(j.claims)) }
