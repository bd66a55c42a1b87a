title: A directory above munged's files has the wrong owner or is writable by others
match:
  - "is insecure: invalid ownership of {dir}"
  - "is insecure: group-writable permissions without sticky bit set on {dir}"
  - "is insecure: world-writable permissions without sticky bit set on {dir}"
  - writable permissions without sticky bit set on
  - "is insecure: group-writable permissions set on {dir}"
  - "is insecure: world-writable permissions set on {dir}"
  - PRNG seed dir is insecure
  - phrase: "Socket is insecure"
    with_any: [munge]
  - "PIDfile is insecure"
symptoms:
  - munged refuses to start after permissions on /var/log or /etc changed
  - munge fails in a container over directory ownership
cause: munged checks every directory from `/` down to its key, log, seed and socket. Each must belong to root or to the user running munged, and must not be group- or world-writable. The message names the one that fails.
steps:
  - by: admin
    do: "See the owner and mode along the path. If munge owns it, munged was started as the wrong user: start it with systemctl."
    run: namei -l {dir}
changes:
  - by: admin
    do: Remove group and world write permission from that one directory, or give it back to root or munge. Then start munged.
    values: {directory: the one that the message names}
    apply:
      - chmod go-w {directory}
      - systemctl restart munge
    risk: If the directory is shared, such as /tmp or /var/log, other programs lose write access. Move munged's files out of it instead.
    undo: Restore the mode that namei showed.
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: it is /var/log, which Ubuntu makes group-writable
    do: Keep the directory as it is and send munged's log to syslog with `--syslog` in its options.
    basis: suggested
sources:
  - https://github.com/dun/munge/issues/146
  - https://github.com/dun/munge/issues/30
  - https://github.com/dun/munge/blob/master/QUICKSTART
examples:
  - "munged: Error: Logfile is insecure: group-writable permissions without sticky bit set on \"/var/log\""
