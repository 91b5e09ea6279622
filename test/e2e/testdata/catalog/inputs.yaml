# What the Tasks of TestCatalog find in their workspaces.
apiVersion: v1
kind: Secret
metadata: {name: basic-auth, namespace: NAMESPACE}
stringData:
  .gitconfig: |
    [credential]
    helper = store
  .git-credentials: |
    https://me:s3cret%26word@forge.NAMESPACE.svc
---
apiVersion: v1
kind: Secret
metadata:
  name: linked
  namespace: NAMESPACE
  annotations: {tekton.dev/git-0: "https://forge.NAMESPACE.svc"}
type: kubernetes.io/basic-auth
stringData: {username: me, password: "s3cret&word"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: linked, namespace: NAMESPACE}
secrets: [{name: linked}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: linked, namespace: NAMESPACE}
roleRef: {kind: ClusterRole, name: pipelines-scc-clusterrole}
subjects: [{kind: ServiceAccount, name: linked}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: source, namespace: NAMESPACE}
data:
  Dockerfile: |
    FROM image-registry.openshift-image-registry.svc:5000/openshift/httpd
    ARG TEXT
    RUN echo "<$TEXT>"
  pom.xml: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <parent><groupId>test</groupId><artifactId>parent</artifactId><version>1</version><relativePath/></parent>
      <artifactId>app</artifactId>
      <name>${greeting} ${env.WHO}</name>
    </project>
  parent.xml: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>test</groupId><artifactId>parent</artifactId><version>1</version><packaging>pom</packaging>
      <properties><greeting>Hello</greeting></properties>
    </project>
