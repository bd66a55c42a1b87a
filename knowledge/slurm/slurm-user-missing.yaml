title: The SlurmUser account does not exist on this host
match:
  - Invalid user for SlurmUser
  - Invalid user for SlurmdUser
  - failed to look up SlurmUser uid
  - Failed to determine gid of SlurmUser
  - phrase: Failed to determine user credentials
    with_any:
      - slurmctld.service
      - slurmdbd.service
      - slurmrestd.service
      - munge.service
  - "chown: invalid user: 'slurm"
cause: Every host that reads slurm.conf, including login nodes and containers, must know the account named by `SlurmUser`. Source builds and upstream RPMs do not create it.
steps:
  - do: Compare with the controller.
    run: id slurm
changes:
  - by: admin
    do: Create it locally with the controller's ids. In a container, add it to /etc/passwd or bind the host's file.
    values:
      uid: the slurm uid on the controller
      gid: its gid there
    apply:
      - groupadd -r -g {gid} slurm
      - useradd -r -u {uid} -g slurm -s /sbin/nologin slurm
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - |
    sbatch: error: Invalid user for SlurmUser slurm, ignored
    sbatch: fatal: Unable to process configuration file
