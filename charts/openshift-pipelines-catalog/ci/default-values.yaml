# The whole catalog, from a values file that also configures the main chart.
catalog: {enabled: true}
pruner: {mode: event}
