package finding

import "strings"

// Refusal is the error of a command that declines to go on. Its findings say why,
// and may include the warnings and notes that were gathered on the way.
type Refusal struct{ Findings List }

// Refuse returns a Refusal with the findings.
func Refuse(findings ...Finding) error { return Refusal{Findings: findings} }

func (r Refusal) Error() string { return strings.TrimSuffix(r.Findings.String(), "\n") }
