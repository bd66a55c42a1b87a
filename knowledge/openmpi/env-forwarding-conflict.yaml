title: mpirun -x conflicts with mca_base_env_list
match:
  - You have attempted to pass environment variables to Open MPI
  - You have attempted to pass environment variables to PRTE
  - Open MPI does not support mixing these two methods
cause: Variables can be forwarded with `-x` or with `mca_base_env_list`, not both. A module or site file may set the list without your knowing.
changes:
  - by: user
    do: Drop the `-x` options and add the names to the list, keeping what it already holds.
    file: job script
    remove: -x {name}
    set: export OMPI_MCA_mca_base_env_list="PATH;{name}"
    values: {name: "a variable that you passed with -x; put ; between several"}
    basis: reproduced
    tested_on: Open MPI 4.1
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
examples: "ERROR: You have attempted to pass environment variables to Open MPI\nwith both the \"-x\" method and by setting the MCA parameter"
