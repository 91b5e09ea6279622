# templates/helpers/_task.tpl describes the form of the files in this folder.
Task:
  git-clone:
    description: Checks out one revision of a Git repository into a workspace.
    labels: &labels {app.kubernetes.io/version: 0.4.1}
    annotations: &annotations
      tekton.dev/categories: Git
      tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
      tekton.dev/tags: git
    params:
      - &crt {name: CRT_FILENAME, default: ca-bundle.crt, description: The file in ssl-ca-directory that has the roots.}
      - &http {name: HTTP_PROXY, default: "", description: The proxy for http. Empty keeps the pod's.}
      - &https {name: HTTPS_PROXY, default: "", description: The proxy for https. Empty keeps the pod's.}
      - &noProxy {name: NO_PROXY, default: "", description: Hosts to reach without the proxy. Empty keeps the pod's.}
      - &subdirectory {name: SUBDIRECTORY, default: "", description: The folder in the workspace to check out into.}
      - &home {name: USER_HOME, default: /home/git, description: "The home folder, if it can be written."}
      - &delete {name: DELETE_EXISTING, default: "true", description: "Empty the folder first, or reuse its clone."}
      - &verbose {name: VERBOSE, default: "false", description: Log the git commands.}
      - &verify {name: SSL_VERIFY, default: "true", description: Verify the server's certificate.}
      - &url {name: URL, description: The repository's address.}
      - &revision {name: REVISION, default: main, description: "A branch, tag or commit. Empty is the remote's HEAD."}
      - &refspec {name: REFSPEC, default: "", description: "Refspecs to fetch first, separated by spaces."}
      - &submodules {name: SUBMODULES, default: "true", description: "Check out submodules, and theirs."}
      - &depth {name: DEPTH, default: "1", description: How many commits to fetch. 0 is all.}
      - &sparse
        name: SPARSE_CHECKOUT_DIRECTORIES
        default: ""
        description: Patterns of the paths to check out, separated by commas. Empty is all.
    workspaces:
      - &ssh {name: ssh-directory, optional: true, description: "What ~/.ssh holds: a key, known_hosts and config."}
      - &basicAuth {name: basic-auth, optional: true, description: The files .gitconfig and .git-credentials.}
      - &ca {name: ssl-ca-directory, optional: true, description: A CA bundle that replaces the trusted roots.}
      - {name: output, description: Receives the clone.}
    results: &results
      - {name: COMMIT, description: The full hash of the commit.}
      - {name: URL, description: "The repository's address, without credentials."}
      - {name: COMMITTER_DATE, description: "When it was committed, in seconds since 1970."}
      - {name: CHAINS-GIT_URL, description: "The address, for Tekton Chains."}
      - {name: CHAINS-GIT_COMMIT, description: "The hash, for Tekton Chains."}
    volumes: &volumes [{name: user-home, emptyDir: {}}]
    steps:
      - name: prepare-and-run
        image: git
        script: git-clone
        nonRoot: true
        volumeMounts: &mounts [{name: user-home, mountPath: /home/git}]

  git-cli:
    description: >-
      Runs a script of git commands with credentials. By default it first empties the workspace:
      set DELETE_EXISTING to false to work on a clone that is there.
    labels: *labels
    annotations: *annotations
    params:
      - *crt
      - *http
      - *https
      - *noProxy
      - {name: SUBDIRECTORY, default: "", description: The folder to empty. The script runs at the workspace's root.}
      - *home
      - {name: DELETE_EXISTING, default: "true", description: "Empty that folder first, with any clone in it."}
      - {name: VERBOSE, default: "false", description: "Log the folder, the user and git's version."}
      - {name: SSL_VERIFY, default: "true", description: Has no effect. Bind ssl-ca-directory for a private CA.}
      - {name: GIT_USER_NAME, default: "", description: The name on commits.}
      - {name: GIT_USER_EMAIL, default: "", description: The address on commits.}
      - {name: GIT_SCRIPT, default: "git help\n", description: A shell script. It stops at the first error.}
    workspaces:
      - *ssh
      - *basicAuth
      - *ca
      - {name: source, description: Where the script starts.}
      - {name: input, optional: true, description: More files for the script.}
    results:
      - {name: COMMIT, description: "HEAD of the folder where the script ends, or empty if that is no repository."}
    volumes: *volumes
    steps:
      - {name: prepare-and-run, image: git, script: git-cli, nonRoot: true, volumeMounts: *mounts}

StepAction:
  git-clone:
    description: Checks out one revision of a Git repository into a folder.
    labels: *labels
    annotations: *annotations
    params:
      - {name: OUTPUT_PATH, description: The folder that receives the clone.}
      - {name: SSH_DIRECTORY_PATH, default: no-path, description: "A folder with a key, known_hosts and config."}
      - {name: BASIC_AUTH_PATH, default: no-path, description: A folder with .gitconfig and .git-credentials.}
      - {name: SSL_CA_DIRECTORY_PATH, default: no-path, description: A folder with a CA bundle to trust alone.}
      - *crt
      - *http
      - *https
      - *noProxy
      - *subdirectory
      - *home
      - *delete
      - *verbose
      - *verify
      - *url
      - *revision
      - *refspec
      - *submodules
      - *depth
      - *sparse
    results: *results
    steps:
      - image: git
        script: git-clone
        nonRoot: true
        env:
          WORKSPACES_OUTPUT_PATH: $(params.OUTPUT_PATH)
          WORKSPACES_SSH_DIRECTORY_PATH: $(params.SSH_DIRECTORY_PATH)
          WORKSPACES_BASIC_AUTH_PATH: $(params.BASIC_AUTH_PATH)
          WORKSPACES_SSL_CA_DIRECTORY_PATH: $(params.SSL_CA_DIRECTORY_PATH)
