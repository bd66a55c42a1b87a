title: Intel MPI cannot read its tuning file
weight: broad
match:
  - Unable to read tuning file for {layer} level
  - "MPI startup(): Unable to load tuning settings"
  - was not loaded! Load default tuning file
cause: The tuning files are looked up under `I_MPI_ROOT`, which is unset or points at another release, or `I_MPI_TUNING_BIN` names a file that this node lacks.
steps:
  - do: Both must belong to the library that the program loads.
    run: env | grep -E '^I_MPI_(ROOT|TUNING)'; ldd {program} | grep libmpi
changes:
  - by: user
    do: Load that release's module or source its `vars.sh` in the job, and unset `I_MPI_TUNING_BIN`.
    basis: suggested
sources: https://github.com/intel/mpi/blob/master/scripts/aws_impi.sh
examples: "[0] MPI startup(): Unable to read tuning file for ch4 level"
