Task:
  maven:
    description: Runs Maven goals, with Java 17.
    labels: {app.kubernetes.io/version: 0.4.1}
    annotations: {tekton.dev/categories: containers, tekton.dev/tags: containers}
    params:
      - {name: GOALS, type: array, default: [package], description: The goals and options for mvn.}
      - {name: MAVEN_MIRROR_URL, default: "", description: "A mirror of Maven Central, for generated settings."}
      - {name: JAVA_VERSION, default: "11", description: Has no effect. The catalog's image decides the version.}
      - {name: SUBDIRECTORY, default: ., description: The project's folder in the workspace.}
      - {name: ENV_VARS, type: array, default: [], description: "Variables for mvn, each as NAME=value."}
    workspaces:
      - {name: source, description: The project.}
      - {name: server_secret, optional: true, description: The username and password of the server serverid.}
      - {name: proxy_secret, optional: true, description: The username and password for the proxy.}
      - name: proxy_configmap
        optional: true
        description: The keys proxy_host, proxy_port, proxy_protocol and proxy_non_proxy_hosts. It needs proxy_secret.
      - {name: maven_settings, optional: true, description: A settings.xml to use instead of generated settings.}
    steps:
      - {name: maven-generate, image: maven, script: maven-generate, nonRoot: true}
      - name: maven-goals
        image: maven
        script: maven-goals
        nonRoot: true
        args: ["$(params.ENV_VARS[*])", --, "$(params.GOALS[*])"]
