title: Maui cancelled a job that never finished starting
match: "assuming prolog hang and cancelling job"
cause: Torque reported the job as started, but it stayed in its start-up state. A prologue that blocks, often on a dead file system, is the usual reason.
steps:
  - by: admin
    do: On the job's first node, look for a stuck prologue and what it waits on.
    run: ps -eo pid,stat,etime,args | grep '[p]rologue'
changes:
  - by: admin
    do: Take the node offline until the blocked mount or command is mended.
    apply: pbsnodes -o {node}
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
examples: 'ALERT:    PBS job ''3301'' in state ''Running'' was started 00:10:02 ago.  assuming prolog hang and cancelling job'
