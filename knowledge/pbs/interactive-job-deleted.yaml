title: The interactive PBS job ended before it connected
match:
  - "qsub: job {job} apparently deleted"
  - "alarm timed-out connect to qsub"
  - "cannot open interactive qsub socket"
symptoms:
  - interactive qsub -I session ends immediately without a prompt
  - PBS batch jobs work but interactive jobs are dropped at start
  - qsub -I waits and then the PBS job is deleted
cause: For `qsub -I`, the node connects back to a random port on the submit host. A firewall or a wrong address for that host breaks this. The job may also have failed to start, or been deleted.
steps:
  - do: Submit a batch job. If it runs, only the connection back is at fault.
    run: echo hostname | qsub
  - by: admin
    do: On the node, check that the submit host's name gives an address that it can reach.
    run: getent hosts {host}
changes:
  - by: admin
    do: Allow TCP from the compute network to the submit host's high ports, and map its name to its cluster address on the nodes.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
examples: "qsub: waiting for job 91.head1 to start\nqsub: job 91.head1 apparently deleted"
