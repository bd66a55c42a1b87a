title: A CycleCloud VM runs although Slurm has powered it down
match:
  - cyclecloud_zombie_node
symptoms:
  - azure vm keeps running while slurm shows it powered down
  - cyclecloud keepalive node is unusable and stays down in sinfo
cause: The VM was kept alive in CycleCloud, so it outlived Slurm's suspend. Slurm leaves it down while it still costs money.
changes:
  - by: admin
    do: To use it, restart slurmd on it. To be rid of it, clear KeepAlive and terminate it in CycleCloud or with `azslurm suspend`.
    basis: upstream
sources:
  - https://github.com/Azure/cyclecloud-slurm/issues/230
examples:
  - Reason=cyclecloud_zombie_node [root@2025-03-04T09:12:01]
