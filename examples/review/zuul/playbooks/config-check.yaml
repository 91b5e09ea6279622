- name: Check a proposed change
  hosts: all
  roles:
    - role: osp
      osp_commands:
        - [validate]
        # This ServiceAccount may not make the change, and does not need to.
        - [check, --pre, --skip=permissions]
        - [diff]
