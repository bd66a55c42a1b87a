title: slurmrestd rejected the request's authentication
match:
  - Authentication does not apply to request
  - missing header user token
  - Rejecting ambiguous authentication request
  - phrase: Authentication failure
    with_any:
      - slurmrestd
      - X-SLURM-USER-TOKEN
      - /slurm/v0.0
      - /slurmdb/v0.0
  - Rejecting thread config token for user
  - No authentication plugins to load
gives_way_to:
  - slurm/jwt-rejected
symptoms:
  - slurmrestd rejects every request although I send a token
  - slurm rest api returns unauthorized behind our proxy
  - slurmrestd gives 401 for every call even with a fresh token
cause: Over TCP each request needs a current token, in either `X-SLURM-USER-TOKEN` or a bearer header but not both. slurmrestd must have the JWT plugin and run with `SLURM_JWT=daemon`.
changes:
  - by: user
    do: Get a new token and send it in one header.
    apply: export $(scontrol token)
    basis: suggested
  - by: admin
    do: Start slurmrestd with `-a rest_auth/jwt` and `SLURM_JWT=daemon` in its environment, and set `AuthAltTypes=auth/jwt` for slurmctld and slurmdbd.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/3865
  - https://github.com/SchedMD/slurm/blob/master/src/slurmrestd/plugins/auth/jwt/jwt.c
examples:
  - "slurmrestd: error: operations_router: [[10.0.0.8]:51234] authentication failed: Authentication does not apply to request"
