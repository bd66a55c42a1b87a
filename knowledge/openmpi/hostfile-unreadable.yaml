title: mpirun cannot open the hostfile
match:
  - was unable to open the hostfile
  - No nodes were found in the PBS_NODEFILE
  - is not able to read the $PE_HOSTFILE
  - The PBS_NODEFILE environmental variable was not found
  - More than one hostfile was passed for a single application
  - File open failure in file {path...} ras_tm_module.c
  - A request was made to add hosts from a hostfile
  - "The hostfile given is not a regular file"
cause: The hostfile is missing, empty or given twice. An unset `$PBS_NODEFILE` or `$PE_HOSTFILE`, outside a job or under another scheduler, makes mpirun take the next word as the file name. Under PBS, mpirun also opens the job's node file by itself, which a container or a second node may not see.
steps:
  - do: In the job script, print the variable or list the file just before mpirun. Relative paths start from the job's working directory.
changes:
  - by: user
    do: Inside a batch job, leave `--hostfile` out. Otherwise give one readable file by its absolute path.
    file: job script
    remove: --hostfile {hostfile}
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/hostfile/help-hostfile.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/tm/help-ras-tm.txt
examples: "Open RTE was unable to open the hostfile:\n    hosts.txt"
