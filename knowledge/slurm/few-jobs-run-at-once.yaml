title: Only a few of your jobs run at a time
symptoms:
  - slurm runs only a few of my jobs at once, the rest pend
  - my job array tasks run one at a time, not in parallel
  - never more than a fixed number of my slurm jobs running concurrently
  - submitted hundreds with sbatch but just a handful start
  - slurm array is throttled although the cluster has free cpus
  - only ten array tasks run simultaneously though the slurm partition is free
  - only twenty tasks of my big array run together though sinfo shows free nodes
  - snakemake or nextflow allows many jobs but squeue never has more than ten running
cause: "Likeliest first: a per-user or account limit; a `%N` throttle on `--array`; each job taking a whole node's memory or GPUs; `--dependency=singleton`; or other users' higher priority."
steps:
  - do: Count the reasons. `QOS...` and `Assoc...` are limits, `JobArrayTaskLimit` is the throttle, and `Resources` beside idle CPUs usually means memory.
    run: squeue -u $USER -t PD -h -o %r | sort | uniq -c
  - do: See the limits.
    run: sacctmgr show qos format=name,maxjobspu,maxtrespu%40,grptres%40
changes:
  - by: user
    when: it is the array throttle
    apply: scontrol update JobId={job} ArrayTaskThrottle={count}
    do: Raise it.
    basis: suggested
  - by: user
    when: it is memory, or a CPU or memory limit
    do: Set `--mem` and `--cpus-per-task` to what one task needs. Under a job-count limit, do several inputs in each job.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
  - https://slurm.schedmd.com/job_reason_codes.html
