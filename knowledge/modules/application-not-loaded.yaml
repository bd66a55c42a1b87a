title: The program is not on your path until its module is loaded
weight: broad
match:
  - "bash: matlab: command not found"
  - "bash: R: command not found"
  - "gmx: command not found"
  - "bash: eb: command not found"
gives_way_to:
  - "loader/command-not-found-in-job"
  - "modules/*"
  - storage/io-error
  - storage/stale-handle
  - storage/endpoint-disconnected
cause: Clusters install most applications as modules, which each new shell and job has to load.
steps:
  - do: Search for the software. With Lmod, `module spider` also finds what `module avail` hides.
    run: module avail {name}
changes:
  - by: user
    do: Load the module. If the command is still missing, `module show` names its `bin` directory; MPI builds often add a suffix, as in `gmx_mpi`.
    apply: module load {name}
    basis: reported
sources:
  - https://github.com/NYUAD-CRC/crc-docs/blob/main/source/hpc/software/software_modules.rst
  - https://github.com/ucsf-wynton/wynton-website-hpc/blob/master/docs/hpc/support/index.md
  - https://github.com/gromacs/gromacs/blob/main/docs/user-guide/getting-started.rst
examples: "-bash: matlab: command not found"
