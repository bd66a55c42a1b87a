title: pbs_mom could not set up the job's cgroups
match:
  - "Could not create all of the cgroups for this job"
  - "CgroupProcessingError"
  - "CgroupConfigError"
  - phrase: Failed to assign resources
    with_any: [pbs_cgroups, pbs_python, pbs_mom]
  - phrase: cgroups not initialized
    with_any: [pbs_mom, torque]
  - "Cgroups are not enabled on this node"
  - "Could not create cgroups for job"
  - "Could not create cpuset for job"
  - "Could not add process to cgroup. Job id"
symptoms:
  - PBS cgroups hook puts nodes offline and holds the jobs
cause: The node's cgroups do not match what PBS expects. Cgroups left by old jobs still hold cores or memory, the server offers more than the node has, or the node mounts only cgroup v2 while this PBS needs v1.
steps:
  - by: admin
    do: On the node, see the cgroup version; `cgroup2fs` is v2. On v1, look under /sys/fs/cgroup/cpuset for directories of finished jobs.
    run: stat -fc %T /sys/fs/cgroup
changes:
  - by: admin
    do: Take the node offline and reboot it once idle, which clears old cgroups. For v2, upgrade PBS or, where the OS still supports it, boot with `systemd.unified_cgroup_hierarchy=0`.
    apply: pbsnodes -o {node}
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/hooks/cgroups/pbs_cgroups.PY
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: 'pbs_python;Hook;pbs_python;Processing error in pbs_cgroups handling execjob_begin event for job 55.head1: CgroupProcessingError (''Failed to assign resources'',)'
