title: The launcher belongs to a different MPI, so every process is rank 0 of 1
weight: broad
match:
  - suspicious MPI execution environment
  - You may be using `mpiexec` or `mpirun` from a different MPI
  - "rank 0 of 1 {text...} rank 0 of 1"
  - "rank 0 out of 1 processors {text...} rank 0 out of 1 processors"
  - phrase: "Not running from mpirun?"
    with_any: [mpiexec, MPI]
  - "attempt to run parallel on 1 processor"
  - "process 0 of 1 {text...} process 0 of 1"
symptoms:
  - every MPI process thinks it is rank 0 and the world size is 1
  - mpirun runs several independent copies of my program, and prints the header over and over with number of MPI processes = 1
  - mpi4py Get_size returns 1 and Get_rank is always 0 under mpiexec
  - under mpirun every output line is printed once for each process and the log says that it runs on 1 core
  - every line of output is printed once per process under mpirun
  - program reports running on 1 core although mpirun started many
  - MPI_Comm_size returns 1 with srun, each task runs the whole problem
  - mpirun runs the same serial calculation N times and they overwrite the output
  - all ranks are rank 0 since I installed MPI from conda
  - VASP, LAMMPS or GROMACS says 1 MPI task and duplicates its log
  - hello world prints 0 of 1 several times under mpiexec
  - each process believes it is the master and the only one
  - mpirun -np 4 repeats the same output four times instead of splitting the work
  - pip installed mpi4py reports size 1 in all processes with the MPI module
  - MPI processes do not communicate and each does the entire job
  - parallel version announces running on 1 processors several times over
  - mpiexec python gives several progress bars that all do the same work
  - MultiNest, emcee or Cobaya runs identical duplicate samplers under mpirun
cause: Each process found no launcher that it understands and started alone. `mpirun` comes from a different MPI than the program's library (often conda's or the system's), srun lacks the right `--mpi` type, or the program was built without MPI.
steps:
  - do: The launcher and the library must come from the same MPI installation. For Python, print `MPI.Get_library_version()`.
    run: which mpirun; mpirun --version; ldd {program} | grep -i mpi
changes:
  - by: user
    do: Load the module that the program was built with, and use its mpirun, or rebuild. Discard what the wrong run wrote.
    basis: reported
  - by: user
    when: you launch with srun
    do: Name the interface that your MPI speaks, as `srun --mpi` does.
    file: job script
    set: export SLURM_MPI_TYPE={plugin}
    values: {plugin: "pmix for Open MPI, pmi2 for MPICH and Intel MPI"}
    basis: reproduced
    tested_on: MPICH 4.0
  - by: user
    when: ldd shows no MPI, or Python cannot import mpi4py
    do: The program is serial. Use its MPI build (such as `gmx_mpi`), or install mpi4py against the loaded MPI.
    basis: suggested
sources:
  - https://github.com/mpi4py/mpi4py/blob/master/src/mpi4py/MPI.src/atimport.pxi
  - https://github.com/open-mpi/ompi/issues/13523
  - https://github.com/pmodels/mpich/issues/463
  - https://github.com/OpenFOAM/OpenFOAM-dev/blob/master/src/Pstream/mpi/UPstream.C
examples:
  - "Hello from rank 0 of 1\nHello from rank 0 of 1\nHello from rank 0 of 1"
  - "bool IPstream::init(int& argc, char**& argv) : attempt to run parallel on 1 processor"
