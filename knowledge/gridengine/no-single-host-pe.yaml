title: No parallel environment keeps all slots on one host
match:
  - No Sun Grid Engine Parallel Environment is using allocation rule
  - Multi-thread execution not supported on this grid
  - is using 'allocation_rule' other than '$pe_slots'
cause: Threads need all their slots on one host, which takes a parallel environment with `allocation_rule $pe_slots`. Canu found none, or was given one with another rule.
steps:
  - do: List each environment's rule.
    run: for pe in $(qconf -spl); do echo "$pe $(qconf -sp "$pe" | grep allocation_rule)"; done
changes:
  - by: user
    do: Name a fitting one in `gridEngineResourceOption`. If there is none, run with `useGrid=false` on one large node.
    basis: upstream
  - by: admin
    do: Create one with `allocation_rule $pe_slots`, and attach it to the queue.
    apply:
      - qconf -ap smp
      - qconf -aattr queue pe_list smp {queue}
    basis: suggested
sources: https://github.com/marbl/canu/blob/master/src/pipelines/canu/Grid_SGE.pm
examples: "ERROR:  Sun Grid Engine parallel environment 'mpi' is using 'allocation_rule' other than '$pe_slots'."
