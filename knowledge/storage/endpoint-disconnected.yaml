title: The mount has lost the process or server behind it
weight: broad
match:
  - phrase: Transport endpoint is not connected
    with_any: [cannot access, cannot open, cannot stat, cvmfs, fuse, sshfs, lustre, "cd:", "Errno 107] Transport endpoint is not connected: '/"]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - sshfs or rclone mount stops working and cannot be entered
cause: A FUSE helper (sshfs, CVMFS, squashfuse) died, or a Lustre client is cut off from a server.
steps:
  - do: See the mount's type.
    run: grep -E 'fuse|cvmfs|lustre' /proc/mounts
changes:
  - by: user
    do: Release your own FUSE mount with `fusermount -u`, and mount it again.
    basis: suggested
  - by: admin
    do: Drain the node and remount. For CVMFS, `cvmfs_config killall` resets every repository and ends the processes using them.
    risk: Jobs that are still using the mount die.
    undo: Requeue them.
    basis: suggested
sources: https://github.com/cvmfs/cvmfs/issues/3512
examples: "ls: cannot access '/cvmfs/soft.example.org': Transport endpoint is not connected"
