package takeover

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/source"
)

// The journal is a head and numbered pages, all of them Secrets in the release namespace: unlike ConfigMaps, Secrets
// pass none of the webhooks that a takeover has to stop. Published plugins have written these formats. Change one
// only under a new number.
const (
	// operatorFormat is that of a takeover from the operator.
	operatorFormat = 1
	// manifestsFormat adds head.Manifests. A plugin that knows only the operator must refuse such a journal.
	manifestsFormat = 2

	journalName  = source.JournalName
	journalLabel = "openshift-pipelines.org/takeover"
	headKey      = source.JournalKey
	pageKey      = "page.json.gz"
)

// Phase is how far a takeover has come.
type Phase string

// The phases. Before the first and after the last there is no journal.
const (
	Applying   Phase = "applying"
	Applied    Phase = "applied"
	Undoing    Phase = "undoing"
	CleaningUp Phase = "cleaning-up"
)

// head is the part of the journal that changes.
type head struct {
	Format  int       `json:"format"`
	Phase   Phase     `json:"phase"`
	Started time.Time `json:"started"`
	// Done names the steps that are complete.
	Done []string `json:"done"`
	// Pages is the least number of pages. A step that was cut short may have added more.
	Pages int `json:"pages"`
	// Backup is where the backup was written, as host:path.
	Backup string `json:"backup"`
	// Values are those that the user agreed to.
	Values map[string]any `json:"values"`
	// CreatesConfig is false if the OpenShiftPipelineConfig was there before.
	CreatesConfig bool `json:"createsConfig"`
	// Manifests is nil for a takeover from the operator.
	Manifests *manifestsRecord `json:"manifests,omitempty"`
}

// journal is written ahead: whatever a step is about to change is recorded first.
type journal struct {
	head
	namespace string
	secrets   typedcorev1.SecretInterface
	// version is the resource version of the head.
	version string
	// begun is when the head was created, by the API server's clock.
	begun time.Time
	pages int

	// The content of the pages. Of two records of one object, the first tells how it was.
	claims   map[Ref]claim
	operator map[Ref]*unstructured.Unstructured
	before   map[Ref]*unstructured.Unstructured
	created  map[Ref]bool
}

func newJournal(c *cluster.Client, namespace string, h head) *journal {
	return &journal{
		head: h, namespace: namespace, secrets: c.Kube.CoreV1().Secrets(namespace),
		claims: map[Ref]claim{}, created: map[Ref]bool{},
		operator: map[Ref]*unstructured.Unstructured{}, before: map[Ref]*unstructured.Unstructured{},
	}
}

// readJournal returns nil if no takeover has begun. A journal says what an administrator's
// command will write, so it counts only in the namespace of the operator or the release.
func (t *Takeover) readJournal(ctx context.Context) (*journal, error) {
	j := newJournal(t.Installation.Cluster, t.Installation.Namespace, head{})
	secret, err := j.secrets.Get(ctx, journalName, metav1.GetOptions{})
	if cluster.IsAbsent(err) {
		return nil, nil
	}
	if err == nil {
		j.version, j.begun = secret.ResourceVersion, secret.CreationTimestamp.Time
		j.head, err = decodeHead(secret.Data[headKey])
	}
	if err != nil {
		return nil, fmt.Errorf("reading the journal, Secret %s/%s: %w", t.Installation.Namespace, journalName, err)
	}
	return j, j.readPages(ctx)
}

func decodeHead(data []byte) (head, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil {
		return head{}, err
	}
	if version.Format != operatorFormat && version.Format != manifestsFormat {
		return head{}, fmt.Errorf("it has format %d, and this plugin knows formats up to %d: "+
			"use the plugin that began the takeover, or a newer one", version.Format, manifestsFormat)
	}
	var h head
	err := json.Unmarshal(data, &h)
	return h, err
}

func (j *journal) isDone(step string) bool { return slices.Contains(j.Done, step) }

// finish records that a step is complete.
func (j *journal) finish(ctx context.Context, step string) error {
	if j.isDone(step) {
		return nil
	}
	j.Done = append(j.Done, step)
	return j.save(ctx)
}

// repeat marks the steps as not done, so that they run again.
func (j *journal) repeat(steps ...step) {
	j.Done = slices.DeleteFunc(j.Done, func(name string) bool {
		return slices.ContainsFunc(steps, func(s step) bool { return s.name == name })
	})
}

func (j *journal) enter(ctx context.Context, phase Phase) error {
	if j.Phase == phase {
		return nil
	}
	j.Phase = phase
	return j.save(ctx)
}

// save writes the head, unless someone else has since it was read.
func (j *journal) save(ctx context.Context) error {
	j.Pages = max(j.Pages, j.pages)
	data, err := json.Marshal(j.head)
	if err != nil {
		return err
	}
	secret := journalSecret(journalName, "head", headKey, data)
	if secret.ResourceVersion = j.version; j.version == "" {
		secret, err = j.secrets.Create(ctx, secret, metav1.CreateOptions{})
	} else {
		secret, err = j.secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("writing the journal: %w", err)
	}
	j.version = secret.ResourceVersion
	return nil
}

// discard deletes the head last, so that the command can be resumed up to the very end.
func (j *journal) discard(ctx context.Context) error {
	err := j.secrets.DeleteCollection(ctx, metav1.DeleteOptions{},
		metav1.ListOptions{LabelSelector: journalLabel + "=page"})
	if err == nil {
		err = j.secrets.Delete(ctx, journalName, metav1.DeleteOptions{})
	}
	if err != nil {
		return fmt.Errorf("deleting the journal: %w", err)
	}
	return nil
}

func journalSecret(name, role, key string, data []byte) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{journalLabel: role}},
		Type:       journalLabel,
		Data:       map[string][]byte{key: data},
	}
}
