title: The node refuses root's jobs and hooks sent by the server
match: mom not accepting remote hook files or root job scripts
cause: "`$reject_root_scripts` is on in this node's MoM configuration, so it runs no job script as root and takes no new hooks. Hooks that it already has still run."
steps:
  - by: admin
    do: Confirm it on the node.
    run: grep reject_root_scripts /var/spool/pbs/mom_priv/config
changes:
  - by: user
    do: Submit from an ordinary account. For a hook, ask whoever set the restriction how hooks should reach this node.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man8/pbs_mom.8B
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "pbs_mom: mom not accepting remote hook files or root job scripts"
