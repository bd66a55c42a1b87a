title: R's workers are all pinned to one core
symptoms:
  - each R worker gets only a fraction of one CPU since we linked OpenBLAS
  - mclapply children all run on the same core while the others are idle
  - R package parallel does not mix with OpenBLAS, a multicore job takes longer than serial execution
cause: Workers inherit the CPU affinity of the main R process. A GotoBLAS or OpenBLAS that was built with affinity narrows it to one core on loading, and so does a launcher that binds each task to a core.
steps:
  - do: Inside the job, compare the cores of the shell with those of R. If only R's list is short, a library narrowed it; if both are, the job was given or bound to too few.
    run: taskset -cp $$; Rscript -e 'parallel::mcaffinity()'
changes:
  - by: user
    when: only R's list is short
    do: Before starting the workers, call `parallel::mcaffinity(cores)` with the shell's cores. R counts them from 1, and `taskset` from 0.
    basis: suggested
  - by: admin
    when: only R's list is short
    do: Rebuild OpenBLAS with `NO_AFFINITY=1`.
    basis: suggested
  - by: user
    when: both lists are short
    file: job script
    set: "#SBATCH --cpus-per-task={workers}"
    values: {workers: the number of workers}
    basis: suggested
sources:
  - https://github.com/r-mailing-lists/r-sig-hpc/blob/2cd9cb97fae5fd33a7ba5aac27e730f44d4a2fa9/raw/2012-April.mbox
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/library/parallel/man/unix/mcaffinity.Rd
