title: Hydra cannot talk to the PBS task manager
match:
  - failed with TM error
  - user specified host not in the PBS allocated list
  - No PBS nodefile found
  - error finding PBS node ID for host
cause: Hydra starts ranks through the node's pbs_mom. That fails outside the job's own environment, on hosts not given to the job, or when MPI was built against another PBS version.
steps:
  - do: Where mpiexec runs, check that you are inside the job and that your hosts are in its list.
    run: echo $PBS_JOBID; sort -u $PBS_NODEFILE
changes:
  - by: user
    do: Start the ranks with ssh instead.
    file: job script
    set: export HYDRA_LAUNCHER=ssh
    basis: suggested
  - by: admin
    do: Read the pbs_mom log for that job, and rebuild or upgrade the MPI against the installed PBS.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/tools/bootstrap/external/pbs_launch.c
  - https://github.com/NCAR/ParallelIO/issues/172
examples: "[mpiexec@cn04] HYDT_bscd_pbs_launch_procs (pbs_launch.c:122): tm_spawn() failed with TM error 17000"
