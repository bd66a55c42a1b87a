title: The JWT token is expired or not valid for this cluster
match:
  - phrase: token expired
    with_any:
      - auth_p_verify
      - auth/jwt
      - slurmctld
      - slurmrestd
  - failed to verify jwt, rc
  - initial jwt_decode failure
  - could not find matching kid or decode failed
  - no jwks file loaded, cannot decode RS256 keys
  - reject NULL token for jwt_decode
  - cannot override identity for
  - Could not load SLURM_JWT environment variable
  - attempt to authenticate as alternate user
symptoms:
  - slurm rest api token stops working after half an hour
  - scontrol token works at first and then expires
cause: Tokens last 30 minutes by default and must be signed with the key that the receiving daemon has. While `SLURM_JWT` is set, every Slurm command uses it instead of MUNGE.
changes:
  - by: user
    do: Drop the old token and get a new one, for the same user that the request names.
    apply:
      - unset SLURM_JWT
      - export $(scontrol token lifespan=3600)
    basis: suggested
  - by: admin
    when: only accounting requests fail
    do: Give slurmdbd.conf the same `AuthAltTypes` and `jwt_key` as slurm.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/jwt/auth_jwt.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/jwt.shtml
examples:
  - "slurmctld: error: auth_p_verify: token expired"
