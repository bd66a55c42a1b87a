title: A node boots without its NFS mounts
symptoms:
  - NFS shares are not mounted after reboot until I run mount -a
  - compute nodes come up without /home or /apps and need mounting by hand
  - newly provisioned node does not mount the head node's export
  - fstab entry for NFS is ignored at boot but works manually
  - diskless Warewulf or xCAT node boots, but df shows no shared directories
  - mounts are missing when the nodes boot before the file server
cause: The mount was tried before the network or the server was ready, and is not retried. On a provisioned node, the image may instead lack the fstab line or the NFS client, or the export may not cover its address.
steps:
  - by: admin
    do: If this mounts it, the fault is timing. Otherwise the line is missing, or the error names the reason.
    run: grep nfs /etc/fstab; mount -av
  - do: The export must list this node's network. If the command is missing, so is the NFS client.
    run: showmount -e {server}
changes:
  - by: admin
    when: it mounts by hand
    do: Add `_netdev,x-systemd.automount` to its options in /etc/fstab, so that it mounts at first use.
    basis: upstream
  - by: admin
    when: it does not
    do: Put `nfs-utils` (`nfs-common` on Debian) and the fstab line into the image or overlay and rebuild it. After correcting /etc/exports on the server, run `exportfs -ra`.
    basis: suggested
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.mount.xml
