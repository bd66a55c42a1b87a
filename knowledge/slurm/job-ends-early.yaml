title: The job ends at once as COMPLETED, with its work undone
symptoms:
  - slurm job completes in seconds and kills my background processes
  - sbatch job shows COMPLETED although the program failed or never finished
  - sbatch job finishes immediately with exit code 0 and no results
  - slurm reports success even though my script crashed
  - server started with nohup dies as soon as the sbatch script ends
  - slurm job exits before the commands I backgrounded are done
  - sacct says COMPLETED 0:0 although the tool crashed halfway
  - failed command in my sbatch script does not fail the job
  - sbatch job is COMPLETED in a second though its commands should take hours
  - "sacct says COMPLETED and not FAILED although my program raised an exception"
cause: A job ends when its script does, and takes the status of the last command. Background processes are killed then, and earlier failures go unnoticed.
changes:
  - by: user
    do: End the script with `wait` if it uses `&` or `nohup`, and put `set -eo pipefail` below the `#SBATCH` lines.
    basis: suggested
sources: https://slurm.schedmd.com/faq.html
