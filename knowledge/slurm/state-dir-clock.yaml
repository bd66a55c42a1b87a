title: The state directory's file server keeps a different time
weight: warning
match:
  - The modification time of {path} moved backwards by
  - clock of the file system and this computer appear to not be synchronized
cause: State files get their time stamps from the file server that holds `StateSaveLocation`, and its clock disagrees with the controller's.
steps:
  - by: admin
    do: Run on the controller and on the file server.
    run: date -u; chronyc tracking
changes:
  - by: admin
    do: Synchronise both with the same time servers.
    apply: systemctl enable --now chronyd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
  - https://github.com/clustervision/trinity/issues/653
examples:
  - "error: The modification time of /shared/slurm/job_state moved backwards by 41 seconds"
