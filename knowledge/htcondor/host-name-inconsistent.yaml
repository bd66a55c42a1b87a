title: A host's name and address do not resolve to each other
weight: warning
match: "forward resolution of {host} doesn't match {address}"
cause: The address's reverse lookup gives a name that does not lead back to it, so HTCondor ignores that name. `ALLOW_` lists and `UID_DOMAIN` checks that rely on it then fail.
steps:
  - do: On the machine that logged it, compare both directions.
    run: getent hosts {address}; getent ahosts {host}
changes:
  - by: admin
    do: Make DNS and /etc/hosts agree, take the name off any 127.x line, and reconfigure.
    apply: condor_reconfig
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_utils/ipv6_hostname.cpp
examples: "WARNING: forward resolution of cn04 doesn't match 10.0.0.4!"
