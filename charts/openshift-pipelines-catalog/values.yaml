# Generated from pkg/values by `make generate`. Do not edit.
# Give this chart the values file of the chart openshift-pipelines. Beside the settings below, it reads
# images.registry, overrides, and whether each component is enabled.

# The version of OpenShift Pipelines to run. If empty, the chart's appVersion is used.
version: ""

# Labels for every object.
commonLabels: {}

# Annotations for every object.
commonAnnotations: {}

# The Tasks, StepActions and templates of the second chart, openshift-pipelines-catalog.
catalog:
  # Install the catalog. If false, its chart renders nothing.
  enabled: true
  # The Tasks, such as git-clone and buildah.
  tasks: true
  # The StepActions git-clone, cache-fetch and cache-upload.
  stepActions: true
  # The Pipelines that the console's Import from Git offers. They need the Tasks.
  pipelineTemplates: true
  # Objects to leave out, as Kind/name. Under Argo CD, list here any object of your own that has the same name,
  # because the chart cannot detect it.
  exclude: []
  # Full image references for the steps. Each defaults to a public image.
  # images:
  #   # For git-clone and git-cli.
  #   git: ""
  #   # For buildah, buildah-ns and the s2i Tasks.
  #   buildah: ""
  #   # For skopeo-copy.
  #   skopeo: ""
  #   # For openshift-client. Defaults to the cluster's own `oc` image in the internal registry.
  #   oc: ""
  #   # For tkn.
  #   tkn: ""
  #   # For opc. Defaults to the image of tkn, which runs the commands that the two have in common.
  #   opc: ""
  #   # For kn and kn-apply.
  #   kn: ""
  #   # For maven.
  #   maven: ""
  #   # For cache-fetch and cache-upload.
  #   cache: ""
  # The user ID of the steps that do not need root. `auto` lets the namespace's SCC choose, which restricted-v2
  # requires.
  runAsUser: 65532
