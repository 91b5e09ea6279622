package check

import (
	"context"
	"fmt"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// afterRun is how long Results and Chains each get after the run has ended. It is long enough for the Lease of a
// killed pod to expire.
const afterRun = 90 * time.Second

// awaitRecord asks the API of Results for the run.
func (t *smokeTest) awaitRecord(ctx context.Context) error {
	if !t.runs(results.WatcherName) {
		return nil
	}
	t.say("Waiting for Results to store it")
	api, cause := results.Forwarded(t.Cluster, t.Release.Namespace), ""
	stored, err := t.await(ctx, afterRun, func(ctx context.Context) (bool, error) {
		stored, err := api.Has(ctx, t.namespace, t.run.GetUID())
		if cause = "the API of Results does not have it"; err != nil && !cluster.IsDenied(err) {
			cause, err = err.Error(), nil
		}
		return stored, err
	})
	if cluster.IsDenied(err) {
		t.findings.Add(runNarrowed.At(finding.Place{}, "its record in Results was not looked for: "+err.Error(), ""))
		return nil
	}
	if !stored && err == nil {
		t.findings.Add(runNotRecorded.At(placeOf(t.run), cause, "`helm osp status` looks at Results and its database."))
	}
	return err
}

const chainsController = "tekton-chains-controller"

// awaitSignature goes by the annotation that Chains sets when it has signed a run and stored the signature.
func (t *smokeTest) awaitSignature(ctx context.Context) error {
	if !t.runs(chainsController) {
		return nil
	}
	t.say("Waiting for Chains to sign it")
	mark := ""
	_, err := t.await(ctx, afterRun, func(ctx context.Context) (bool, error) {
		parts, err := t.taskRuns(ctx)
		for _, part := range parts {
			mark = part.GetAnnotations()["chains.tekton.dev/signed"]
		}
		return mark == "true" || mark == "failed", err
	})
	cause := "Chains did not sign it in time"
	switch {
	case cluster.IsDenied(err):
		t.findings.Add(runNarrowed.At(finding.Place{}, "its signature was not looked for: "+err.Error(), ""))
		return nil
	case mark == "true" || err != nil:
		return err
	case mark == "failed":
		cause = "Chains has given up signing it"
	}
	t.findings.Add(runNotSigned.At(placeOf(t.run), cause, fmt.Sprintf(
		"Check that the Secret signing-secrets holds a key. For more: oc -n %s logs -l app=%s",
		t.Release.Namespace, chainsController)))
	return nil
}
