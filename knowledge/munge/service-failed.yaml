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
cause: systemd reports only that munged exited. The usual reasons are a missing key, or the wrong owner or mode on the key, the log or a directory above them.
steps:
  - by: admin
    do: Run it in the foreground as its own user and paste the `Error:` line.
    run: sudo -u munge /usr/sbin/munged --foreground
  - by: admin
    do: The key should exist, belong to munge and have mode 0400.
    run: ls -l /etc/munge/munge.key
sources:
  - https://github.com/dun/munge/issues/60
  - https://github.com/dun/munge/blob/master/QUICKSTART
examples:
  - Job for munge.service failed because the control process exited with error code.
