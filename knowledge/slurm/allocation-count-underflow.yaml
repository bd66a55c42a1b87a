title: The controller's count of allocated resources has drifted
weight: warning
match:
  - GRES count underflow
  - memory is under-allocated
  - comp_job_cnt underflow
  - run_job_cnt underflow
cause: A finishing job returned more than the controller had recorded, usually after a node's definition changed under running jobs, or through a Slurm bug. Resources may look busy when they are free.
steps:
  - do: Compare `AllocTRES` with the jobs that really run there.
    run: scontrol show node {node}; squeue -w {node}
changes:
  - by: admin
    do: Restart the controller, which recounts from the running jobs. If it returns, update to the latest maintenance release.
    apply: systemctl restart slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/stepmgr/gres_stepmgr.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/select/cons_tres/job_resources.c
examples:
  - "error: gres/gpu: job 812 dealloc node gpu01 GRES count underflow (0 < 1)"
