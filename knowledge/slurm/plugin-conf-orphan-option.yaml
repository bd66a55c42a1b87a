title: acct_gather.conf or mpi.conf sets options for a plugin that is not loaded
match:
  - Could not open/read/parse acct_gather.conf file
  - Could not open/read/parse mpi.conf file
  - you have defined options for plugins that are not loaded
cause: These files accept only the keys of plugins that are in use, so a key left over from another energy, profile or MPI plugin is a parse error.
changes:
  - by: admin
    do: Remove the key, or enable its plugin in slurm.conf (`AcctGatherEnergyType`, `AcctGatherProfileType`). For mpi.conf, check that `srun --mpi=list` shows pmix.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/interfaces/acct_gather.c
examples: "slurmd: fatal: Could not open/read/parse acct_gather.conf file /etc/slurm/acct_gather.conf."
