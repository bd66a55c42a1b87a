title: A Slurm key file is missing or too open
match:
  - phrase: Could not load key file
    with_any:
      - slurm
      - slurmctld
      - slurmdbd
      - slurmd
      - sackd
      - jwt
  - Could not load keys file
  - phrase: key file is insecure
    with_any:
      - slurm
      - jwt
  - instead of SlurmUser({uid}) or root
  - No jwt_key set
  - failed to deserialize jwks file
  - key lacks sufficient entropy
  - "slurm.key': No such file or directory"
cause: The JWT key, or `slurm.key` for auth/slurm, must exist, belong to `SlurmUser` or root, and be closed to others. slurmdbd needs its own `jwt_key=` setting.
steps:
  - by: admin
    do: Check the path in the message.
    run: ls -l {key_file}
changes:
  - by: admin
    do: Copy the cluster's key there over ssh, owned by slurm with mode 0600, and restart the daemon. Make a new key only for a new cluster.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/jwt/auth_jwt.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/slurm/internal.c
examples:
  - "slurmctld: fatal: auth/jwt: Could not load key file (/var/spool/slurmctld/jwt_hs256.key)"
