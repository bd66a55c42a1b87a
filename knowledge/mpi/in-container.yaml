title: MPI in a container hangs, runs as single ranks or is slow across nodes
symptoms:
  - MPI in my singularity container works on one node but not across nodes
  - apptainer MPI job hangs with mpirun from the host
  - every container instance reports rank 0 under srun or mpirun
  - containerised MPI is much slower than the native build
  - MPI inside the container does not use InfiniBand
cause: The launcher on the host and the MPI in the image must be compatible and speak the same PMI. The image also needs the fabric's libraries, or it falls back to TCP.
steps:
  - do: Compare the two. They should be of one family and close in version.
    run: mpirun --version; apptainer exec {image} mpirun --version
changes:
  - by: user
    do: Put the launcher outside, as in `mpirun apptainer exec image.sif program`, or use `srun --mpi=pmix` or `--mpi=pmi2` to suit the image's MPI. Leave out `--cleanenv` and `--containall`, which hide the launcher's variables.
    basis: suggested
  - by: user
    do: Rebuild the image with the host's MPI version and its UCX or libfabric and rdma-core, or bind the host's MPI into it.
    basis: upstream
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/mpi.rst
