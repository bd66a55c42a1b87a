title: The controller cannot issue JWT tokens
match:
  - phrase: Token Generation failed
    with_any: [slurm, scontrol]
  - cannot issue tokens, no key loaded
  - phrase: error generating auth token
    with_any: [slurm, scontrol]
  - "slurm_fetch_token: error with request"
  - phrase: token creation disabled
    with_any: [slurm, scontrol]
  - Couldn't find the specified plugin name for auth/jwt
  - cannot find auth plugin for auth/jwt
cause: JWT authentication is not configured, Slurm was built without libjwt, or the site allows only administrators to create tokens.
steps:
  - do: Look for `auth/jwt` and `disable_token_creation`.
    run: scontrol show config | grep AuthAlt
changes:
  - by: admin
    do: With Slurm built against libjwt, create a random key readable only by slurm, and enable it here and in slurmdbd.conf.
    file: slurm.conf
    set: |
      AuthAltTypes=auth/jwt
      AuthAltParameters=jwt_key=/var/spool/slurmctld/jwt_hs256.key
    apply: systemctl restart slurmdbd slurmctld
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/jwt.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/jwt/auth_jwt.c
examples:
  - "scontrol: error: slurm_fetch_token: error with request: Required plugin type not loaded or initialized"
