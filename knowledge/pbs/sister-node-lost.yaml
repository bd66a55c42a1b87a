title: The job was killed because one of its nodes stopped answering
match:
  - "node {index} ({node}) requested job terminate"
  - "node {index} ({node}) requested job die"
  - "received SISTER_EOF attempting to communicate with sister MOM"
  - "sister could not communicate"
  - "cannot send join job to all sisters"
  - "sister_join_job_alarm wait time"
symptoms:
  - multi node PBS jobs die when one of the nodes drops out
  - multi node PBS jobs are requeued or killed while single node ones work
cause: The job's first node lost the pbs_mom of another of its nodes. That node usually ran out of memory, crashed or dropped off the network.
steps:
  - do: See the node's state, and whether the job was near the node's memory.
    run: pbsnodes {node}
  - by: admin
    do: On that node, look for a reboot or the OOM killer, then read mom_logs at that time.
    run: uptime; dmesg -T | tail -50
changes:
  - by: user
    do: Resubmit. If it recurs on different nodes, run fewer ranks on each node to leave more memory.
    basis: suggested
  - by: admin
    when: it is always the same node
    do: Take it offline.
    apply: pbsnodes -o {node}
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/mom_main.c
  - https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
examples: '=>> PBS: job killed: node 3 (cn07) requested job die, code 15009'
