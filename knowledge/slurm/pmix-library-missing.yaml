title: Slurm's pmix plugin cannot load the PMIx library
match:
  - can not load PMIx library
  - incorrect PMIx library version loaded
cause: The plugin opens `libpmix` at run time, from where it was at build time. On this host it is missing or of another major version.
steps:
  - do: Compare the plugin's version with the installed library, on login and compute nodes.
    run: srun --mpi=list; ldconfig -p | grep libpmix
changes:
  - by: admin
    do: Install the PMIx that Slurm was built against on every node, with its development package (`libpmix-dev` or `pmix-devel`), which provides `libpmix.so`.
    basis: suggested
  - by: user
    do: Meanwhile use `--mpi=pmi2` if your MPI supports it, or `--mpi=none` for other programs.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/mpi_pmix.c
  - https://github.com/pyiron/executorlib/pull/761
examples:
  - "srun: error: mpi/pmix_v4: init: (null) [0]: mpi_pmix.c:197: pmi/pmix: can not load PMIx library"
