title: The job ran out of memory and was killed
match:
  - Detected {count} oom_kill event
  - Detected {count} oom_kill events
  - oom-kill event(s) in
  - Some of the step tasks have been OOM Killed
  - killed by the cgroup out-of-memory handler
  - "srun: error: {node}: task {task}: Out Of Memory"
  - "srun: error: {node}: tasks {task}: Out Of Memory"
  - Exceeded job memory limit
  - phrase: exceeded memory limit
    with_any: [slurmstepd, slurmd, srun, StepId, being killed]
  - OUT_OF_MEMORY 0:125
  - OUT_OF_ME+ 0:125
  - JobState=OUT_OF_MEMORY
  - "State: OUT_OF_MEMORY (exit code"
  - "SLURM status is: 'OUT_OF_MEMORY'"
  - phrase: OUT_OF_ME+
    with_any: [sacct, JobID, ExitCode]
  - "Failed, Run time {time}, OUT_OF_MEMORY"
unless: [Exceeded job memory limit at some point]
symptoms:
  - slurm job state is OUT_OF_MEMORY
  - my slurm job gets oom killed although the node has plenty of free memory
  - slurm kills my job for memory although MaxRSS is below the request
  - sbatch job runs out of memory but works on the login node
  - slurm job is killed on large inputs, small ones pass
  - writing to /dev/shm or /tmp gets my slurm job oom killed
  - program just prints Killed hours into the slurm job
cause: Its processes used more host memory (RAM, not GPU memory) than the job asked Slurm for. The limit is the request, or a small default, whatever the node has free.
steps:
  - do: Compare `MaxRSS` with `ReqMem` (`seff` shows the same). Sampling can miss a sudden peak, and files in `/dev/shm` or a memory-backed `/tmp` count too.
    run: sacct -j {job} --units=G -o jobid,state,reqmem,maxrss,maxrssnode
changes:
  - by: user
    do: Ask for more memory, per node as here or with `--mem-per-cpu`. In a workflow tool, raise the failing step's memory.
    file: job script
    set: "#SBATCH --mem={size}"
    values: {size: "well above the old request, such as double"}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: it already has the node's whole memory, or use grows without end
    do: Run fewer ranks, workers or data loaders per node, use smaller batches or a large-memory partition, and look for a leak.
    basis: suggested
  - by: user
    when: "the program sizes itself by the node"
    do: "Tell it the job's share: Java's `-Xmx` a fifth below `--mem`, and worker counts from `SLURM_CPUS_PER_TASK`. `samtools sort -m` counts once for every thread."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/cgroup/task_cgroup_memory.c
  - https://github.com/ArjunaCluster/ArjunaUsers/issues/52
  - https://github.com/rcgsheffield/sheffield_hpc/blob/master/FAQs.rst
examples:
  - "slurmstepd: error: Detected 2 oom_kill events in StepId=5120.batch. Some of the step tasks have been OOM Killed."
  - "slurmstepd: error: Job 5121 exceeded memory limit (8412340 > 8192000), being killed"
  - "Slurm Job_id=4410 Name=align.sh Failed, Run time 01:02:10, OUT_OF_MEMORY"
