package values

// Signers holds the settings of each of Chains' signers.
type Signers struct {
	// Signing with the key in `signing-secrets`, or keyless.
	X509 X509Signer `json:"x509,omitzero"`
	// Signing with a key management service.
	KMS KMSSigner `json:"kms,omitzero"`
}

// X509Signer configures the x509 signer.
type X509Signer struct {
	// Keyless signing.
	Fulcio Fulcio `json:"fulcio,omitzero"`
	// A mounted file with the identity token for Fulcio.
	IdentityTokenFile *string `json:"identityTokenFile,omitzero" key:"signers.x509.identity.token.file"`
	// The mirror of Sigstore's trust root.
	TUFMirrorURL *string `json:"tufMirrorURL,omitzero" key:"signers.x509.tuf.mirror.url"`
}

// Fulcio configures keyless signing.
type Fulcio struct {
	// Get certificates from Fulcio.
	Enabled *bool `json:"enabled,omitzero" key:"signers.x509.fulcio.enabled"`
	// Its URL.
	Address *string `json:"address,omitzero" key:"signers.x509.fulcio.address"`
	// The OIDC issuer.
	Issuer *string `json:"issuer,omitzero" key:"signers.x509.fulcio.issuer"`
	// The source of the identity token, such as google, spiffe, github or filesystem.
	Provider *string `json:"provider,omitzero" key:"signers.x509.fulcio.provider"`
}

// KMSSigner configures the kms signer.
type KMSSigner struct {
	// The key's URI.
	Ref *string `json:"ref,omitzero" key:"signers.kms.kmsref"`
	// How to log in to Vault.
	Auth KMSAuth `json:"auth,omitzero"`
}

// KMSAuth says how to log in to Vault.
type KMSAuth struct {
	// The server's URL.
	Address *string `json:"address,omitzero" key:"signers.kms.auth.address"`
	// A Secret with the token, which the chart mounts and passes as the token path.
	TokenSecret *SecretKey `json:"tokenSecret,omitzero"`
	// A file with the token, mounted by other means.
	TokenPath *string `json:"tokenPath,omitzero" key:"signers.kms.auth.token-path"`
	// Login by OIDC.
	OIDC KMSOIDC `json:"oidc,omitzero"`
	// The identity for that login, from SPIRE.
	Spire KMSSpire `json:"spire,omitzero"`
}

// KMSOIDC configures a login by OIDC.
type KMSOIDC struct {
	// The login method's path.
	Path *string `json:"path,omitzero" key:"signers.kms.auth.oidc.path"`
	// The role to assume.
	Role *string `json:"role,omitzero" key:"signers.kms.auth.oidc.role"`
	// A mounted file with the token to log in with.
	TokenPath *string `json:"tokenPath,omitzero" key:"signers.kms.auth.oidc.token-path" since:"1.24.0"`
}

// KMSSpire configures an identity from SPIRE.
type KMSSpire struct {
	// The agent's socket.
	Socket *string `json:"socket,omitzero" key:"signers.kms.auth.spire.sock"`
	// The token's audience.
	Audience *string `json:"audience,omitzero" key:"signers.kms.auth.spire.audience"`
}
