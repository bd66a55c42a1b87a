title: A feature needs PrologFlags=Contain and cgroup process tracking
weight: warning
match:
  - PrologFlags=Contain is required for use with
  - STEP_MGR not supported without PrologFlags=contain
  - PrologFlags=X11 cannot be combined with proctrack/linuxproc
  - NoHold cannot be combined with Contain
  - If using PrologFlags=Contain for pam_slurm_adopt
cause: X11 forwarding, private /tmp, the step manager and pam_slurm_adopt all use the extern step, which needs `Contain` and proper process tracking. The pam_slurm_adopt line is only a warning if you do not use that module.
changes:
  - by: admin
    do: With the nodes drained, set both, keeping other flags except `NoHold`.
    file: slurm.conf
    set: |
      PrologFlags=Contain
      ProctrackType=proctrack/cgroup
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "fatal: Invalid combination: PrologFlags=X11 cannot be combined with proctrack/linuxproc"
