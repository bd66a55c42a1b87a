title: The daemon's systemd unit is not installed
formerly: slurm/unit-not-found
weight: broad
match:
  - phrase: Unit {unit}.service not found
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Unit {unit}.service could not be found"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Unit file {unit}.service does not exist"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Could not find the requested service {unit}"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Loaded: not-found (Reason"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "service: Unit not found"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
unless: [firewalld.service, iptables.service]
symptoms:
  - no slurmd systemd service exists after building slurm from source
cause: No unit has that name. Each daemon usually comes in a package of its own, a build from source may not install the units, and the name may differ from the product's (`slurmd`, `slurmctld`, `munge`, `condor`, `pbs`).
steps:
  - do: List the units that do exist.
    run: systemctl list-unit-files | grep -iE 'slurm|munge|condor|pbs|sge|gridengine|lsf|nvidia|opensm|beegfs'
changes:
  - by: admin
    do: "Install the daemon's package. For Slurm that is `slurm-slurmd`, `slurm-slurmctld` or `slurm-slurmdbd` (on Debian: `slurmd`, `slurmctld`, `slurmdbd`). From source, copy the `.service` files from the build tree to /etc/systemd/system."
    apply: systemctl daemon-reload
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/slurm.spec
  - https://github.com/NVIDIA/deepops/issues/575
examples:
  - "Failed to start slurmd.service: Unit slurmd.service not found."
  - Unit condor.service could not be found.
counterexamples: "Failed to start nginx.service: Unit nginx.service not found."
