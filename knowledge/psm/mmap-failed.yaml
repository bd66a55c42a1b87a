title: PSM2 could not lock the adapter's queues in memory
match:
  - "mmap of {queue} at {address} failed: Resource temporarily unavailable"
cause: The job's locked-memory limit is too low for Omni-Path.
steps:
  - do: Inside a job, this should print `unlimited`.
    run: ulimit -l
changes:
  - by: admin
    do: Set `LimitMEMLOCK=infinity` in the batch daemon's systemd unit and restart it; for logins, set `memlock unlimited` in /etc/security/limits.conf.
    basis: suggested
sources: https://github.com/intel/MLSL/issues/25
examples: "cn04.4410hfi_userinit: mmap of rcvhdrq at dabbad0004030000 failed: Resource temporarily unavailable"
