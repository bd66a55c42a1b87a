title: The job's private /tmp could not be set up or joined
match:
  - "container_p_join: open failed"
  - container_g_join failed
  - container_g_join({job})
  - Unable to initialize job_container plugin
  - Unable to restore job_container state
  - Unable to initialize namespace plugin
  - empty basepath detected
  - Initial base mount failed
  - Encountered an error while restoring job containers
  - container_g_create({job})
  - failed to clean job mount
cause: "`job_container/tmpfs` (later `namespace/tmpfs`) keeps a mount for each job under `BasePath`. That directory is missing, shared between nodes, or was cleaned or remounted; or `PrologFlags=Contain` is not set."
steps:
  - by: admin
    do: On the node, check that the path exists and is local.
    run: cat /etc/slurm/job_container.conf; findmnt -T {base_path}
changes:
  - by: user
    do: Resubmit with `--exclude` for that node and tell the administrators.
    basis: suggested
  - by: admin
    do: Use a node-local `BasePath` that nothing else cleans, with `AutoBasePath=true` in job_container.conf and `PrologFlags=Contain` in slurm.conf. Restart slurmd on the drained node.
    basis: suggested
sources:
  - https://github.com/ArjunaCluster/ArjunaUsers/issues/123
  - https://github.com/SchedMD/slurm/blob/slurm-24-05-1-1/src/plugins/job_container/tmpfs/job_container_tmpfs.c
examples:
  - "slurmstepd: error: container_p_join: open failed for /local/slurm/812/.ns: No such file or directory"
