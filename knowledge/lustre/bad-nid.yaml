title: The Lustre server address cannot be parsed
match:
  - phrase: Can't parse NID
    with_any: [lustre, lctl, lnet, o2ib]
cause: A NID is `address@network`. The host name does not resolve on this node, or the network is misspelt.
steps:
  - do: No answer means that the name is unknown here.
    run: getent hosts {host}
changes:
  - by: admin
    do: Give the MGS by IP address, as in `10.0.0.5@o2ib:/work`, with `:` between failover servers.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_utils.c
examples: "mount.lustre: Can't parse NID 'mgs01@o2ib:/work'"
