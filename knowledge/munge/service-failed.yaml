title: The MUNGE service did not start
role: fallback
match:
  - Failed to start MUNGE authentication service
  - Job for munge.service failed
  - "munge.service: Failed with result"
  - "munged: Error:"
symptoms:
  - munge service will not start on the node
  - systemctl start munge fails straight away
  - "munge won't start and systemd only says that it failed"
cause: systemd reports only that munged exited. The usual reasons are a missing key, or the wrong owner or mode on the key, the log, the socket directory or any parent of them, such as /run or /var/log.
steps:
  - by: admin
    do: Run it in the foreground as its own user and paste the `Error:` line.
    run: sudo -u munge /usr/sbin/munged --foreground
  - by: admin
    do: The key should exist, belong to munge and have mode 0400.
    run: ls -l /etc/munge/munge.key
  - do: "Each directory on the way must belong to root or munge and not be writable by others. Those above the socket also need `x` for all (mode 755)."
    run: "namei -l /run/munge /var/log/munge /etc/munge"
sources:
  - https://github.com/dun/munge/issues/60
  - https://github.com/dun/munge/blob/master/QUICKSTART
examples:
  - Job for munge.service failed because the control process exited with error code.
