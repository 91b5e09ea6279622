package takeover

import (
	"context"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// correct applies --set to the agreed values, so that a value which stopped the takeover can be corrected. It returns
// the new values once they have passed the checks, or nil if none change.
func (t *Takeover) correct(ctx context.Context, j *journal) (*values.Config, finding.List, error) {
	var findings finding.List
	if t.KeepImages {
		findings.Add(imagesSettled.At(finding.Place{},
			"the takeover has begun, and goes on with the images that it began with",
			"To change one, set its value with --set."))
	}
	agreed := j.Values
	if j.isDone(installStep) && t.Installation.Object != nil {
		agreed = t.Installation.Object.Spec
	}
	before, _ := t.Charts.Validator.FromMap("the takeover's values", agreed)
	config, invalid := t.Charts.Validator.FromMap("the takeover's values", agreed, t.Sets)
	switch {
	case config == nil && before == nil && j.Phase == Applied:
		// By now `apply` is responsible for the values, and an invalid one must not keep anyone from stopping the
		// operator.
		return nil, findings, nil
	case config == nil:
		return nil, nil, finding.Refuse(invalid...)
	case before != nil && source.SameValues(config.Map(), before.Map()):
		return nil, findings, nil
	case j.Phase == Applied:
		findings.Add(setIgnored.At(finding.Place{}, "the takeover has finished, so --set changes nothing",
			"Give the same flags to `helm osp apply`."))
		return nil, findings, t.refuseFor(findings)
	}
	target, err := t.Installation.PlanApply(ctx, t.Charts, config)
	if err != nil {
		return nil, nil, err
	}
	unsafe, err := t.precheck(ctx, t.installerOf(j), j.Manifests, target, "")
	if err != nil {
		return nil, nil, err
	}
	findings.Add(unsafe...)
	// Whoever began without the agent has accepted that.
	if before != nil && before.Effective().NeedsAgent() == nil {
		findings.Add(t.agentFindings(config)...)
	}
	return config, findings, t.refuseFor(findings)
}

// resume repeats the steps that make the cluster safe or, if values were corrected, every step.
func (r *run) resume(ctx context.Context, corrected *values.Config) error {
	r.options.Progress.Step("Going on with the takeover of %s, whose backup is %s",
		r.journal.Started.Format(time.RFC3339), r.journal.Backup)
	r.journal.repeat(r.procedure.stop...)
	if corrected != nil {
		r.journal.Values = corrected.Map()
		r.journal.repeat(r.procedure.apply...)
	}
	return r.journal.save(ctx)
}
