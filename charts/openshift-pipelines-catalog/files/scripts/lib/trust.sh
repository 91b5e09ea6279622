#!/bin/sh

# cluster_roots prints the CA bundles that the agent injects into SSL_CERT_DIR, and the CA of the cluster's Services,
# which OpenShift puts beside the ServiceAccount's token.
cluster_roots() (
  IFS=:
  set -- "$SERVICE_CA_FILE"
  for folder in ${SSL_CERT_DIR:-}; do
    case $folder in
      /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
      /*) set -- "$@" "$folder"/* ;;
    esac
  done
  for file; do
    if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
  done
)

# make_ca_bundle sets $ca_bundle to a file of the system's roots and the cluster's. It fails if the cluster adds none.
make_ca_bundle() {
  ca_bundle=$(mktemp)
  cluster_roots >"$ca_bundle"
  [ -s "$ca_bundle" ] || return 1
  for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
    /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
    if [ -f "$file" ]; then
      cat "$file" >>"$ca_bundle"
      break
    fi
  done
}
