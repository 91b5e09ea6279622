package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var codePruningOff = finding.Define("AgentDoesNotPrune", finding.Warning,
	"The agent does not understand its `pruner` settings, for example because it is older than the chart, so it "+
		"deletes no runs.")

// settings are the sections that the agent reads. A key that it does not know, from a newer chart, is dropped.
type settings struct {
	Tenants values.Tenants `json:"tenants,omitzero"`
	Proxy   values.Proxy   `json:"proxy,omitzero"`
	TLS     values.TLS     `json:"tls,omitzero"`
	Pruner  values.Pruner  `json:"pruner,omitzero"`
	// Scheduler has only the names of the queues.
	Scheduler values.Scheduler `json:"scheduler,omitzero"`
	Agent     struct {
		Repair values.Repair `json:"repair,omitzero"`
	} `json:"agent,omitzero"`
	Results struct {
		Archive struct {
			AnnotateRuns *bool `json:"annotateRuns,omitzero"`
		} `json:"archive,omitzero"`
	} `json:"results,omitzero"`
}

// NoSettings is used if the agent is started without settings. It prunes nothing, because nobody has chosen what to
// delete.
const NoSettings = `{"pruner": {"enabled": false}}`

// ReadSettings returns effective values, merged with the defaults and validated like any other configuration. An
// invalid value under pruner only switches pruning off, since every run depends on the agent's webhook.
func ReadSettings(text []byte) (values.Values, finding.List, error) {
	var file *struct {
		settings
		Pruner json.RawMessage `json:"pruner"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return values.Values{}, nil, err
	} else if file == nil {
		return values.Values{}, nil, errors.New("they are null: write {} for the defaults")
	}
	given := file.settings
	var doubt error
	if file.Pruner != nil {
		strict := json.NewDecoder(bytes.NewReader(file.Pruner))
		strict.DisallowUnknownFields()
		doubt = strict.Decode(&given.Pruner)
	}
	if doubt == nil {
		var effective values.Values
		if effective, doubt = given.effective(); doubt == nil {
			return effective, nil, nil
		}
	}
	given.Pruner = values.Pruner{Enabled: new(false)}
	effective, err := given.effective()
	return effective, finding.List{codePruningOff.At(finding.Place{Path: "pruner"},
		fmt.Sprintf("nothing is pruned: %v", doubt),
		"Correct the value, or set agent.image to the image of the chart's version.")}, err
}

func (s settings) effective() (values.Values, error) {
	text, err := json.Marshal(s)
	if err != nil {
		return values.Values{}, err
	}
	config, findings := values.Load([]values.Source{{Name: "settings", Data: text}}, values.Sets{})
	if config == nil {
		return values.Values{}, finding.Refuse(findings...)
	}
	return config.Effective(), nil
}
