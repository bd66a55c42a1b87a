title: The authenticated identity maps to no local account
match:
  - "Failed to map SCITOKENS authenticated identity"
  - "Failed to map SSL authenticated identity"
  - "did not result in a valid mapped user name"
  - "gsi@unmapped"
  - "scitokens@unmapped"
  - phrase: "ssl@unmapped"
    with_any: [DENIED, "Authorized: FALSE"]
  - "QMGT command failed: anonymous user not permitted"
cause: The server needs a local user for this command, but no line of its map file fits the token's issuer and subject or the certificate's name. If a line about failed methods follows, the client never authenticated at all.
steps:
  - do: See what you are mapped to.
    run: condor_ping -verbose -name {schedd} WRITE
changes:
  - by: admin
    do: Add a line for the identity to the map file (`/etc/condor-ce/mapfiles.d/` on a CE, otherwise `CERTIFICATE_MAPFILE`), check that the account exists, and reconfigure.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples:
  - "Failed to map SCITOKENS authenticated identity 'https://issuer.example.org,alice', failing authentication to give another authentication method a go."
