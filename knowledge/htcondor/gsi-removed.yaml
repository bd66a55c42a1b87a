title: The configuration asks for GSI, which this HTCondor no longer has
weight: warning
match:
  - "GSI is no longer supported"
  - "Ignoring GSI method because it is no longer supported"
  - "GSI authentication is enabled by your security configuration"
cause: GSI was dropped during the 9.x series. The warning is harmless if another method works; if GSI was the only one, newer clients and Python bindings cannot reach the schedd.
steps:
  - do: Find the settings that name GSI, and see whether another method gets you in.
    run: condor_config_val -dump AUTHENTICATION_METHODS; condor_ping -verbose WRITE
changes:
  - by: admin
    do: Take GSI out of every `SEC_*_AUTHENTICATION_METHODS` list, and offer IDTOKENS, SCITOKENS or SSL instead.
    basis: suggested
  - by: user
    do: Until then, use client tools or bindings of the site's own version.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_secman.cpp
  - https://github.com/CoffeaTeam/lpcjobqueue/issues/15
examples:
  - "WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported."
