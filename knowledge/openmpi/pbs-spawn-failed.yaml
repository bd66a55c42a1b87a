title: PBS or Torque would not start Open MPI's daemon on a node
match:
  - process starter failed to spawn a daemon
  - "plm:tm: failed to poll for a spawned daemon"
  - "plm:tm: failed to spawn daemon"
  - "pls:tm: failed to poll for a spawned proc"
cause: mpirun asks `pbs_mom` to start its daemons. The daemon's path is missing on a node, a MOM is unreachable, or Open MPI was built against another PBS version.
steps:
  - do: Inside the job, test the same interface without MPI. A failure is for the administrators, with the MOM log.
    run: pbsdsh hostname
changes:
  - by: user
    do: Call mpirun by its full path, from an installation that all nodes mount.
    basis: upstream
  - by: admin
    do: After a PBS upgrade, rebuild Open MPI with `--with-tm`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/tm/help-plm-tm.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/tm/plm_tm_module.c
examples: "[cn04:8812] plm:tm: failed to poll for a spawned daemon, return status = 17002"
