package cluster

import (
	"errors"
	"io"
	"strings"
	"sync"
)

// client-go may go on writing to these for a moment after an interrupted stream has returned.

// unmarked passes output on, but for its last bytes, which must be endMark.
type unmarked struct {
	out io.Writer
	// stop is called when out fails, which client-go would only log.
	stop func()

	mutex  sync.Mutex
	held   []byte
	closed bool
	err    error
}

func (u *unmarked) Write(data []byte) (int, error) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.closed || u.err != nil {
		return 0, io.ErrClosedPipe
	}
	u.held = append(u.held, data...)
	if free := len(u.held) - len(endMark); free > 0 {
		if _, u.err = u.out.Write(u.held[:free]); u.err != nil {
			u.stop()
		}
		u.held = u.held[:copy(u.held, u.held[free:])]
	}
	return len(data), u.err
}

func (u *unmarked) close() (complete bool, _ error) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.closed = true
	return string(u.held) == endMark, u.err
}

// firstBytes keeps the start of a script's error output, where the cause is.
type firstBytes struct {
	mutex sync.Mutex
	text  []byte
}

func (f *firstBytes) Write(data []byte) (int, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.text = append(f.text, data[:min(len(data), 600-len(f.text))]...)
	return len(data), nil
}

func (f *firstBytes) asError() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if text := strings.TrimSpace(string(f.text)); text != "" {
		return errors.New(text)
	}
	return nil
}
