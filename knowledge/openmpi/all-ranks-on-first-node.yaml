title: Open MPI ignores the scheduler's node list
symptoms:
  - all Open MPI ranks run on the first node of my PBS job while the other allocated nodes stay idle
  - mpirun puts every process on one host although Torque or Grid Engine gave me several nodes
  - Open MPI does not see the nodes that PBS, SGE or LSF allocated
  - Open MPI only spreads over nodes if I pass PBS_NODEFILE as hostfile
  - self-built Open MPI without tm support stays on the mother superior
cause: This Open MPI was built without support for the scheduler, as most distribution and conda builds are for PBS and LSF, so it sees only the local host.
steps:
  - do: Look for your scheduler (`tm`, `gridengine`, `lsf`, `slurm`). With version 5, use `prte_info`.
    run: ompi_info | grep -E 'MCA (ras|plm)'
changes:
  - by: user
    do: Use the site's Open MPI module, or pass `--hostfile $PBS_NODEFILE`, which needs ssh between nodes.
    basis: suggested
  - by: admin
    do: Rebuild with `--with-tm`, `--with-sge` or `--with-lsf`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/tm.rst
