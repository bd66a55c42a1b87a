title: srun starts several copies of a serial program
symptoms:
  - srun runs my python script several times and every output line is duplicated
  - slurm job executes the same command once per task instead of once
  - srun starts identical copies of my serial program
  - everything is printed n times when I set ntasks in slurm
  - duplicate processes under srun overwrite each other's results
  - srun mpirun launches far too many processes
  - srun Rscript runs many times and each line repeats in the log
cause: srun starts one copy for each task, and `--ntasks` or `--nodes` asked for several. Only programs written for it, such as MPI ones, divide the work among copies.
changes:
  - by: user
    do: Use one task with several CPUs, or a job array for many inputs.
    file: job script
    set: |
      #SBATCH --ntasks=1
      #SBATCH --cpus-per-task={threads}
    basis: suggested
sources: https://github.com/huggingface/datatrove/pull/296
