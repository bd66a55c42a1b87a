title: The job's signal handler does not run before the time limit
symptoms:
  - my trap never fires before slurm kills the job
  - sbatch --signal USR1 is not delivered to my script
  - no checkpoint is saved when the slurm job times out
  - python never receives SIGTERM on scancel or preemption
  - automatic requeue at walltime does not trigger under slurm
  - cleanup at the end of the sbatch script is skipped on timeout
cause: "`--signal` goes to `srun` steps, not to the batch shell; with `B:` it goes to that shell alone. Bash also puts off a trap until its foreground command ends."
changes:
  - by: user
    when: the program handles the signal
    do: Start it with `srun`, and use `exec` in any wrapper script.
    file: job script
    set: "#SBATCH --signal=USR1@300"
    basis: upstream
  - by: user
    when: the script has the trap
    do: Signal the shell, and run the program in the background with `&` followed by `wait`.
    file: job script
    set: "#SBATCH --signal=B:USR1@300"
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
