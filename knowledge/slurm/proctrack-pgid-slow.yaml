title: Process tracking by group makes accounting slow
weight: warning
match: We will use a much slower algorithm with proctrack/pgid
cause: With `proctrack/pgid`, accounting has to scan all processes, and tasks that leave their process group escape Slurm.
steps:
  - do: See the plugins in use.
    run: scontrol show config | grep -E 'ProctrackType|JobAcctGatherType'
changes:
  - by: admin
    do: Once no jobs are running, track processes with cgroups, or with `proctrack/linuxproc` where there are none.
    file: slurm.conf
    set: ProctrackType=proctrack/cgroup
    apply: systemctl restart slurmctld slurmd
    basis: reported
sources:
  - https://github.com/OleHolmNielsen/Niflheim_system/blob/main/docs/Slurm_configuration.rst
examples: "slurmctld: WARNING: We will use a much slower algorithm with proctrack/pgid, use Proctracktype=proctrack/linuxproc or some other proctrack when using jobacct_gather/linux"
