title: The MGS does not know that file system name
match:
  - Is the MGS specification correct
  - Is the filesystem name correct
  - could not be read from the MGS. Does that filesystem exist
  - "mount.lustre: mount {device} at {path} failed: No such file or directory"
gives_way_to: [lustre/no-route, lustre/lnet-interface, lustre/target-registration]
cause: The name after `:/` is wrong, the NID is not that of its MGS, or the MDT has not registered yet. On FSx the name is the mount name, often not `fsx`.
steps:
  - by: admin
    do: On the MGS, list the file systems.
    run: lctl get_param mgs.MGS.filesystems
  - by: admin
    do: Check that the NID is on a network that this node has.
    run: lctl list_nids
changes:
  - by: admin
    do: Correct the source. For a new file system, mount the MGT, MDT and OSTs first.
    file: /etc/fstab
    set: "{mgs_nid}:/{fsname} {mountpoint} lustre defaults,_netdev,flock 0 0"
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
examples: |-
  mount.lustre: mount 10.0.0.5@tcp:/wrok at /work failed: No such file or directory
  Is the MGS specification correct?
