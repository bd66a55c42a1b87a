title: The schedd gave up waiting for the credential monitor
match: User credentials unavailable after 10 minutes
cause: With `SEC_CREDENTIAL_DIRECTORY_KRB` set, the schedd waits at start for the Kerberos credmon to refresh the stored credentials. The credmon is not running, or cannot finish.
steps:
  - by: admin
    do: See whether a credmon is configured, then read its log.
    run: condor_config_val DAEMON_LIST SEC_CREDENTIAL_DIRECTORY_KRB
changes:
  - by: admin
    do: Start or mend the credmon. If the pool does not use Kerberos credentials, remove `SEC_CREDENTIAL_DIRECTORY_KRB`.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/schedd_main.cpp
examples: 'ERROR "User credentials unavailable after 10 minutes" at line 119 in file schedd_main.cpp'
