title: A reboot ordered with scontrol does not happen
symptoms:
  - scontrol reboot does nothing and the node never restarts
  - slurm node shows REBOOT_REQUESTED or an @ sign for days
  - slurm keeps starting jobs on a node that is waiting to reboot
  - ran scontrol reboot yesterday and most nodes still have not rebooted
cause: Slurm reboots a node only once it is idle, and without `ASAP` it keeps giving it work. The node must also have a working `RebootProgram`.
steps:
  - do: Look for jobs on the node, and for the program.
    run: squeue -w {node}; scontrol show config | grep RebootProgram
changes:
  - by: admin
    do: Drain the node for the reboot, and return it to service afterwards.
    apply: scontrol reboot ASAP nextstate=RESUME {node}
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/scontrol.1
