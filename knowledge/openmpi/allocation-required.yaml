title: mpirun found no scheduler allocation
match:
  - We were unable to find an allocation for this job
  - No slots were found in the Grid Engine Parallel Environment
cause: This installation only runs inside a parallel batch job, and the command was run on a login node or in a job with no parallel slots.
changes:
  - by: user
    do: Submit a job that requests tasks (`sbatch --ntasks=N`, or `qsub -pe NAME N` in Grid Engine) and run mpirun in it.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/base/help-ras-base.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/gridengine/help-ras-gridengine.txt
examples: "We were unable to find an allocation for this job as required\nby setting the \"allocation required\" flag."
