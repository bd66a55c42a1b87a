title: slurmctld found no saved state, which is normal at its first start
role: harmless
match:
  - "Could not open {kind} state file {path}: No such file or directory"
  - Trying backup state save file
  - phrase: Jobs may be lost
    with_any:
      - state save file
      - state file
  - phrase: Information may be lost
    with_any:
      - state save file
  - Reservations may be lost
  - Triggers may be lost
  - phrase: Incomplete node data checkpoint file
    with_any:
      - Could not open node state file
  - phrase: Incomplete trigger data checkpoint file
    with_any:
      - Could not open trigger state file
  - No job state file
  - No node state file
  - No reservation state file
  - No trigger state file
  - No partition state file
cause: A new controller has no job, node, reservation or trigger state to recover. It logs these errors once and then creates the files. "Configured MailProg is invalid" beside them only means that job mail is not set up.
steps:
  - by: admin
    do: "Only if this cluster has run jobs before: check that `StateSaveLocation` is unchanged and mounted, because otherwise the queue has just started empty."
    run: scontrol show config | grep StateSaveLocation
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/slurmctld/job_mgr.c
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/slurmctld/node_mgr.c
examples:
  - |
    error: Could not open job state file /var/spool/slurm/ctld/job_state: No such file or directory
    error: NOTE: Trying backup state save file. Jobs may be lost!
