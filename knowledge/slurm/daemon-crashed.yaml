title: A Slurm daemon crashed
weight: ending
match:
  - "slurmctld.service: Main process exited, code=dumped"
  - "slurmd.service: Main process exited, code=dumped"
  - "slurmdbd.service: Main process exited, code=dumped"
  - "slurmctld.service: Main process exited, code=killed, status=11"
  - "slurmctld[{pid}]: segfault at"
  - "slurmstepd[{pid}]: segfault at"
  - "slurmdbd[{pid}]: segfault at"
  - "slurmd[{pid}]: segfault at"
symptoms:
  - slurmctld crashes every few hours and has to be restarted
  - slurmctld segfaults and dumps core since the upgrade
  - slurmd dies at random on the compute nodes
  - slurmdbd keeps crashing with nothing in its log
  - slurm controller process exits by itself under load
  - slurmctld disappears about once a day with nothing in its log
cause: The daemon itself hit a bug, or loaded a plugin built for another release. A crash at every start often comes from one record in the saved state.
steps:
  - by: admin
    do: Get the backtrace; frames in a site plugin point to that plugin.
    run: coredumpctl info {daemon}
changes:
  - by: admin
    do: Copy the state directory somewhere safe, rebuild site plugins, and update to the latest maintenance release. If it persists, report the backtrace to SchedMD. Avoid `slurmctld -c`, which discards all jobs.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
examples:
  - "systemd[1]: slurmctld.service: Main process exited, code=dumped, status=11/SEGV"
