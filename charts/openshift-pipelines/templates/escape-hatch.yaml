{{- /*
What must follow every other object: the agent's list of them, the alerts, the dashboard,
extraObjects, and the check of overrides.
Helm renders the templates in folders first, so this is the only one outside a folder.
*/}}
{{- include "osp.render" (list $ "agent" "osp.agent.inventory") }}
{{- include "osp.render" (list $ "openshift" "osp.openshift.alerts") }}
{{- include "osp.render" (list $ "openshift" "osp.openshift.dashboard") }}
{{- $apiVersions := dict
  "ConfigMap" "v1" "Secret" "v1" "Service" "v1" "ServiceAccount" "v1" "PersistentVolumeClaim" "v1"
  "Deployment" "apps/v1" "StatefulSet" "apps/v1" "Job" "batch/v1" "CronJob" "batch/v1"
  "HorizontalPodAutoscaler" "autoscaling/v2" "PodDisruptionBudget" "policy/v1" "NetworkPolicy" "networking.k8s.io/v1"
  "Role" "rbac.authorization.k8s.io/v1" "RoleBinding" "rbac.authorization.k8s.io/v1"
  "ClusterRole" "rbac.authorization.k8s.io/v1" "ClusterRoleBinding" "rbac.authorization.k8s.io/v1" }}
{{- range $key, $given := $.osp.values.extraObjects }}
  {{- $object := dict "apiVersion" (get $apiVersions (dir $key)) "kind" (dir $key) "metadata" (dict "name" (base $key)) }}
  {{- /* Deleting an object of these kinds would lose data that the values cannot recreate. */}}
  {{- if has $object.kind (list "Secret" "PersistentVolumeClaim" "PersistentVolume" "Namespace" "CustomResourceDefinition") }}
    {{- $_ := set $object.metadata "annotations" (include "osp.keep" $ | fromJson) }}
  {{- end }}
  {{- include "osp.patch" (list $object $given) }}
  {{- if not $object.apiVersion }}
    {{- fail (printf "extraObjects.%s: the chart does not know this kind. Add its apiVersion." $key) }}
  {{- end }}
  {{- if ne $key (printf "%v/%v" $object.kind (dig "metadata" "name" "" $object)) }}
    {{- fail (printf "extraObjects.%s: its kind or metadata.name contradicts this key. Remove them: the key gives both." $key) }}
  {{- end }}
  {{- include "osp.object" (list $ "" $object) }}
{{- end }}

{{- range $key, $override := $.osp.values.overrides }}
  {{- if and (kindIs "map" $override) (not $override) (regexMatch "^(Cluster)?Role(Binding)?/" $key) }}
    {{- fail (printf "overrides.%s: it is empty, so the permissions stay as they are. A client-side apply drops null: under Argo CD, give the values as text, in helm.values. Otherwise remove the entry." $key) }}
  {{- end }}
  {{- $ofCatalog := and $.osp.values.catalog.enabled (regexMatch $.osp.catalogObjects $key) }}
  {{- if not (or (hasKey $.osp.rendered $key) $ofCatalog) }}
    {{- fail (printf "overrides.%s: the chart renders no such object with these values. Correct the name, switch its component on, or add the object under extraObjects." $key) }}
  {{- end }}
{{- end }}
