title: The parallel environment does not exist
match:
  - "the requested parallel environment {pe} does not exist"
  - "Parallel job dropped because no matching PE found"
  - "use parallel environments instead of requesting slots explicitly"
cause: Parallel environment names (`smp`, `mpi`, `orte`, `threads`) differ from site to site, and a new cluster has few or none. Workflow tools have their own setting for it, such as `penv` in Nextflow.
steps:
  - do: List them. `qconf -sp NAME` shows `allocation_rule $pe_slots` for those that stay on one node.
    run: qconf -spl
changes:
  - by: user
    do: Use a listed name.
    file: job script
    set: "#$ -pe {name} {slots}"
    basis: reproduced
    tested_on: Grid Engine 8.1
  - by: admin
    do: Create it with enough `slots`, and attach it to the queue.
    apply:
      - qconf -ap {pe}
      - qconf -aattr queue pe_list {pe} {queue}
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_pe.5
examples: 'Unable to run job: job rejected: the requested parallel environment "smp" does not exist.'
