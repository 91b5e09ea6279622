package values

// These string types only tell the generator which pattern a field must match.
type (
	// Duration is a time as Go writes it: 90s, 1h30m.
	Duration string
	// Seconds is a Duration in whole seconds.
	Seconds string
	// Minutes is a Duration in whole minutes.
	Minutes string
	// Name is the name of a Kubernetes object.
	Name string
	// Image is a full image reference.
	Image string
	// Cron is a schedule of five fields, or a macro such as @daily.
	Cron string
	// Match is a text to compare with. Results puts it into SQL as it is, so it has no quotation mark.
	Match string
)

// SecretKey points at one entry of a Secret in the release namespace.
type SecretKey struct {
	// The Secret's name.
	Name *Name `json:"name,omitzero" required:"true"`
	// The entry's key.
	Key *string `json:"key,omitzero" required:"true"`
}
