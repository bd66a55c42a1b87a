title: The MPI commands are not on the PATH
match:
  - "mpicc: command not found"
  - "mpicxx: command not found"
  - "mpic++: command not found"
  - "mpif90: command not found"
  - "mpif77: command not found"
  - "mpifort: command not found"
  - "mpirun: command not found"
  - "mpiexec: command not found"
  - "mpirun: not found"
  - "mpiexec: not found"
  - "mpicc: not found"
  - "mpicc: No such file or directory"
  - "mpicxx: No such file or directory"
  - "mpif90: No such file or directory"
  - "No such file or directory: 'mpirun'"
  - "No such file or directory: 'mpiexec'"
  - "command not found: mpirun"
  - "command not found: mpiexec"
  - "command not found: mpicc"
  - "mpifort: No such file or directory"
  - "mpif77: No such file or directory"
  - "mpiicc: command not found"
  - "mpiifort: command not found"
  - "mpiifx: command not found"
  - "mpiifort: No such file or directory"
  - "mpiexec.hydra: command not found"
  - "mpirun_rsh: command not found"
  - "mpicxx -show failed"
symptoms:
  - installed openmpi with yum but there is no mpirun or mpicc
  - mpirun is missing on the compute nodes but exists on the head node
cause: No MPI module is loaded in this shell or job. On Fedora and RHEL, even the packaged MPI lives outside the default path, and the compilers are in a separate package.
steps:
  - do: See what is on offer. A compiler module may have to be loaded first.
    run: module avail 2>&1 | grep -i mpi
changes:
  - by: user
    do: Run `module load` for an MPI, in the job script too. On Cray systems, compile with `cc`, `CC` and `ftn` and launch with `srun`.
    file: job script
    add: module load {mpi_module}
    values: {mpi_module: the MPI module that the program was built with}
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: admin
    do: Install `libopenmpi-dev` (Debian) or `openmpi-devel` (RHEL, followed by `module load mpi`).
    basis: reported
sources:
  - https://www.open-mpi.org/community/lists/users/2012/03/18868.php
  - https://github.com/mpi4py/mpi4py/blob/master/INSTALL.rst
  - https://github.com/horovod/horovod/blob/master/docs/troubleshooting.rst
examples:
  - "job.sh: line 9: mpirun: command not found"
  - "error: mpicxx -show failed, is mpicxx in $PATH?"
