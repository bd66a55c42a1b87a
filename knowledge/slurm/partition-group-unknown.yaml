title: A group in AllowGroups does not exist on the controller
match:
  - Could not find configured group {group}
symptoms:
  - a user in the allowed group still cannot submit to the slurm partition
  - slurm AllowGroups does not recognise a newly added group member
  - ldap users are denied the slurm partition although id shows the group
cause: The controller resolves `AllowGroups` itself and caches the members for ten minutes. The name is misspelt, or its directory client does not know the group.
steps:
  - do: On the controller, look the group up.
    run: getent group {group}
changes:
  - by: admin
    do: Correct the name or the directory client, then refresh the cache.
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/groups.c
examples:
  - "slurmctld: error: _get_group_members: Could not find configured group gpuusers"
