title: A Grid Engine job's threads do not match its slots
symptoms:
  - SGE spreads my slots over several hosts and one gets overloaded
  - Grid Engine job uses more cores than it requested
  - multithreaded job is slow on SGE, NSLOTS is 1
  - SGE node load is far above its number of slots
  - my threads oversubscribe the first host of an SGE parallel job
cause: A job gets one slot unless it asks for a parallel environment, and is usually not confined to it. With `$fill_up` or `$round_robin` the slots may lie on several hosts, while all the threads run on the first.
steps:
  - do: See where the slots are, and the environment's `allocation_rule`.
    run: qstat -g t; qconf -sp {pe}
changes:
  - by: user
    do: Use an environment whose rule is `$pe_slots` (often named smp), and give the program `$NSLOTS` threads.
    file: job script
    set: |
      #$ -pe {pe} {cores}
      export OMP_NUM_THREADS=$NSLOTS
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_pe.5
  - https://github.com/marbl/canu/issues/2097
