title: The job runs slower under Slurm than elsewhere
symptoms:
  - my slurm job is much slower than on my laptop
  - same script takes far longer with sbatch than interactively
  - program is faster on the login node than on compute nodes
  - requesting more cpus in slurm gives no speedup
  - identical slurm jobs vary wildly in run time
  - slurm jobs slow down when several share a node
  - seff reports very low cpu efficiency for my finished job
  - analysis takes minutes on my desktop but hours on the slurm cluster
  - sbatch run is ten times slower than the same command in a shell
  - training is slower through sbatch than over ssh on the same node
cause: "Likeliest first: the job has one CPU where the program had many; it starts more threads than it has CPUs; it cannot use the CPUs it was given; it waits on shared storage; or it shares memory bandwidth with neighbours, or landed on an older node."
steps:
  - do: Divide TotalCPU by Elapsed to get the cores really used. About 1 means one CPU or a serial program; well under 1 means waiting, usually on files. Compare the nodes of fast and slow runs.
    run: sacct -j {job} -o jobid,alloccpus,elapsed,totalcpu,maxrss,reqmem,nodelist%25
changes:
  - by: user
    when: the program uses threads or a process pool
    do: Ask for the cores as one task, and give the program the same count.
    file: job script
    set: |
      #SBATCH --ntasks=1
      #SBATCH --cpus-per-task={cores}
      export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
    basis: suggested
  - by: user
    when: it waits on files
    do: Copy small files to node-local scratch at the start, and work there.
    basis: suggested
  - by: user
    when: the time varies from run to run
    do: Try once with `--exclusive` to rule out neighbours, and pick one CPU type with `--constraint`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Profiling_and_Debugging/Finding_Job_Efficiency.md
