title: Lustre warns of a large version gap
weight: warning
match:
  - phrase: is much newer than client
    with_any: [Lustre, LNet]
  - phrase: is much older than client
    with_any: [Lustre, LNet]
cause: The mount works, but this pair of releases is not tested together.
steps:
  - do: See each server's version.
    run: lctl get_param mdc.*.import | grep target_version
changes:
  - by: admin
    do: Upgrade the older side at the next maintenance.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/import.c
examples: "Lustre: Server MGS version (2.15.4.0) is much newer than client. Consider upgrading client (2.10.8)"
