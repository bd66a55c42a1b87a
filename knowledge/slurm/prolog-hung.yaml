title: The Prolog took too long on a node
match:
  - Prolog hung on node {node}
  - REQUEST_LAUNCH_PROLOG notification failed, giving up
symptoms:
  - slurm job shows running with reason Prolog but never starts
  - slurm jobs take minutes to begin after allocation because of the prolog
  - srun waits a long time while the node's prolog runs
  - slurm jobs take minutes to begin while the prolog runs
cause: The launch waited for the Prolog and gave up. The script blocks on a mount, a GPU check, LDAP or a Slurm command, which should never be called from a prolog.
steps:
  - by: admin
    do: On the node, see what it waits for.
    run: ps -eo pid,etime,stat,cmd --forest | grep -i -A5 prolog
changes:
  - by: admin
    do: Shorten the prolog script and put `timeout` around anything that can block. `PrologEpilogTimeout` in slurm.conf bounds it.
    basis: suggested
  - by: admin
    when: it is slow by design
    do: Run it at allocation, before any step starts, and allow batch jobs longer.
    file: slurm.conf
    where: keep any other PrologFlags
    set: |
      PrologFlags=Alloc
      BatchStartTimeout=120
    apply: systemctl restart slurmctld slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/common/slurmd_common.c
  - https://github.com/nebius/nebius-solutions-library/pull/265
examples:
  - "slurmd: error: Prolog hung on node cn04"
