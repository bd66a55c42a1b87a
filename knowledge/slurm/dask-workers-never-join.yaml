title: Dask's Slurm jobs start but no workers join
symptoms:
  - dask SLURMCluster jobs run but the client shows no workers
  - dask-jobqueue workers die after 60 seconds and the computation hangs
  - dask workers start in slurm but never connect to the scheduler
  - SLURMCluster scale submits jobs yet the dashboard has zero workers
  - dask wait_for_workers blocks forever while squeue shows them running
cause: Workers must connect back to the scheduler, and give up after `death_timeout`. The scheduler usually advertises an address that compute nodes cannot reach.
steps:
  - do: Print `cluster.job_script()` and read a worker's log. From a compute node, test the address in it.
    run: srun nc -zv {host} {port}
changes:
  - by: user
    do: Name the cluster's internal network, as in `SLURMCluster(interface="ib0")`. If the login node calls it differently, use `scheduler_options`.
    basis: suggested
sources: https://github.com/dask/dask-jobqueue/blob/main/docs/source/debug.rst
