title: The token does not cover this command
match:
  - "resulted in a limited authorization which did not include this command"
  - "permission is not included in the authentication bounding set"
cause: Authentication worked, but the token is limited to other access levels. Submitting needs `condor:/READ` and `condor:/WRITE`, or the four `compute.*` scopes.
steps:
  - do: Read the token's `scope`. For a SciToken, use your issuer's own decoding tool.
    run: condor_token_list
changes:
  - by: user
    do: Get a token with the missing scope.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples:
  - "DC_AUTHENTICATE: authentication of <10.0.0.4:40112> was successful but resulted in a limited authorization which did not include this command (1112 QMGMT_WRITE_CMD), so aborting."
