title: A step had to wait, and then started
weight: warning
match:
  - phrase: step creation temporarily disabled, retrying
    with_any: [Step created for]
  - phrase: step creation still disabled, retrying
    with_any: [Step created for]
cause: Another step still held the CPUs, memory or GPUs, or the controller was busy. The step did start, so this is not why a job failed. It matters only if the steps were meant to run side by side.
steps:
  - do: See whether each step began only when the one before it ended.
    run: sacct -j {job} -o jobid,start,end,alloccpus
changes:
  - by: user
    when: the steps should run at the same time
    do: Give each only its share of CPUs, memory and GPUs, and end the script with `wait`.
    apply: srun --exact -N1 -n1 -c {cpus} --mem-per-cpu={size} {program} &
    basis: upstream
  - by: user
    when: "the steps may share the same CPUs, as a monitor or shell does"
    do: "Start them with `srun --overlap` (from Slurm 20.11)."
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/srun.1
  - https://github.com/SchedMD/slurm/blob/master/src/srun/launch.c
examples: "srun: Job 6112 step creation temporarily disabled, retrying (Requested nodes are busy)\nsrun: Step created for StepId=6112.1"
