# One small node: Pipelines, Triggers and Pipelines as Code, with no database and no autoscaler.
pipelines:
  controller:
    tuning:
      highAvailability: none
  webhook:
    workload:
      autoscaling:
        enabled: false
# These take effect only if the agent is added.
agent:
  workload:
    replicas: 1
    podDisruptionBudget:
      enabled: false
chains:
  enabled: false
results:
  enabled: false
# Without Results, finished runs are the only history. This pruner needs no agent.
pruner:
  mode: event
  event:
    historyLimit: 20
