title: PBS killed the job for using more cores than it requested
match:
  - "ncpus {used} exceeded limit {limit}"
  - "Job exceeded resource ncpus"
cause: The program ran more threads or processes than `ncpus`. Many libraries start one thread for each core of the node unless told otherwise.
steps:
  - do: Divide `cpupercent` by 100 for the cores really used.
    run: qstat -xf {job} | grep -E 'cpupercent|ncpus'
changes:
  - by: user
    do: Hold the threads to the request, including the program's own thread option, or raise `ncpus`.
    file: job script
    set: export OMP_NUM_THREADS=$NCPUS
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
  - https://github.com/openpbs/openpbs/blob/master/doc/man8/pbs_mom.8B
examples: '=>> PBS: job killed: ncpus 15.8 exceeded limit 4 (sum)'
