title: LIM does not find its own host in the cluster file
match:
  - Local host {host} not defined in cluster file
  - Local host {host} not configured in Host section
  - LIM will not run on a client-only host
cause: LIM looks for the machine's own name among the servers in the Host section of lsf.cluster.NAME, and exits without it. Often one is the short name and the other the fully qualified one.
steps:
  - do: Compare the three spellings.
    run: hostname; getent hosts $(hostname); grep -i $(hostname -s) $LSF_ENVDIR/lsf.cluster.*
changes:
  - by: admin
    do: List the host as a server under the name that it resolves to, or correct /etc/hosts. Then start LIM.
    apply: lsadmin ckconfig -v && lsadmin limstartup
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/daemons/lim/conf.c
examples: "setMyClusterName: Local host cn04 not defined in cluster file /opt/lsf/conf/lsf.cluster.hpc"
