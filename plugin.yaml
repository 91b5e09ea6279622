# One file serves Helm 3 and Helm 4, as long as it has no apiVersion or type.
name: osp
version: 1.24.0
usage: install, migrate and check OpenShift Pipelines
description: Install OpenShift Pipelines without its operator, move a cluster off the operator, and check each change.
platformCommand:
  - command: ${HELM_PLUGIN_DIR}/bin/helm-osp
  - os: windows
    command: ${HELM_PLUGIN_DIR}\bin\helm-osp.exe
platformHooks:
  install: &build
    - command: sh
      args: ["${HELM_PLUGIN_DIR}/plugin/install.sh"]
    - os: windows
      command: powershell
      args: [-NoProfile, -ExecutionPolicy, Bypass, -File, '${HELM_PLUGIN_DIR}\plugin\install.ps1']
  update: *build
