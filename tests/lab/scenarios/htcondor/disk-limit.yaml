config: |
  DISK_EXCEEDED = DiskUsage =!= undefined && DiskUsage > RequestDisk
  use POLICY: WANT_HOLD_IF(DISK_EXCEEDED, 104, disk usage exceeded request_disk)
script: head -c 30M /dev/zero > scratch; sleep 10; rm scratch
submit: |
  executable = job.sh
  should_transfer_files = YES
  request_disk = 5MB
  queue
job: PATIENCE=30 condor-job
values: {size: 100MB}
