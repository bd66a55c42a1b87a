title: An MPI program run without mpirun could not start its helper daemon
weight: broad
match:
  - Unable to start a daemon on the local node
  - A system-required executable either could not be found
  - The singleton application was not able to find
  - "ORTE_ERROR_LOG: {error...} ess_singleton_module.c"
cause: Run by itself (which includes `from mpi4py import MPI`), an Open MPI program starts `orted`. That is missing from the `PATH`, belongs to another installation, or died for a reason printed above, such as no ssh client or no writable `/tmp`.
steps:
  - do: The daemon must exist and come from the same prefix as the library. This also shows its own error.
    run: command -v orted; ldd {program} | grep libmpi; mpirun -np 1 hostname
changes:
  - by: user
    do: Load the matching module or install the runtime package (`openmpi-bin`), then start the program with `mpirun -np 1`.
    basis: suggested
  - by: user
    when: the program never spawns processes
    do: Skip the daemon (Open MPI 4 and older).
    file: job script
    set: export OMPI_MCA_ess_singleton_isolated=1
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ess/base/help-ess-base.txt
  - https://github.com/JohannesBuchner/PyMultiNest/issues/158
examples: "[cn04:911] [[INVALID],INVALID] ORTE_ERROR_LOG: Unable to start a daemon on the local node in file ess_singleton_module.c at line 716"
