# A Git server, with a certificate of the service CA: a private authority. Its files are in /tmp/forge.
apiVersion: v1
kind: Service
metadata:
  name: forge
  namespace: NAMESPACE
  annotations: {service.beta.openshift.io/serving-cert-secret-name: forge-tls}
spec:
  selector: {app: forge}
  ports: [{name: https, port: 443, targetPort: 8443}, {name: ssh, port: 22, targetPort: 2222}]
---
apiVersion: v1
kind: Pod
metadata: {name: forge, namespace: NAMESPACE, labels: {app: forge}}
spec:
  serviceAccountName: pipeline # With its SCC the pod keeps the image's user, whom sshd knows.
  terminationGracePeriodSeconds: 0
  volumes: [{name: tls, secret: {secretName: forge-tls}}]
  containers:
    - name: forge
      image: helm-osp.test/git:test
      env: [{name: PASSWORD, value: "s3cret&word"}]
      volumeMounts: [{name: tls, mountPath: /tls}]
      readinessProbe: {tcpSocket: {port: 8443}, periodSeconds: 1}
      command:
        - sh
        - -ec
        - |
          mkdir /tmp/forge
          cd /tmp/forge
          for key in host user; do ssh-keygen -q -t ed25519 -N '' -f /tmp/$key; done
          /usr/bin/sshd -D -e -f /dev/null -p 2222 -h /tmp/host \
            -o AuthorizedKeysFile=/tmp/user.pub -o StrictModes=no -o PidFile=none -o PerSourcePenalties=no &
          exec forge
---
# OpenShift's own `edit` has these rules.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: edit-routes
  labels: {rbac.authorization.k8s.io/aggregate-to-edit: "true"}
rules:
  - {apiGroups: [route.openshift.io], resources: [routes], verbs: [get, list, watch, create, update, patch, delete]}
