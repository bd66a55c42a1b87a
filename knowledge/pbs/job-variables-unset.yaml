title: A PBS_ variable is not set where the program runs
match:
  - "KeyError: 'PBS_NODEFILE'"
  - "KeyError: 'PBS_JOBID'"
  - "KeyError: 'PBS_O_WORKDIR'"
  - "KeyError: 'PBS_ARRAYID'"
  - "KeyError: 'PBS_ARRAY_INDEX'"
  - "PBS_NODEFILE: unbound variable"
  - "PBS_O_WORKDIR: unbound variable"
  - "PBS_ARRAYID: unbound variable"
  - "PBS_ARRAY_INDEX: unbound variable"
  - "PBS_NODEFILE: Undefined variable"
  - "PBS_O_WORKDIR: Undefined variable"
  - "PBS_NODEFILE: ambiguous redirect"
cause: PBS sets these only inside a job. The script was run directly, over ssh or under another scheduler. The array index exists only in array jobs, as `PBS_ARRAYID` in Torque and `PBS_ARRAY_INDEX` in PBS Pro.
steps:
  - do: At the failing place, list those that are set. None means that this is not a PBS job.
    run: env | grep ^PBS_ | cut -d= -f1
changes:
  - by: user
    do: Submit the script with `qsub`, or work inside `qsub -I`. Under Slurm use `SLURM_SUBMIT_DIR`, `SLURM_ARRAY_TASK_ID` and `scontrol show hostnames` instead.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
examples: "run.sh: line 4: PBS_O_WORKDIR: unbound variable"
