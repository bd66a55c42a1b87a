title: The pool password or token signing key is missing or has unsafe permissions
match:
  - "Failed to fetch POOL key"
  - "Failed to fetch pool password"
  - "Failed to read token signing key"
  - "Failed to fetch key named"
  - "error fetching pool password"
  - "read_secure_file({path}): file must"
cause: The key file does not exist, or is not owned by root and closed to everyone else. `condor_token_create` needs root on a host that holds the key.
steps:
  - by: admin
    do: Check the owner and mode, which should be root and 600.
    run: ls -l "$(condor_config_val SEC_PASSWORD_DIRECTORY)"
changes:
  - by: admin
    do: Copy the key from the central manager over a secure channel, and correct its owner and mode. A new key would void all existing tokens.
    apply:
      - chown root:root /etc/condor/passwords.d/POOL
      - chmod 600 /etc/condor/passwords.d/POOL
      - condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_passwd.cpp
examples:
  - "Failed to read token signing key POOL: file not found"
