title: munged has no usable key
match:
  - Failed to find keyfile
  - "Failed to check keyfile {path}: No such file or directory"
  - "Cannot check keyfile {path}: No such file or directory"
  - Keyfile must be at least
  - Did you run mungekey
  - "munge.key\": No such file or directory"
  - "Not starting munge (no keys found)"
  - "Please run /usr/sbin/create-munge-key"
symptoms:
  - munge service fails on a fresh install with no key
cause: munged will not start without a key of at least 32 bytes, and some packages do not create one.
steps:
  - by: admin
    do: Check the path in the message. A build from source looks under its own prefix, such as /usr/local/etc/munge.
    run: ls -l /etc/munge/
changes:
  - by: admin
    when: the cluster already has a key
    do: Copy `munge.key` from the controller over ssh, owned by munge with mode 0400, and start munged.
    apply: systemctl restart munge
    basis: upstream
  - by: admin
    when: this is the first host
    do: Create one key and copy it to every other host. Before MUNGE 0.5.14, use the package's `create-munge-key`.
    apply: sudo -u munge /usr/sbin/mungekey --verbose
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/dun/munge/issues/96
examples:
  - "munged: Error: Failed to check keyfile \"/etc/munge/munge.key\": No such file or directory"
