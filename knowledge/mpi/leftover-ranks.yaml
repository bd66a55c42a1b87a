title: MPI ranks keep running after the job or mpirun has ended
symptoms:
  - MPI processes keep running on the nodes after the job is cancelled
  - killing mpirun leaves orphan ranks at 100% CPU
  - ctrl-C does not stop the MPI processes on remote hosts
  - stray orted or hydra_pmi_proxy processes are left behind after jobs
  - after qdel or scancel the MPI ranks are still alive
  - zombie MPI processes remain after a crash
  - I cancelled the run but its mpi processes still eat CPU on the node
  - leftover ranks from an old MPI job are hogging cores
  - after a walltime kill, VASP processes remain on the sister nodes
cause: Ranks have their own process groups, so killing mpirun with SIGKILL leaves them behind. Ranks started over ssh are also outside the scheduler's control, and a cancelled job misses them.
steps:
  - do: On each node of the job, list what is left. End your own by their ids.
    run: ps -u $USER -o pid,ppid,etime,pcpu,cmd
changes:
  - by: user
    do: Stop mpirun with one Ctrl-C or SIGTERM and give it time to clean up. In jobs, launch with srun or an MPI built for the scheduler.
    basis: suggested
  - by: admin
    do: Build MPI with the scheduler's launcher (`--with-slurm`, `--with-tm`, `--with-sge`), and track jobs by cgroup. In Slurm, `pam_slurm_adopt` puts ssh sessions into the job.
    basis: suggested
  - by: user
    when: they outlive a rank that aborted
    do: Give srun `--kill-on-bad-exit=1`, or rebuild against a newer MPI.
    basis: suggested
sources:
  - https://github.com/Pyomo/mpi-sppy/issues/854
  - https://github.com/open-mpi/ompi/issues/7790
