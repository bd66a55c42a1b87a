title: Job steps start slowly on a node
weight: warning
match:
  - possible file system problem or full memory
  - slurmstepd startup took
symptoms:
  - srun takes many seconds to launch even hostname
  - each slurm step has a long startup delay on some nodes
cause: Starting slurmstepd took seconds. The node is short of memory, or Slurm's binaries, spool directory or user look-ups sit on a slow server.
steps:
  - by: admin
    do: On the node, check memory and look-up speed.
    run: free -m; time id {user}
changes:
  - by: admin
    do: Keep Slurm and `SlurmdSpoolDir` on local disk, and reserve memory for the system with `MemSpecLimit`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/req.c
examples:
  - "slurmd: Warning: slurmstepd startup took 14 sec, possible file system problem or full memory"
