title: A parallel job's memory request is multiplied by its slots
symptoms:
  - SGE job never starts when I add more slots with -pe smp
  - Grid Engine multiplies my memory request by the core count
  - multithreaded SGE job with large h_vmem waits in qw forever
  - nextflow on SGE reserves far more memory than I asked for
  - Grid Engine job with many threads asks for more RAM than any host
  - threaded SGE jobs are killed early with only one slot's share of memory
cause: A consumable such as `h_vmem` or `mem_free` normally counts for each slot. Eight slots at 64G ask for 512G, which may fit no host.
steps:
  - do: Consumable `YES` is for each slot, `JOB` for the whole job. Compare the product with the hosts' memory.
    run: qconf -sc | grep mem; qhost
changes:
  - by: user
    do: Request the total memory divided by the number of slots.
    basis: upstream
  - by: user
    when: a tool divides the memory by its threads
    do: Make it request the slots too, with `-pe smp N` or the site's parallel environment. Otherwise the job gets one slot's share.
    basis: suggested
  - by: user
    when: the memory would fit
    do: Check that one host has that many slots, and that its queue lists the parallel environment (`qconf -sq`).
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/complex.5
