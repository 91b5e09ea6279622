#!/bin/sh
# Without a kubeconfig, the clients act as the pod's ServiceAccount.
if [ -n "$WORKSPACES_KUBECONFIG_DIR_PATH" ] && [ -f "$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig" ]; then
  export KUBECONFIG="$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig"
fi
