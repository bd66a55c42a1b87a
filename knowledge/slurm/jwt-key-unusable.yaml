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
  - "auth/jwt: cannot stat"
  - "auth/slurm: cannot stat"
  - phrase: key file is insecure
    with_any:
      - slurm
      - jwt
  - instead of SlurmUser({uid}) or root
  - No jwt_key set
  - phrase: failed to deserialize jwks file
    with_any: [slurm, auth/jwt]
  - key lacks sufficient entropy
  - phrase: "cannot stat {key_file}: No such file or directory"
    with_any:
      - slurm.key
      - jwt_hs256.key
  - "no key file loaded, cannot decode HS256 keys"
  - "invalid JWKS file, missing mod and/or exp values"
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
  - https://github.com/BiBiServ/bibigrid/issues/470
examples:
  - "slurmctld: fatal: auth/jwt: Could not load key file (/var/spool/slurmctld/jwt_hs256.key)"
