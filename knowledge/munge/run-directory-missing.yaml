title: munged's socket directory is missing or not its own
match:
  - Cannot check socket dir
  - Cannot check pidfile dir
  - Failed to check socket dir
  - Failed to check pidfile dir
  - phrase: Failed to create {path} Permission denied
    with_any:
      - munge.socket.2.lock
  - phrase: cannot canonicalize
    with_any:
      - munge
      - munged
symptoms:
  - munge fails after each reboot until I recreate /run/munge
  - munged cannot create its socket in the container
cause: /run is emptied at each boot, and in a container nothing recreates /run/munge. A build from source may also expect the directory under its own prefix.
steps:
  - by: admin
    do: Compare with the path in the message.
    run: ls -ld /run/munge
changes:
  - by: admin
    do: Create the directory before munged starts, in the container's entry point if there is no systemd.
    apply: install -d -o munge -g munge -m 0755 /run/munge
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/dun/munge/blob/master/src/munged/munged.c
examples:
  - "munged: Error: Failed to check socket dir \"/run/munge\": cannot canonicalize \"/run/munge\": No such file or directory"
