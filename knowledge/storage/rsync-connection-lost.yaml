title: rsync lost the other end
weight: broad
match:
  - connection unexpectedly closed ({count} bytes received so far)
  - error in rsync protocol data stream
  - timeout in data send/receive
gives_way_to: [ssh/*, storage/quota-exceeded, storage/no-space]
symptoms:
  - large rsync transfers to the cluster keep breaking off partway
cause: With 0 bytes received, ssh failed or the remote host has no rsync. Later on, the network dropped, the disk filled or a login-node limit ended the process.
steps:
  - do: This must print a version and nothing else.
    run: ssh {host} rsync --version
changes:
  - by: user
    do: Run it again with `--partial`, through the site's transfer node. Use Globus for very large data.
    basis: suggested
sources:
  - https://github.com/RsyncProject/rsync/blob/master/io.c
  - https://github.com/RsyncProject/rsync/blob/master/rsync.1.md
examples: "rsync: connection unexpectedly closed (0 bytes received so far) [sender]"
