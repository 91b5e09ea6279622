// Command forge serves the working folder over HTTPS in a pod of the test node: its Git repositories, and the plain
// files under maven/. What is under private/ needs the password in $PASSWORD.
package main

import (
	"log"
	"net/http"
	"net/http/cgi"
	"os"
	"time"
)

func main() {
	root, err := os.Getwd()
	if err != nil {
		log.Fatal(err)
	}
	git := &cgi.Handler{
		Path: "/usr/bin/git", Args: []string{"http-backend"}, Dir: root,
		// Git takes a push only from a named user.
		Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=anyone"},
	}
	http.Handle("/", git)
	http.Handle("/maven/", http.FileServer(http.Dir(root)))
	http.HandleFunc("/private/", func(w http.ResponseWriter, r *http.Request) {
		if _, password, given := r.BasicAuth(); !given || password != os.Getenv("PASSWORD") {
			w.Header().Set("WWW-Authenticate", `Basic realm="forge"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		git.ServeHTTP(w, r)
	})
	server := &http.Server{Addr: ":8443", ReadHeaderTimeout: time.Minute}
	log.Fatal(server.ListenAndServeTLS("/tls/tls.crt", "/tls/tls.key"))
}
