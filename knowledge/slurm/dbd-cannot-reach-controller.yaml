title: Changes made with sacctmgr do not reach the controller
match:
  - trying to register a cluster ({cluster}) with no remote port
  - Unable to open connection to registered cluster
  - but I am already talking to that cluster
symptoms:
  - new slurm users cannot submit until slurmctld is restarted
  - sacctmgr changes only take effect after restarting slurmctld
  - user added with sacctmgr is still rejected by sbatch
  - new QOS limits are not picked up by the slurm controller
  - sacctmgr show cluster has an empty or wrong ControlHost
  - raised a limit with sacctmgr but pending jobs still hit the old value
cause: slurmdbd pushes updates to the address that the controller registered. That address is unreachable or wrong, or the two daemons have different `SlurmUser` ids.
steps:
  - do: Check `ControlHost` and `ControlPort` as seen from the slurmdbd host.
    run: sacctmgr show cluster format=Cluster,ControlHost,ControlPort
changes:
  - by: admin
    do: Allow TCP 6817 from the slurmdbd host, use the same `SlurmUser` in both files, and restart slurmctld so that it registers again.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/proc_req.c
examples:
  - "slurmdbd: error: trying to register a cluster (hpc) with no remote port"
