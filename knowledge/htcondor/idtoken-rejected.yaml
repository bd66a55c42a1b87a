title: The IDTOKEN is expired, or was not signed for this pool
match:
  - "Ignoring token as it was signed with key"
  - "Ignoring token as it is from trust domain"
  - "User token has been expired for"
  - "TOKEN: No token found"
  - "Failed to decode JWT in keyfile"
  - "Failed to decode provided JWT"
symptoms:
  - condor workers cannot authenticate with their token after the manager was rebuilt
  - condor worker cannot join the pool although I copied the token
  - condor tokens stopped working after the central manager was reinstalled
cause: A token works only if its issuer equals the server's `TRUST_DOMAIN`, the server holds the key that signed it, and it has not expired. An upgrade or a rename can change the trust domain.
steps:
  - do: Read each token's `iss`, `kid` and `exp`. This does not show the secret part.
    run: condor_token_list
  - by: admin
    do: On the server, compare the domain and the key names.
    run: condor_config_val TRUST_DOMAIN; ls /etc/condor/passwords.d
changes:
  - by: user
    do: Fetch a new token on the access point.
    apply: condor_token_fetch -token pool-new
    basis: suggested
  - by: admin
    do: Set the same `TRUST_DOMAIN` on all machines, and issue the daemons' tokens again.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_passwd.cpp
examples:
  - "Ignoring token as it was signed with key POOL2 (not known to the server)."
