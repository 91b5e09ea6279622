# The registry listens in the node's network. This pod shares that, so its Service and a port-forward lead there.
apiVersion: v1
kind: Pod
metadata:
  name: image-registry
  namespace: openshift-image-registry
  labels: {docker-registry: default}
spec:
  hostNetwork: true
  terminationGracePeriodSeconds: 0
  containers:
    - {name: registry, image: "%s"}
