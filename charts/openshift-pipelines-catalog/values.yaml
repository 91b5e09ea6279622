# Generated from pkg/values by `make generate`. Do not edit.
# Give this chart the values file of the chart openshift-pipelines. Beside the settings below, it reads
# images.registry, overrides, and whether each component is enabled.

# The OpenShift Pipelines release to run. Empty follows the chart's appVersion.
version: ""

# Labels for every object.
commonLabels: {}

# Annotations for every object.
commonAnnotations: {}

# The Tasks, StepActions and templates of the second chart, openshift-pipelines-catalog.
catalog:
  # Install the catalog. Off, its chart renders nothing.
  enabled: true
  # The Tasks, such as git-clone and buildah.
  tasks: true
  # The StepActions git-clone, cache-fetch and cache-upload.
  stepActions: true
  # The Pipelines that the console's Import from Git offers. They need the Tasks.
  pipelineTemplates: true
  # Objects to leave out, as Kind/name. Argo CD cannot see that you have one of the same
  # name, and needs it listed here.
  exclude: []
  # Full references for the images of the steps. Unset, each is a public image.
  # images:
  #   # For git-clone and git-cli.
  #   git: ""
  #   # For buildah, buildah-ns and the s2i Tasks.
  #   buildah: ""
  #   # For skopeo-copy.
  #   skopeo: ""
  #   # For openshift-client. Unset, it is the cluster's own, from the internal registry.
  #   oc: ""
  #   # For tkn.
  #   tkn: ""
  #   # For opc. Unset, the image of tkn serves the commands that the two have in common.
  #   opc: ""
  #   # For kn and kn-apply.
  #   kn: ""
  #   # For maven.
  #   maven: ""
  #   # For cache-fetch and cache-upload.
  #   cache: ""
  # The user of the steps that need no root. `auto` leaves the choice to the namespace's SCC,
  # as restricted-v2 demands.
  runAsUser: 65532
