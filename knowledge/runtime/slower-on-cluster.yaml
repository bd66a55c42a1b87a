title: A program is slower on the cluster than on a workstation
symptoms:
  - my code runs slower on the cluster than on my laptop
  - pipeline takes minutes locally but hours when submitted to the cluster
  - same script is much slower as a batch job than on the login node
  - job on the compute node takes far longer than on my desktop
  - nextflow or snakemake steps are very slow on the HPC compared with local runs
  - job is running but CPU usage is very low and it takes forever
  - analysis needs minutes on my workstation and hours on a compute node
cause: Likeliest first, it reads or writes many small files on shared storage; the job got fewer cores than the program has threads; the program is serial, and a server core is no faster than a laptop's; or each short step of a pipeline waits in the queue.
steps:
  - do: Look at a finished job. CPU efficiency far below 100% means waiting for I/O, or cores that the program does not use.
    run: seff {job}
  - do: While it runs, state D means storage, and many threads (NLWP) at 100% CPU in all means that they share one core.
    run: ps -u $USER -o pid,stat,nlwp,pcpu,comm
changes:
  - by: user
    when: it waits for I/O
    do: Copy the input to the node's local disk, work and keep temporary files there, and copy the results back.
    basis: upstream
  - by: user
    do: Request cores with `--cpus-per-task`, and give the program the same number through its own option or `OMP_NUM_THREADS`.
    basis: suggested
  - by: user
    when: the steps take seconds each
    do: Group them, or run the whole pipeline inside one job.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/running/performance-checklist.md
