title: Draining or downing a node needs a reason
match:
  - You must specify a reason when DOWNING or DRAINING
cause: scontrol takes no node out of service without a note of why.
changes:
  - by: admin
    do: Add one.
    apply: scontrol update NodeName={node} State=DRAIN Reason="maintenance"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/scontrol/update_node.c
examples:
  - You must specify a reason when DOWNING or DRAINING a node. Request denied
