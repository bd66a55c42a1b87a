title: autofs cannot find or mount the path
weight: broad
match:
  - phrase: not found in map source
    with_any: [automount]
  - phrase: "mount(nfs): nfs: mount failure"
    with_any: [automount]
  - phrase: no mounts in table
    with_any: [automount]
  - "Warning: autofs service is not running"
symptoms:
  - autofs directories do not mount until I restart autofs
  - automounted project path is missing on some nodes after boot
  - cd into an automounted directory fails at first and works the second time
cause: The key is not in the map, the map's directory service was not ready when autofs started, or the NFS mount failed.
steps:
  - by: admin
    do: Show the maps, then try the entry with `mount -v`.
    run: automount -m
changes:
  - by: admin
    do: Correct the map, and restart autofs once sssd or ypbind is running.
    apply: systemctl restart autofs
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/filesystems/autofs.rst
  - https://github.com/EESSI/docs/blob/main/docs/training-events/2025/tutorial-best-practices-cvmfs-hpc/troubleshooting.md
examples:
  - 'automount[911]: key "alice" not found in map source(s).'
  - "Warning: autofs service is not running"
