title: The key for auth/slurm is missing
match: "{path}/slurm.key: No such file or directory"
cause: With `AuthType=auth/slurm`, the daemons and `sackd` need the same `slurm.key` beside slurm.conf. A change from MUNGE does not create it.
steps:
  - by: admin
    do: Look for it on this host and on the controller.
    run: ls -l /etc/slurm/slurm.key
changes:
  - by: admin
    do: Copy the controller's key here over a secure channel, owned by `SlurmUser` with mode 600, and start the daemon again.
    basis: suggested
sources:
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/blob/main/docs/slurm-native-auth-migration-guide.md
examples: "error: Could not open node authentication key /etc/slurm/slurm.key: No such file or directory"
