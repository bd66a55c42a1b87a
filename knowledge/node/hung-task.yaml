title: A process is stuck waiting inside the kernel
weight: broad
match:
  - blocked for more than {seconds} seconds
  - hung_task_timeout_secs" disables this message
gives_way_to: [lustre/connection-lost]
symptoms:
  - processes stuck in D state cannot be killed
  - load is high but the CPUs are idle
  - kill -9 does not remove the process
  - ps and top hang on the node and the load keeps climbing
cause: It has been in uninterruptible sleep (D state), nearly always on a slow or unreachable file system or disk.
steps:
  - do: See what the processes wait in.
    run: ps -eo pid,stat,wchan:32,cmd | awk '$2 ~ /D/'
  - by: admin
    do: "`nfs` or `rpc` in the trace means the NFS server (see `nfsiostat`), `ptlrpc` Lustre, `xfs` or `jbd2` a local disk."
    run: dmesg -T | grep -A20 'blocked for more'
changes:
  - by: admin
    do: Restore or relieve that storage. Drain and reboot the node if the processes stay stuck.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/kernel/hung_task.c
  - https://github.com/aws/aws-parallelcluster/issues/1150
examples: "INFO: task solver:4410 blocked for more than 122 seconds."
