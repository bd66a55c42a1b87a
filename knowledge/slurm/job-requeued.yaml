title: The job was stopped and put back in the queue
weight: broad
match: DUE TO JOB REQUEUE
symptoms:
  - my slurm job restarted from the beginning by itself and overwrote its output
  - slurm job goes from running back to pending with the same job id
  - slurm ran the same job twice without my resubmitting it
  - elapsed time in squeue reset to zero and the job started over
  - sbatch job keeps getting requeued in a loop
cause: "`scontrol requeue` (from an administrator, or from a library such as submitit or Lightning), preemption or a node fault requeued it. The script starts again from its first line."
steps:
  - do: See how each attempt ended.
    run: sacct -D -X -j {job} -o jobid,state,start,end,nodelist
changes:
  - by: user
    do: Resume from checkpoints and keep earlier output, or forbid restarts with `--no-requeue`.
    file: job script
    set: "#SBATCH --open-mode=append"
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - https://slurm.schedmd.com/sbatch.html
examples: "slurmstepd: error: *** JOB 5125 ON cn04 CANCELLED AT 2025-03-01T04:00:12 DUE TO JOB REQUEUE ***"
