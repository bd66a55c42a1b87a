title: The other Slurm daemon closed the connection without replying
weight: broad
match:
  - Zero Bytes were transmitted or received
gives_way_to:
  - munge/*
  - slurm/protocol-version
  - slurm/authentication-error
  - slurm/slurm-uid-mismatch
cause: The receiver dropped the request. Usually it rejected the MUNGE credential (different key, munged not restarted, clock skew), or the two Slurm versions are too far apart. The reason is in the receiver's log.
steps:
  - do: Check that the controller accepts this host's credentials, and compare versions with it.
    run: munge -n | ssh {controller} unmunge; sinfo --version
  - by: admin
    do: Read slurmctld.log, or slurmd.log for a node, at that time. Look for `Munge decode failed` or `Invalid Protocol Version`.
changes:
  - by: admin
    when: the credential is rejected
    do: Install the same `munge.key` everywhere, synchronise the clocks, and restart munged and then the Slurm daemons.
    apply: systemctl restart munge
    basis: reproduced
    tested_on: Slurm 22.05
  - by: admin
    when: the versions differ
    do: Use client commands of the controller's release, and restart daemons left running through an upgrade.
    basis: suggested
  - by: user
    when: "`type -a sbatch` lists a conda, Spack or container copy first"
    do: "That client is of another release. Use the site's commands."
    basis: suggested
sources:
  - https://github.com/clustervision/trinity/issues/477
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
examples:
  - "slurm_load_partitions: Zero Bytes were transmitted or received"
