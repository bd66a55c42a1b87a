title: xCAT's commands cannot reach its daemon
match:
  - Unable to open socket connection to xcatd daemon
  - Verify that the xcatd daemon is running
cause: "`xcatd` is stopped on this management node, which is normal on a standby, or the client's certificates no longer match."
steps:
  - by: admin
    do: See whether it runs. If it does, the line after this message names the TLS error.
    run: systemctl status xcatd
changes:
  - by: admin
    when: it is stopped on the active management node
    do: Start its database if that is separate, then the daemon.
    apply: systemctl start xcatd
    basis: suggested
sources:
  - https://github.com/xcat2/xcat-core/blob/master/docs/source/advanced/hamn/setup_xcat_high_available_management_node_in_softlayer.rst
examples: Unable to open socket connection to xcatd daemon on localhost:3001.
