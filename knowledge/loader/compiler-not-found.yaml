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
  - "command 'gcc' failed: No such file or directory"
  - "command 'g++' failed: No such file or directory"
  - "linux-gnu-cc: command not found"
  - "linux-gnu-cc: not found"
  - "linux-gnu-c++: command not found"
  - "linux-gnu-gfortran: command not found"
gives_way_to: mpich/wrapper-compiler-missing
cause: Clusters provide compilers as modules, and compute nodes often have none of their own. Old makefiles may name `g77` or `f77`, which `gfortran` replaced.
steps:
  - do: See what the site offers.
    run: module avail gcc cmake
changes:
  - by: user
    do: Load the module and build again, naming the compiler if need be (`make FC=gfortran`). For a name with `conda` in it, activate that environment.
    basis: suggested
  - by: user
    when: "the missing name holds `conda`"
    do: "Conda's R and Python call conda's own compilers. Activate the environment, and install `compilers` from conda-forge in it."
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/installing.md
  - https://github.com/ResearchIT/pronto-user-docs/blob/main/docs/getting_started.md
examples: "make: gfortran: Command not found"
