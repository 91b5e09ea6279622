# The rows of the console's dashboard, each with its graphs. NAMESPACE stands for the release's.
# `needs` names an object without which a graph would stay empty.
- title: Health
  graphs:
    - title: Pods that answer Prometheus
      expr: sum by (job) (up{namespace="NAMESPACE"})
      legend: "{{job}}"
    - title: Faults that the agent sees
      expr: max by (code) (osp_agent_problems{namespace="NAMESPACE"}) > 0
      legend: "{{code}}"
      needs: Deployment/openshift-pipelines-agent
- title: Runs
  graphs:
    - title: PipelineRuns under way
      expr: sum(tekton_pipelines_controller_running_pipelineruns{job="tekton-pipelines-controller"})
      legend: PipelineRuns
    - title: TaskRuns under way
      expr: sum(tekton_pipelines_controller_running_taskruns{job="tekton-pipelines-controller"})
      legend: TaskRuns
    - title: PipelineRuns that ended in the last hour
      expr: sum by (status) (increase(tekton_pipelines_controller_pipelinerun_total{job="tekton-pipelines-controller"}[1h]))
      legend: "{{status}}"
    - title: Work that waits in the controller
      expr: sum by (name) (kn_workqueue_depth{job="tekton-pipelines-controller"})
      legend: "{{name}}"
- title: Results
  graphs:
    - title: Free space of the database
      expr: max(kubelet_volume_stats_available_bytes{namespace="NAMESPACE",persistentvolumeclaim="postgredb-tekton-results-postgres-0"})
      legend: Free
      format: bytes
      needs: StatefulSet/tekton-results-postgres
