# These are not defaults, because the project variables of a proposed change would win over those.

# The checkout, and the values file in it.
osp_source: "{{ zuul.project.src_dir }}"
osp_values: values.yaml
# More flags for each command, such as --strict.
osp_flags: []
# The base job's fetch-output role publishes this folder.
osp_logs: "{{ ansible_facts.user_dir }}/zuul-output/logs"
