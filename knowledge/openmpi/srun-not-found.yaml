title: mpirun sees a Slurm job but cannot use Slurm
match:
  - The SLURM process starter for OpenMPI was unable to locate
  - usable "srun" command in its path
  - SLURM resource allocator expects to find the following environment
  - "ORTE_ERROR_LOG: Not found in file {path...} plm_slurm_module.c"
  - "SLURM process starter for Open MPI didn't find any hosts"
  - "plm:slurm:start_proc: exec failed"
cause: "`SLURM_*` variables tell mpirun to launch through Slurm, but `srun` or part of the job's environment is missing. This is usual when mpirun runs inside a container, or after an ssh into a job."
changes:
  - by: user
    do: Launch from outside the container, as in `srun --mpi=pmix apptainer exec image.sif ./app`, or from the batch script itself.
    basis: suggested
  - by: user
    when: the job uses one node, with Open MPI 4 or older
    do: Make mpirun ignore Slurm, and give `-np` yourself.
    file: job script
    set: "export OMPI_MCA_plm=^slurm\nexport OMPI_MCA_ras=^slurm"
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/slurm/help-plm-slurm.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/slurm/help-ras-slurm.txt
examples: "The SLURM process starter for OpenMPI was unable to locate a\nusable \"srun\" command in its path."
