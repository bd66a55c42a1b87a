title: Lustre server threads are stuck or overloaded
match:
  - The thread might be hung, or it might only be slow
  - is processing requests too slowly, client may timeout
  - This server is not able to keep up with request traffic
  - Watchdog stack traces are limited to
  - Couldn't add any time
  - Request took longer than estimated
  - "refused connection, still busy with {count} references"
cause: Requests wait too long, usually on slow disks, a RAID rebuild, or one job flooding the server.
steps:
  - by: admin
    do: Look for saturated or slow devices.
    run: iostat -x 5 3
  - by: admin
    do: Find the busiest job, if job statistics are on.
    run: lctl get_param mdt.*.job_stats obdfilter.*.job_stats
changes:
  - by: admin
    do: Stop the job or repair the storage. If threads never complete, save the stack traces and fail the target over.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/service.c
examples: "Lustre: mdt01_012: service thread pid 4410 was inactive for 200.3 seconds. The thread might be hung, or it might only be slow and will resume later."
