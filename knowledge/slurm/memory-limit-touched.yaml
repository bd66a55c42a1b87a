title: The job touched its memory limit at some point
weight: warning
match:
  - Exceeded step memory limit at some point
  - Exceeded job memory limit at some point
  - may have been partially swapped out to disk
cause: Older Slurm prints this whenever the job's cgroup reached its limit, which file cache alone can cause. It matters only if a process was also killed.
steps:
  - do: COMPLETED with whole results means no harm. A "Killed" line, or `MaxRSS` near `ReqMem`, means that it really ran out.
    run: sacct -j {job} -o jobid,state,exitcode,reqmem,maxrss
changes:
  - by: user
    when: the job failed
    file: job script
    set: "#SBATCH --mem={size}"
    values: {size: more than before}
    basis: suggested
sources: https://github.com/galaxyproject/galaxy/issues/2359
examples: "slurmstepd: error: Exceeded step memory limit at some point."
