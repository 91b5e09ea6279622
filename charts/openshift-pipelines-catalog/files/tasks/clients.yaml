Task:
  openshift-client:
    description: Runs a bash script with oc, as the run's ServiceAccount or with a kubeconfig.
    labels: &labels {app.kubernetes.io/version: 0.3.0}
    annotations: &annotations {tekton.dev/tags: cli}
    params:
      - {name: SCRIPT, default: oc help, description: "A bash script, run with errexit, nounset and pipefail."}
      - {name: VERSION, default: latest, description: Has no effect. The catalog's image decides the version.}
      - {name: ARGS, type: array, default: [], description: "The script's arguments, for values that must not be code."}
    workspaces:
      - {name: manifest_dir, optional: true, description: Where the script starts.}
      - &kubeconfig {name: kubeconfig_dir, optional: true, description: A file named kubeconfig.}
    steps:
      - {name: oc, image: oc, script: openshift-client, nonRoot: true, args: ["$(params.ARGS[*])"]}

  tkn:
    description: Runs a shell script with tkn, Tekton's client.
    labels: *labels
    annotations: *annotations
    params:
      - {name: SCRIPT, default: tkn $@, description: A shell script. It stops at the first error.}
      - &arguments {name: ARGS, type: array, default: [--help], description: The script's arguments.}
    workspaces: [*kubeconfig]
    steps:
      - {name: tkn, image: tkn, script: tkn, nonRoot: true, args: ["$(params.ARGS[*])"]}

  opc:
    description: Runs a shell script with opc. Where the image has only tkn, that serves the commands that both have.
    labels: *labels
    annotations: *annotations
    params:
      - {name: SCRIPT, default: opc $@, description: A shell script. It stops at the first error.}
      - *arguments
    workspaces: [*kubeconfig]
    steps:
      - {name: opc, image: opc, script: tkn, nonRoot: true, args: ["$(params.ARGS[*])"]}

  kn:
    description: Runs kn, Knative's client.
    labels: *labels
    annotations: *annotations
    params:
      - {name: ARGS, type: array, default: [help], description: The arguments of kn.}
    steps:
      - &kn {name: kn, image: kn, nonRoot: true, command: [/ko-app/kn], args: ["$(params.ARGS[*])"]}

  kn-apply:
    description: Creates or updates a Knative service.
    labels: *labels
    annotations: *annotations
    params:
      - {name: SERVICE, description: The service's name.}
      - {name: IMAGE, description: The image that it runs.}
    steps:
      - {<<: *kn, args: [service, apply, $(params.SERVICE), --image, $(params.IMAGE)]}
