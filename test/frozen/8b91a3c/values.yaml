pipelines:
  features: {apiFields: alpha}
chains:
  signingSecret: {generate: true}
pruner:
  schedule: {keep: 500}
