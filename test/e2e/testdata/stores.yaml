# A PostgreSQL with TLS and an S3 server, as a company would have outside the product.
apiVersion: v1
kind: Namespace
metadata: {name: stores, labels: {pod-security.kubernetes.io/enforce: privileged}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: stores, namespace: stores}}
---
apiVersion: v1
kind: Service
metadata: {name: database, namespace: stores, annotations: {service.beta.openshift.io/serving-cert-secret-name: database-tls}}
spec: {selector: {app: database}, ports: [{port: 5432}]}
---
apiVersion: v1
kind: Pod
metadata: {name: database, namespace: stores, labels: {app: database}}
spec:
  serviceAccountName: stores
  containers:
    - name: postgres
      image: POSTGRES_IMAGE
      command: [sh, -ec]
      args:
        - |
          (umask 077 && cat /tls/tls.key >/tmp/tls.key)
          sed 's|^exec postgres|& -c ssl=on -c ssl_cert_file=/tls/tls.crt -c ssl_key_file=/tmp/tls.key|' /usr/bin/run-postgresql >/tmp/run
          exec sh /tmp/run
      env:
        - {name: POSTGRESQL_USER, value: ci}
        - {name: POSTGRESQL_PASSWORD, value: external-word}
        - {name: POSTGRESQL_DATABASE, value: tekton-results}
      readinessProbe: {tcpSocket: {port: 5432}, periodSeconds: 2}
      volumeMounts: [{name: tls, mountPath: /tls}, {name: data, mountPath: /var/lib/pgsql/data}]
  volumes: [{name: tls, secret: {secretName: database-tls}}, {name: data, emptyDir: {}}]
---
{apiVersion: v1, kind: Service, metadata: {name: s3, namespace: stores}, spec: {selector: {app: s3}, ports: [{port: 9000}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: s3, namespace: stores, labels: {app: s3}}
spec:
  serviceAccountName: stores
  containers:
    - name: minio
      image: SHELL_IMAGE
      command: [sh, -ec, mkdir -p /tmp/data/logs && exec /minio server /tmp/data]
      env:
        - {name: MINIO_ROOT_USER, value: results}
        - {name: MINIO_ROOT_PASSWORD, value: bucket-word}
        - {name: MINIO_UPDATE, value: "off"}
      readinessProbe: {httpGet: {port: 9000, path: /minio/health/ready}, periodSeconds: 2}
      volumeMounts: [{name: minio, mountPath: /minio, readOnly: true}, {name: data, mountPath: /tmp}]
  volumes: [{name: minio, hostPath: {path: "MINIO_PATH"}}, {name: data, emptyDir: {}}]
---
apiVersion: v1
kind: Secret
metadata: {name: external-database, namespace: openshift-pipelines}
stringData: {POSTGRES_USER: ci, POSTGRES_PASSWORD: external-word}
---
apiVersion: v1
kind: Secret
metadata: {name: log-bucket, namespace: openshift-pipelines}
stringData:
  S3_BUCKET_NAME: logs
  S3_ENDPOINT: http://s3.stores.svc:9000
  S3_HOSTNAME_IMMUTABLE: "true"
  S3_REGION: us-east-1
  S3_ACCESS_KEY_ID: results
  S3_SECRET_ACCESS_KEY: bucket-word
