package setflags

import (
	"encoding/json"
	"testing"
)

func TestApply(t *testing.T) {
	for name, c := range map[string]struct {
		setJSON, set, setString []string
		// want is "" where the flags are refused.
		want string
	}{
		"--set gives a number":         {set: []string{"a=1"}, want: `{"a":1,"kept":true}`},
		"--set wins over --set-json":   {setJSON: []string{"a=[1]"}, set: []string{"a=2"}, want: `{"a":2,"kept":true}`},
		"--set-string wins over --set": {set: []string{"a=2"}, setString: []string{"a=3"}, want: `{"a":"3","kept":true}`},
		"the last of one flag wins":    {set: []string{"a=1", "a=2"}, want: `{"a":2,"kept":true}`},
		"a key without a value":        {set: []string{"a"}},
		"broken JSON":                  {setJSON: []string{"a={"}},
	} {
		values := map[string]any{"kept": true}
		err := Apply(values, c.setJSON, c.set, c.setString)
		got, _ := json.Marshal(values)
		if (err != nil) != (c.want == "") || err == nil && string(got) != c.want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}
