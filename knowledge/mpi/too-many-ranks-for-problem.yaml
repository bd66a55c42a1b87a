title: The problem is too small for this many ranks
match:
  - There is no domain decomposition for {ranks} ranks that is compatible
  - There is no domain decomposition for {ranks} nodes that is compatible
  - the domain size is too small for this many processors
  - Minimum decomposed computational patch size
  - Reduce the MPI rank count, or redistribute the tasks
  - some processors have no G-vectors
  - Some processors have no plane waves
cause: The program gives each rank a piece of its grid or box, and a piece has a minimum size. The job started more ranks than there are pieces.
steps:
  - do: See how many ranks were started. A launcher given no count starts one on every allocated core.
  - do: In GROMACS, a minimum cell size of several nm comes from a long bond or restraint. The log names the atoms; check the topology there.
changes:
  - by: user
    do: Use fewer ranks. If the program has OpenMP, give the spare cores to threads with `--cpus-per-task`.
    file: job script
    set: "#SBATCH --ntasks={fewer}"
    values: {fewer: try half of the present number}
    basis: upstream
sources:
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/domdec/domdec.cpp
  - https://github.com/wrf-model/WRF/blob/master/share/module_check_a_mundo.F
  - https://github.com/QEF/q-e/blob/develop/PW/src/n_plane_waves.f90
examples:
  - There is no domain decomposition for 96 ranks that is compatible with the given box and a minimum cell size of 1.2 nm
  - "--- ERROR: Reduce the MPI rank count, or redistribute the tasks."
  - Some processors have no plane waves! Wrong input
