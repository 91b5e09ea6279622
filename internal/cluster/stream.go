package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
)

// Stream decodes each object of a list into a T, and returns the list's resource version. It reads in pages,
// and each page as a stream: a run's status holds its whole Pipeline, so one page can be larger than the
// agent's memory. request returns a new request for the list, which must accept JSON.
func Stream[T any](ctx context.Context, request func() *rest.Request, visit func(*T)) (string, error) {
	for next := ""; ; {
		body, err := request().Param("limit", "500").Param("continue", next).Stream(ctx)
		if err != nil {
			return "", err
		}
		page, err := readPage(body, visit)
		if next = page.Continue; err != nil || next == "" {
			return page.ResourceVersion, err
		}
	}
}

func readPage[T any](body io.ReadCloser, visit func(*T)) (page metav1.ListMeta, err error) {
	defer body.Close()
	decoder := json.NewDecoder(body)
	err = within(decoder, func() error {
		key, err := decoder.Token()
		switch {
		case err != nil:
			return err
		case key == "metadata":
			return decoder.Decode(&page)
		case key == "items":
			return within(decoder, func() error {
				item := new(T)
				if err := decoder.Decode(item); err != nil {
					return err
				}
				visit(item)
				return nil
			})
		}
		return decoder.Decode(new(json.RawMessage))
	})
	return page, err
}

// within calls read for each member of the object or array that comes next.
// It fails on one that is cut short, which must never pass for a shorter list.
func within(decoder *json.Decoder, read func() error) error {
	if opening, err := decoder.Token(); err != nil || opening == nil {
		return err
	}
	for decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

// Follow reports each change to a list after the resource version that Stream returned. Unlike an informer, it
// keeps nothing. It ends only with an error, after which the caller must list again.
func Follow[T any](
	ctx context.Context, request func() *rest.Request, version string, visit func(object *T, deleted bool),
) error {
	for {
		body, err := request().Param("watch", "true").Param("allowWatchBookmarks", "true").
			Param("resourceVersion", version).Stream(ctx)
		if err != nil {
			return err
		}
		// The server ends every watch after an hour at most.
		if version, err = readEvents(body, version, visit); !errors.Is(err, io.EOF) {
			return err
		}
	}
}

func readEvents[T any](body io.ReadCloser, version string, visit func(*T, bool)) (string, error) {
	defer body.Close()
	for decoder := json.NewDecoder(body); ; {
		var event struct {
			Type   watch.EventType
			Object json.RawMessage
		}
		if err := decoder.Decode(&event); err != nil {
			return version, err
		}
		if event.Type == watch.Error {
			var failure apierrors.StatusError
			return version, errors.Join(json.Unmarshal(event.Object, &failure.ErrStatus), &failure)
		}
		var seen struct {
			Metadata struct{ ResourceVersion string }
		}
		object := new(T)
		if err := errors.Join(json.Unmarshal(event.Object, &seen), json.Unmarshal(event.Object, object)); err != nil {
			return version, err
		}
		if version = seen.Metadata.ResourceVersion; event.Type != watch.Bookmark {
			visit(object, event.Type == watch.Deleted)
		}
	}
}
