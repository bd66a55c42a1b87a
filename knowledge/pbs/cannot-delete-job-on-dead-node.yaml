title: The job cannot be deleted because its node does not answer
match:
  - "Server could not connect to MOM"
  - "The server was unable to communicate with the MOM to requeue or delete the job"
symptoms:
  - qdel does not remove my PBS job
  - my PBS job hangs in the exiting state
  - a Torque job cannot be deleted after its node crashed
  - PBS job is stuck in state E for hours
  - qstat still shows the job running past its walltime on a dead node
  - deleted Torque jobs will not leave the queue
cause: The server asks the pbs_mom on the job's first node to end it. While that node is down or hung, the job stays listed.
steps:
  - do: See whether the job's first node is listed as down.
    run: qstat -n {job}; pbsnodes -l
changes:
  - by: admin
    do: Bring the node or its pbs_mom back; the job then clears by itself.
    basis: upstream
  - by: admin
    when: the node will not return soon
    do: Purge the job with `qdel -p` (Torque) or `qdel -W force` (OpenPBS).
    risk: Its processes may live on, and its epilogue may run late or never.
    undo: It cannot be undone. Reboot or clean the node before it takes jobs.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man1/qdel.1.in
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qdel.1B
examples: 'qdel: Server could not connect to MOM 7712.head1'
