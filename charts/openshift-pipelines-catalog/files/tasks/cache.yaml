StepAction:
  cache-fetch:
    description: Fills a folder from a cache in a registry or bucket. A miss does not fail.
    annotations: &annotations {tekton.dev/tags: cache}
    params:
      - &patterns {name: PATTERNS, type: array, description: "The files that make the hash, such as **/go.sum."}
      - {name: SOURCE, description: "An oci://, s3:// or gs:// address, in which {{hash}} stands for the hash."}
      - &path {name: CACHE_PATH, description: The folder that is cached.}
      - &folder {name: WORKING_DIR, description: The folder in which to look for PATTERNS.}
      - &insecure {name: INSECURE, default: "false", description: Reach the registry without verified TLS.}
      - &docker {name: DOCKER_CONFIG, default: "", description: A folder with a config.json or .dockerconfigjson.}
      - &google {name: GOOGLE_APPLICATION_CREDENTIALS, default: "", description: "The path of a key, for gs://."}
      - &awsConfig {name: AWS_CONFIG_FILE, default: "", description: "The path of a configuration, for s3://."}
      - &awsKeys {name: AWS_SHARED_CREDENTIALS_FILE, default: "", description: "The path of credentials, for s3://."}
      - &query {name: BLOB_QUERY_PARAMS, default: "", description: A query to add to a bucket's address.}
    results:
      - {name: fetched, description: "Whether there was a cache: true or false."}
    steps:
      - {image: cache, script: cache-fetch, args: ["$(params.PATTERNS[*])"]}

  cache-upload:
    description: Saves a folder as a cache in a registry or bucket.
    annotations: *annotations
    params:
      - *patterns
      - {name: TARGET, description: "An oci://, s3:// or gs:// address, in which {{hash}} stands for the hash."}
      - *path
      - *folder
      - *insecure
      - {name: FETCHED, default: "false", description: "The result of cache-fetch. If true, nothing is uploaded."}
      - {name: FORCE_CACHE_UPLOAD, default: "false", description: Upload even if FETCHED is true.}
      - *docker
      - *google
      - *awsConfig
      - *awsKeys
      - *query
    steps:
      - {image: cache, script: cache-upload, args: ["$(params.PATTERNS[*])"]}
