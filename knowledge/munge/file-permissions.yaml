title: munged rejects the owner or mode of its key, log or lock file
match:
  - Keyfile is insecure
  - Logfile is insecure
  - Failed to check keyfile
  - phrase: Failed to open keyfile
    with_any: [munge]
  - phrase: Failed to check logfile
    with_any:
      - munged
      - munge
  - phrase: Failed to open logfile
    with_any:
      - munged
      - munge
  - phrase: Cannot check logfile
    with_any:
      - munged
  - Failed to validate lockfile
  - Lockfile is suspicious
  - Failed to check PRNG seed dir
  - phrase: "Unable to open keyfile"
    with_any: [munge]
  - phrase: "Unable to open logfile"
    with_any: [munged]
  - phrase: "Failed to read keyfile"
    with_any: [munge]
  - "mungekey: Error: Failed to create {path}: Permission denied"
gives_way_to:
  - munge/key-missing
  - munge/directory-insecure
symptoms:
  - munge will not start after I copied the key as root
  - munged fails since the munge uid was changed
cause: munged's files must belong to the user that runs it and be closed to others. Copying the key as root, changing the munge uid, or starting munged by hand as root breaks that. "Should be owned by UID 0" means that it was started as root.
steps:
  - by: admin
    do: See the owners and modes. The key must be a regular file, not a link.
    run: ls -la /etc/munge /var/log/munge /var/lib/munge /run/munge
changes:
  - by: admin
    do: Give the files back to munge and start it through systemd, or with `runuser -u munge munged` in a container. Do not use `--force`.
    apply:
      - chown -R munge:munge /etc/munge /var/log/munge /var/lib/munge /run/munge
      - chmod 0400 /etc/munge/munge.key
      - chmod 0640 /var/log/munge/munged.log
      - systemctl restart munge
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/dun/munge/issues/51
examples:
  - "munged: Error: Keyfile is insecure: \"/etc/munge/munge.key\" should be owned by UID 991 instead of UID 0"
