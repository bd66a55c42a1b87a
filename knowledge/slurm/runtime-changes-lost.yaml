title: Changes made with scontrol vanish after a restart
symptoms:
  - slurm partition changes made with scontrol update are lost after reconfigure
  - node features set with scontrol revert when slurmctld restarts
  - slurm partition limits reset themselves after a controller restart
  - partition created with scontrol disappears when slurmctld restarts
  - scontrol changes to slurm nodes do not survive a reboot
cause: "`scontrol update` changes only the running controller. A restart or reconfigure reads partitions and node settings from slurm.conf again."
changes:
  - by: admin
    do: Make the same change in slurm.conf. `ReconfigFlags=KeepPartInfo` keeps run-time partition changes across a reconfigure.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/slurmctld/read_config.c
