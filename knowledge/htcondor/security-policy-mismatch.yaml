title: Client and daemon have incompatible security settings
match:
  - "DC_AUTHENTICATE: Unable to reconcile"
  - "DC_AUTHENTICATE: Our security policy is invalid"
  - "Configuration Problem: The security policy is invalid"
  - "can't resolve security policy"
  - "no crypto methods, but it was required"
  - "no auth methods, but auth was required"
  - "Failed to establish a crypto key"
  - "Remote server requires encryption but provided no crypto method"
  - "Remote server suggested a crypto method"
  - "is required for this authorization but it"
  - "is not valid for permission level"
cause: One side requires authentication, encryption or integrity that the other sets to `NEVER`, or they share no method or cipher. It is common between 8.x and later machines.
steps:
  - by: admin
    do: Compare the settings and versions on both sides.
    run: condor_config_val -dump SEC_; condor_version
changes:
  - by: admin
    do: Remove the `NEVER` settings, give both sides a common entry in `SEC_DEFAULT_AUTHENTICATION_METHODS` and `SEC_DEFAULT_CRYPTO_METHODS`, or upgrade the older one.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_secman.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples:
  - "DC_AUTHENTICATE: Unable to reconcile!"
