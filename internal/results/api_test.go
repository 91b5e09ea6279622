package results

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestWhatAnAnswerSaysOfARecordAndOfTheDatabase(t *testing.T) {
	for _, c := range []struct {
		status int
		body   string
		exists bool
		// cause is in the error, if there is one. database is true if that error blames the database.
		cause    string
		database bool
	}{
		{status: http.StatusOK, body: "{}", exists: true},
		{status: http.StatusNotFound, body: `{"message": "record not found"}`},
		{status: http.StatusUnauthorized, body: `{"message": "permission denied"}`, cause: "permission denied"},
		{status: http.StatusInternalServerError, body: `{"message": "no route"}`, cause: "no route", database: true},
		{status: http.StatusServiceUnavailable, body: "<html>", cause: "Service Unavailable", database: true},
	} {
		exists, err := recordExists(&http.Response{
			StatusCode: c.status, Status: http.StatusText(c.status), Body: io.NopCloser(strings.NewReader(c.body)),
		})
		_, database := errors.AsType[QueryError](err)
		if exists != c.exists || database != c.database || (err != nil) != (c.cause != "") ||
			err != nil && !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%d %s: got %t, %v", c.status, c.body, exists, err)
		}
	}
}
