title: The daemon's unit is masked
weight: broad
match:
  - phrase: "{unit}.service is masked"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Unit is masked
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Unit file is masked
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Loaded: masked"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
unless: [firewalld.service, iptables.service]
cause: The unit file is a link to /dev/null, or is empty, so systemd refuses to start it. Image builds and provisioning tools mask units on purpose.
steps:
  - do: A link to /dev/null was made by `systemctl mask`; a file of size 0 is a failed copy.
    run: ls -l /etc/systemd/system/{unit}.service /usr/lib/systemd/system/{unit}.service
changes:
  - by: admin
    when: this host is meant to run the daemon
    do: Unmask it, or reinstall the package if the file is empty.
    apply:
      - systemctl unmask {unit}
      - systemctl enable --now {unit}
    basis: suggested
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemctl.xml
examples: "Failed to start slurmd.service: Unit slurmd.service is masked."
