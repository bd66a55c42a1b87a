title: A MUNGE credential was meant for another user
match:
  - Unauthorized credential for client UID
  - "Munge decode failed: Unauthorized credential"
cause: Slurm restricts each credential to the uid that should receive it. The reader has another uid, usually because the `slurm` account, `SlurmUser` or `SlurmdUser` differs between hosts, or a daemon runs as the wrong user.
steps:
  - do: Compare on the controller, the slurmdbd host and this host. All must show the same numbers.
    run: id slurm; ps -o uid,user,cmd -C slurmctld,slurmdbd,slurmd
changes:
  - by: admin
    do: Give the slurm account one uid and gid everywhere, including containers, and use the same `SlurmUser` in slurm.conf and slurmdbd.conf. Run slurmd as root. After changing a uid, chown the state, log and configuration files and restart the daemons.
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/src/munged/dec.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/munge/auth_munge.c
examples:
  - "slurmctld: error: Munge decode failed: Unauthorized credential for client UID=992 GID=992"
