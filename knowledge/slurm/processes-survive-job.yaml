title: Processes stay on the node after their job has ended
symptoms:
  - processes keep running on the node after scancel
  - slurm job ended but leftover processes still hold gpu memory
  - orphan processes remain on compute nodes after slurm jobs finish
  - sinfo says idle but stray user processes load the node
  - cancelled slurm job leaves zombie python workers behind
  - ray or spark workers are left behind when the slurm job ends
cause: Slurm kills only what it tracks. Daemonised processes escape `proctrack/linuxproc` and `proctrack/pgid`, and anything started through ssh or a Docker daemon is outside the job.
steps:
  - do: See the tracking plugin and, on the node, whether a survivor is in a job's cgroup.
    run: scontrol show config | grep -E 'ProctrackType|PrologFlags'; cat /proc/{pid}/cgroup
changes:
  - by: user
    do: Start remote processes with `srun`, not ssh, and kill your leftovers.
    basis: suggested
  - by: admin
    do: Track jobs by cgroup, and adopt ssh sessions with pam_slurm_adopt.
    file: slurm.conf
    set: ProctrackType=proctrack/cgroup
    apply: systemctl restart slurmctld slurmd
    risk: Running jobs may be lost track of, so drain the nodes first.
    undo: Restore the old value and restart.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
