title: The hosts' slurm.key files or clocks differ
match:
  - jwt_decode (with key) failure
  - jwt_decode (with key kid={kid}) failure
  - token received for expired key kid
  - "decode_jwt: token expired at"
  - "decode_jwt: jwt_decode failure"
cause: auth/slurm signs every message with a shared key and a short lifetime. The receiver has another key, or the clocks are apart.
steps:
  - by: admin
    do: Compare on both hosts.
    run: sha256sum /etc/slurm/slurm.key; date -u
changes:
  - by: admin
    do: Install the same `slurm.key` (or slurm.jwks) everywhere, synchronise the clocks, and restart the Slurm daemons and sackd.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/slurm/internal.c
examples:
  - "slurmctld: error: decode_jwt: jwt_decode (with key) failure: Invalid argument"
