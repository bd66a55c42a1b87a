title: MPI ranks pile up on one node while the others stay idle
symptoms:
  - all MPI processes run on one node although I requested several
  - mpirun only uses the first node and the others sit idle
  - MPI ranks are not distributed across the allocated nodes
  - every rank prints the same hostname in a multi-node job
  - mpiexec ignores my hostfile and starts everything on the local machine
  - ranks are spread unevenly, one node is overloaded
  - htop shows no ranks on the second node, the first is overloaded
  - all processes start on the job's master host despite slots on other hosts
cause: The launcher fills the first node before it uses the next, or never learned of the others. The MPI may lack support for your scheduler, the host file may be missing, or the job asked for nodes without tasks on each.
steps:
  - do: Inside the job, count where ranks land, and compare with `$SLURM_JOB_NODELIST` or `$PBS_NODEFILE`.
    run: mpirun hostname | sort | uniq -c
changes:
  - by: user
    do: Request tasks for each node (`--ntasks-per-node` in Slurm, `mpiprocs` in PBS Pro). Spread them with `--map-by ppr:N:node` for Open MPI, or `-ppn N` for MPICH and Intel MPI.
    basis: reported
  - by: user
    when: only one host ever appears
    do: Use the site's MPI module in place of a conda, container or bundled one, or pass the allocated nodes in a host file.
    basis: suggested
sources:
  - https://github.com/stackhpc/ansible-role-openhpc/issues/22
  - https://github.com/geopm/geopm/issues/614
