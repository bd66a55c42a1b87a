title: There is no compiler or build tool on the path
match:
  - "gfortran: command not found"
  - "make: gfortran: No such file or directory"
  - "g77: command not found"
  - "f77: command not found"
  - phrase: "gcc: command not found"
    with_any: [slurm, sbatch, qsub, cluster, hpc, compute node, login node, module load, conda]
  - phrase: "cmake: command not found"
    with_any: [slurm, sbatch, qsub, cluster, hpc, compute node, login node, module load, conda]
cause: Clusters provide compilers as modules, and compute nodes often have none of their own. Old makefiles may name `g77` or `f77`, which `gfortran` replaced.
steps:
  - do: See what the site offers.
    run: module avail gcc cmake
changes:
  - by: user
    do: Load the module and build again, naming the compiler if need be (`make FC=gfortran`). For a name with `conda` in it, activate that environment.
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/installing.md
  - https://github.com/ResearchIT/pronto-user-docs/blob/main/docs/getting_started.md
examples: "make: gfortran: Command not found"
