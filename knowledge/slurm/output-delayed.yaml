title: The job's output appears late or only at the end
symptoms:
  - slurm output file stays empty while the job is running
  - python print output shows up only after the sbatch job finishes
  - slurm log file is not updated in real time
  - tail on the slurm out file shows nothing for hours
  - sbatch output arrives in big chunks long after it was printed
  - progress messages are missing from the log when slurm kills the job
  - python job has run for hours and the slurm out file is still empty
  - script prints every epoch locally but nothing appears under sbatch
  - no logging in the slurm output until the job is cancelled or done
cause: Programs buffer what they write to a file or pipe, and lose the buffer if they are killed.
changes:
  - by: user
    do: Turn buffering off. For other languages use `srun --unbuffered` or `stdbuf -oL`.
    file: job script
    set: export PYTHONUNBUFFERED=1
    basis: suggested
sources: https://slurm.schedmd.com/srun.html
