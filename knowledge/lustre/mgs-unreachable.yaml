title: The mount cannot reach the Lustre management server
match:
  - Is the MGS running
  - Communication error between node & MGS
  - communication errors between this node and the MGS
  - cannot register this server with the MGS
  - "mount.lustre: mount {device} at {path} failed: Input/output error"
  - "mount.lustre: mount {device} at {path} failed: Connection timed out"
  - "Failed to get MGS log {log} and no local copy"
gives_way_to: [lustre/version-mismatch, lustre/malformed-rpc, lustre/no-route, lustre/lnet-interface, lustre/unknown-file-system, lustre/wrong-nid, lustre/symbol-mismatch]
symptoms:
  - mounting Lustre hangs and then times out on a new client
  - FSx for Lustre will not mount from my instances
cause: "The node got no configuration from the MGS: LNet is on the wrong interface, port 988 is blocked, the MGS is down, or the versions do not fit."
steps:
  - by: admin
    do: The node needs a NID on the MGS's network (`tcp`, `o2ib`).
    run: lctl list_nids
  - by: admin
    do: A failure is a network or server fault. If it answers, compare `lctl --version` on both sides.
    run: lctl ping {mgs_nid}
changes:
  - by: admin
    do: Allow TCP port 988 between clients and servers in the firewall or security group (FSx also uses 1018-1023).
    when: the ping fails
    basis: suggested
  - by: admin
    do: Put LNet on the right interface, then reload the modules.
    when: the NID is wrong
    file: /etc/modprobe.d/lustre.conf
    set: options lnet networks={net}({interface})
    basis: suggested
  - by: admin
    when: "the ping works"
    do: "Check the file system's name in the mount command (on FSx, the mount name), and that the client's release is compatible with the servers'."
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
  - https://github.com/amazonlinux/amazon-linux-2023/issues/723
examples: |-
  mount.lustre: mount 10.0.0.5@o2ib:/work at /work failed: Input/output error
  Is the MGS running?
