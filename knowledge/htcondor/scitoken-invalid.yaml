title: The SciToken is missing, expired or meant for another audience
match:
  - "Failed to verify token and generate ACLs"
  - "Failed to deserialize scitoken"
  - "Failed to open scitoken file"
  - "Token discovery failure:"
  - "No Scitokens filename specified"
cause: The rest of the line says which. The token must be unexpired, its `aud` must be one that the server accepts, and the server must be able to fetch the issuer's keys over HTTPS.
steps:
  - do: Check that the token file exists and is fresh; such tokens often last minutes or hours.
    run: ls -l "$BEARER_TOKEN_FILE"
  - by: admin
    do: Compare the token's audience, in the AuditLog, with the CE's, and check the clock.
    run: condor_ce_config_val SCITOKENS_SERVER_AUDIENCE
changes:
  - by: user
    do: Get a new token whose audience is the CE's `host:9619`, and name it in `scitokens_file` or `BEARER_TOKEN_FILE`.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_scitokens.cpp
examples:
  - "SCITOKENS:2:Failed to deserialize scitoken: token verification failed: token expired"
