title: The job's account may not open its output file on the execute node
match:
  - "as standard output: Permission denied"
  - "as standard error: Permission denied"
cause: The job uses the shared file system, but runs as an account that cannot write there. When `UID_DOMAIN` differs between access point and node, jobs run as `nobody`.
steps:
  - do: Compare the nodes' domain with the access point's. If they agree, check the directory's permissions instead.
    run: condor_status -af Machine UidDomain | sort -u; condor_config_val UID_DOMAIN
changes:
  - by: user
    do: Let HTCondor copy the files instead.
    file: submit file
    set: should_transfer_files = YES
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: admin
    do: Give all machines one domain, which their host names must end in.
    when: accounts and UIDs are the same everywhere
    file: condor_config.local
    set: UID_DOMAIN = {domain}
    values: {domain: the DNS domain of the pool}
    apply: condor_restart -peaceful
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/user_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/jic_shadow.cpp
examples:
  - "Error from slot1@cn04: Failed to open '/home/alice/a.out' as standard output: Permission denied (errno 13)"
