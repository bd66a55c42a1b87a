title: The Slurm systemd unit is not installed
match:
  - Unit slurmd.service not found
  - Unit slurmctld.service not found
  - Unit slurmdbd.service not found
  - Unit slurmd.service could not be found
  - Unit slurmctld.service could not be found
  - Could not find the requested service slurmd
  - Could not find the requested service slurmctld
  - Unit file slurmd.service does not exist
  - Unit file slurmctld.service does not exist
cause: Each daemon comes in a package of its own, and a build from source may not install the units.
changes:
  - by: admin
    do: "Install `slurm-slurmd`, `slurm-slurmctld` or `slurm-slurmdbd` (on Debian: `slurmd`, `slurmctld`, `slurmdbd`). From source, copy `etc/*.service` from the build tree to /etc/systemd/system."
    apply: systemctl daemon-reload
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/slurm.spec
  - https://github.com/NVIDIA/deepops/issues/575
examples:
  - "Failed to start slurmd.service: Unit slurmd.service not found."
