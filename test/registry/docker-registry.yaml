version: 0.1
log: {level: warn}
storage:
  filesystem: {rootdirectory: /var/lib/registry}
http:
  addr: 127.0.0.1:5001
  host: https://image-registry.openshift-image-registry.svc:5000
  tls: {certificate: registry.crt, key: registry.key}
auth:
  token:
    realm: https://image-registry.openshift-image-registry.svc:5000/openshift/token
    service: image-registry
    issuer: image-registry
    rootcertbundle: token-service.crt
