package migrate

import "github.com/openshift-pipelines/helm-osp/pkg/values"

func chainRules() []rule {
	const config = "ConfigMap/chains-config"
	rules := []rule{
		invert("disabled", "chains.enabled"),
		carry("generateSigningSecret", "chains.signingSecret.generate"),
		custom("transparency.enabled", "chains.transparency.enabled", "`manual` also sets `requireAnnotation`.",
			(*converter).convertTransparency),
		custom("signers.kms.auth.token", "chains.signers.kms.auth.tokenSecret",
			"An error, until `--set` names a Secret that holds the token.", (*converter).convertKMSToken),
		custom("controllerEnvs", "chains.controller.workload.env", "", func(c *converter, s setting) {
			c.addVariables(s, at("chains.controller.workload"))
		}),
		performance(false, "chains.controller"),
		options(chains),
	}
	for _, artifact := range []string{"taskrun", "pipelinerun", "oci"} {
		key := "artifacts." + artifact
		storage := bindings()[config][key+".storage"]
		rules = append(rules, custom(key+".storage", storage.String(),
			"Empty text gives an empty list, which switches the artifact off.", func(c *converter, s setting) {
				if !s.IsNull() {
					c.carry(s, storage, storage.Path)
				}
			}))
		rules = append(rules, bound(config, key+".format", key+".signer")...)
	}
	return append(rules, bound(config,
		"artifacts.pipelinerun.enable-deep-inspection", "builder.id", "builddefinition.buildtype", "transparency.url",
		"storage.gcs.bucket", "storage.oci.repository", "storage.oci.repository.insecure", "storage.oci.encoding-format",
		"storage.docdb.url", "storage.docdb.mongo-server-url", "storage.docdb.mongo-server-url-dir",
		"storage.grafeas.projectid", "storage.grafeas.noteid", "storage.grafeas.notehint",
		"signers.x509.fulcio.enabled", "signers.x509.fulcio.address", "signers.x509.fulcio.issuer",
		"signers.x509.fulcio.provider",
		"signers.x509.identity.token.file", "signers.x509.tuf.mirror.url",
		"signers.kms.kmsref", "signers.kms.auth.address", "signers.kms.auth.token-path",
		"signers.kms.auth.oidc.path", "signers.kms.auth.oidc.role", "signers.kms.auth.spire.sock",
		"signers.kms.auth.spire.audience")...)
}

func (c *converter) convertTransparency(s setting) {
	manual := s.TextAt() == "manual"
	c.remove(at("chains.transparency.requireAnnotation"))
	if manual {
		c.set(s, at("chains.transparency.requireAnnotation"), true)
		c.set(s, at("chains.transparency.enabled"), true)
	} else if on, ok := c.boolean(s); ok {
		c.set(s, at("chains.transparency.enabled"), on)
	}
}

func (c *converter) convertKMSToken(s setting) {
	const field = "chains.signers.kms.auth.tokenSecret"
	switch {
	case s.unset():
	case c.given.Get(at(field)...) != nil:
		c.leaveOut(s, adaptedSetting, "the token is read from the Secret that "+field+" names", "")
	default:
		c.refuse(s, values.InlineCredential, "the KMS token is written out, and values end up in Git",
			"Create a Secret in the target namespace (`oc create secret generic kms-token --from-file=token=FILE`), "+
				"then add --set "+field+".name=kms-token,"+field+".key=token")
	}
}
