title: Jobs run as nobody because the UID domains do not agree
match:
  - "the submitting host claims to be in our UidDomain"
symptoms:
  - HTCondor jobs run as user nobody
  - files written by condor jobs are owned by nobody
  - condor job cannot write to my directory because it runs under another uid
  - whoami in my HTCondor job is not my account
  - condor runs my jobs as nobody instead of the submitting user
  - condor output on NFS belongs to nobody
cause: A job runs as its owner only when both machines have the same `UID_DOMAIN` and the access point's host name lies in that domain. The default is each machine's own name.
steps:
  - do: Compare the values on the nodes and the access point.
    run: condor_status -af Machine UidDomain | sort -u; condor_config_val UID_DOMAIN
changes:
  - by: admin
    do: Set one domain on every machine, and give the access point a DNS name in it.
    when: accounts and UIDs are the same everywhere
    file: condor_config.local
    set: UID_DOMAIN = {domain}
    values: {domain: the DNS domain of the pool}
    apply: condor_restart -peaceful
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/jic_shadow.cpp
examples:
  - "ERROR: the submitting host claims to be in our UidDomain (example.org), yet its hostname (10.0.0.2) does not match."
