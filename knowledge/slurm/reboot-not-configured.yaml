title: scontrol reboot has no program to run
match:
  - RebootProgram isn't defined
  - reboot requested but RebootProgram is not configured
  - Cannot run RebootProgram
  - RebootProgram exit status of
cause: Slurm reboots nodes by running `RebootProgram` on them, and there is no default.
changes:
  - by: admin
    do: Name an executable that exists on the nodes.
    file: slurm.conf
    set: RebootProgram=/usr/sbin/reboot
    apply: scontrol reconfigure
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/scontrol/reboot_node.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "scontrol: error: RebootProgram isn't defined"
