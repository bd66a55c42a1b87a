title: The node rebooted without Slurm asking, and stays down
match:
  - Node unexpectedly rebooted
  - Node {node} unexpectedly rebooted
  - phrase: Node unexpectedly re
    with_any:
      - REASON
      - NODELIST
symptoms:
  - slurm nodes stay down after every reboot until I resume them by hand
  - restarted compute node does not return to service in slurm
  - sinfo still lists nodes as down after the power outage
  - must run scontrol resume each time a node boots
  - slurm does not automatically bring back nodes after patching
  - each time a worker reboots slurm leaves it down
cause: Slurm keeps a node down after a reboot that it did not order, so that someone looks at it first.
steps:
  - by: admin
    do: If nobody restarted it, read the end of the previous boot for a panic or power fault.
    run: journalctl -b -1 -n 50
changes:
  - by: admin
    do: Resume it. Use `scontrol reboot` for planned restarts.
    apply: scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    do: Let such nodes return when they register.
    file: slurm.conf
    set: ReturnToService=2
    apply: scontrol reconfigure
    risk: A node that keeps crashing will keep taking jobs.
    undo: Restore the previous ReturnToService.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - Reason=Node unexpectedly rebooted [slurm@2025-03-02T08:11:40]
