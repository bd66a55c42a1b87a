title: Jobs run only on the machine that submitted them
match:
  - "] 0 TARGET.FileSystemDomain == MY.FileSystemDomain"
symptoms:
  - condor jobs run only locally on the submit host, never on remote nodes
  - HTCondor never sends jobs to the other nodes
  - condor jobs all execute on the machine I submit from
  - remote condor workers stay unclaimed while the local slots are busy
  - condor will not use the other machines without a shared filesystem
cause: A job without file transfer matches only machines with the same `FILESYSTEM_DOMAIN`, which by default is each machine's own name.
steps:
  - do: Compare the domains.
    run: condor_status -af Machine FileSystemDomain | sort -u; condor_config_val FILESYSTEM_DOMAIN
changes:
  - by: user
    do: Use file transfer, and list the inputs in `transfer_input_files`.
    file: submit file
    set: should_transfer_files = YES
    basis: suggested
  - by: admin
    do: Give the machines one domain.
    when: they really share the users' file systems
    file: condor_config.local
    set: FILESYSTEM_DOMAIN = {domain}
    values: {domain: one name for all those machines}
    apply: condor_reconfig
    basis: suggested
sources:
  - https://research.cs.wisc.edu/htcondor/manual/v7.8/7_3Running_HTCondor.html
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/file-transfer.rst
examples:
  - "[7]           0  TARGET.FileSystemDomain == MY.FileSystemDomain"
