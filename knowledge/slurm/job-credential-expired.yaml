title: The job's launch credential was too old or already revoked
match:
  - Job credential expired
  - Job credential revoked
  - Job credential replayed
symptoms:
  - slurm jobs fail to launch on nodes with a slow prolog
  - srun steps are refused on a node whose clock drifted
cause: A step's credential lasts 120 seconds. A slow prolog, a stalled node or a wrong clock outlasts it. "Revoked" means that the job had already been cancelled or requeued on that node.
steps:
  - do: Check whether the job had ended, and compare the node's clock with the controller's.
    run: sacct -j {job} -o JobID,State,Start,End; date -u
changes:
  - by: admin
    do: Synchronise the clocks and speed up the prolog. If launches are slow by nature, lengthen the lifetime.
    file: slurm.conf
    where: keep any other AuthInfo options
    set: AuthInfo=cred_expire=600
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "srun: error: Task launch for StepId=812.0 failed on node cn04: Job credential expired"
