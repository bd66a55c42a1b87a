title: No token can be made because TRUST_DOMAIN is unset or a list
match:
  - Issuer namespace is not set
  - Issuer namespace may not contain spaces or commas
cause: "`TRUST_DOMAIN` becomes the issuer of each token, so it must be one word. It turns into a list when it is taken from a setting that names several collectors."
steps:
  - do: See its value and where it comes from.
    run: condor_config_val -verbose TRUST_DOMAIN
changes:
  - by: admin
    do: Set the same single name on every host of the pool.
    file: condor_config.local
    set: TRUST_DOMAIN = {name}
    values: {name: "the issuer of the pool's existing tokens, or else the central manager's name"}
    apply: condor_reconfig
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_passwd.cpp
examples: "PASSWD:1:Issuer namespace may not contain spaces or commas"
