Task:
  buildah: &buildah
    description: Builds an image from a Dockerfile with Buildah, and pushes it.
    labels: &labels {app.kubernetes.io/version: 0.8.0}
    annotations: &annotations {tekton.dev/categories: containers, tekton.dev/tags: containers}
    params:
      - &image {name: IMAGE, description: "The image to push, with its registry."}
      - {name: DOCKERFILE, default: ./Dockerfile, description: "Its path from the workspace's root, or from CONTEXT."}
      - {name: BUILD_ARGS, type: array, default: [""], description: "Build arguments, each as NAME=value."}
      - &context {name: CONTEXT, default: ., description: "The folder to build, relative to the workspace or absolute."}
      - &driver {name: STORAGE_DRIVER, default: vfs, description: Buildah's storage driver.}
      - &format {name: FORMAT, default: oci, description: "The image's format: oci or docker."}
      - &build {name: BUILD_EXTRA_ARGS, default: "", description: "Options for buildah build, quoted as in a shell."}
      - &push {name: PUSH_EXTRA_ARGS, default: "", description: "Options for buildah push, quoted as in a shell."}
      - &skip {name: SKIP_PUSH, default: "false", description: "Only build, and write no results."}
      - &verify {name: TLS_VERIFY, default: "true", description: "Verify certificates, in both pull and push."}
      - &verbose {name: VERBOSE, default: "false", description: Log more.}
      - &tags {name: ADDITIONAL_TAGS, default: "", description: "More tags in IMAGE's repository, separated by spaces."}
    workspaces:
      - &source {name: source, description: The files to build from.}
      - &dockerconfig
        name: dockerconfig
        optional: true
        description: A config.json or .dockerconfigjson, tried before the ServiceAccount's Secrets.
      - name: rhel-entitlement
        optional: true
        mountPath: /tmp/entitlement
        description: Subscription keys, which the build sees in /etc/pki/entitlement.
    results: &results
      - {name: IMAGE_URL, description: The image that was pushed.}
      - {name: IMAGE_DIGEST, description: Its digest.}
    volumes: &volumes [{name: storage, emptyDir: {}}]
    steps:
      - &step
        name: build
        image: buildah
        script: buildah
        args: ["$(params.BUILD_ARGS[*])"]
        env: {BUILDAH_ISOLATION: chroot}
        # Buildah maps root into a user namespace of its own, which takes this capability.
        securityContext: {capabilities: {add: [SETFCAP]}}
        volumeMounts: [{name: storage, mountPath: /var/lib/containers}]

  buildah-ns:
    <<: *buildah
    description: Builds and pushes an image as the Task buildah does, in a user namespace that CRI-O gives the pod.
    annotations: {<<: *annotations, io.kubernetes.cri-o.userns-mode: auto, io.openshift.builder: "true"}

  skopeo-copy:
    description: Copies images from one registry to another with Skopeo.
    labels: *labels
    annotations: *annotations
    params:
      - {name: SOURCE_IMAGE_URL, default: "", description: "The image to copy, with its transport, such as docker://."}
      - {name: DESTINATION_IMAGE_URL, default: "", description: "Where to copy it, with the transport."}
      - {name: SRC_TLS_VERIFY, default: "true", description: Verify the source's certificate.}
      - {name: DEST_TLS_VERIFY, default: "true", description: Verify the destination's certificate.}
      - *verbose
      - {name: ARGS, default: "", description: "More options of skopeo copy, separated by spaces."}
    workspaces:
      - name: images_url
        optional: true
        description: A url.txt with a source and a destination on each line, read unless both params are set.
      - *dockerconfig
    results:
      - {name: SOURCE_DIGEST, description: "The digest of each source, separated by spaces."}
      - {name: DESTINATION_DIGEST, description: "The digest of each copy, separated by spaces."}
    steps:
      - {name: skopeo-copy, image: skopeo, script: skopeo-copy}

  s2i-dotnet: &s2i
    description: Builds an image from .NET source on the ImageStream dotnet, and pushes it.
    labels: *labels
    annotations: *annotations
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/dotnet"}
    params:
      - *image
      - &version {name: VERSION, default: latest, description: The tag of the builder's ImageStream.}
      - &scripts
        name: IMAGE_SCRIPTS_URL
        default: image:///usr/libexec/s2i
        description: Where assemble and run are, if neither the source nor the builder's label says.
      - &variables {name: ENV_VARS, type: array, default: [], description: "The image's variables, each as NAME=value."}
      - *context
      - *driver
      - *format
      - *build
      - *push
      - *skip
      - *verify
      - *verbose
      - *tags
      - &builder {name: S2I_BUILDER_IMAGE, default: "", description: A builder image to use instead of the ImageStream.}
    workspaces: [*source, *dockerconfig]
    results: *results
    volumes: *volumes
    steps:
      - {<<: *step, name: s2i-generate, script: s2i-generate, args: ["$(params.ENV_VARS[*])"]}
      - {<<: *step, name: s2i-build, script: s2i-build, args: []}

  s2i-go:
    <<: *s2i
    description: Builds an image from Go source on the ImageStream golang, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/golang"}

  s2i-java:
    <<: *s2i
    description: Builds an image from Java source on the ImageStream java, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/java"}
    params: [*image, *version, {<<: *scripts, default: "image:///usr/local/s2i"}, *variables, *context, *driver,
      *format, *build, *push, *skip, *verify, *verbose, *tags, *builder]

  s2i-nodejs:
    <<: *s2i
    description: Builds an image from Node.js source on the ImageStream nodejs, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/nodejs"}

  s2i-perl:
    <<: *s2i
    description: Builds an image from Perl source on the ImageStream perl, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/perl"}

  s2i-php:
    <<: *s2i
    description: Builds an image from PHP source on the ImageStream php, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/php"}

  s2i-python:
    <<: *s2i
    description: Builds an image from Python source on the ImageStream python, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/python"}

  s2i-ruby:
    <<: *s2i
    description: Builds an image from Ruby source on the ImageStream ruby, and pushes it.
    env: {IMAGE_STREAM: "image-registry.openshift-image-registry.svc:5000/openshift/ruby"}
