title: mpirun cannot parse Slurm's description of the allocation
match:
  - the SLURM resource allocator uses the following environment variables
  - However, an error was encountered when trying to parse the following variable
cause: "`SLURM_NODELIST` or `SLURM_TASKS_PER_NODE` was changed by a script, or the node names use a range pattern that this Open MPI cannot expand."
steps:
  - do: Inside the job, see whether Slurm itself can expand the list.
    run: echo $SLURM_TASKS_PER_NODE; scontrol show hostnames "$SLURM_NODELIST"
changes:
  - by: user
    do: Do not set those variables yourself. If they are as Slurm left them, launch with `srun --mpi=pmix`, or use a newer Open MPI.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/slurm/help-ras-slurm.txt
examples: "While trying to determine what resources are available, the SLURM\nresource allocator uses the following environment variables:"
