title: A Grid Engine queue instance is in error state
match:
  - "marked QERROR as result of job {job} failure at host {host}"
  - "marked QERROR"
  - "caused action: Queue {queue} set to ERROR"
  - "All Queues on host {host} set to ERROR"
  - "can't make tmpdir"
  - "can't create directory active_jobs"
  - phrase: "lx-amd64 E"
    with_any: ["BIP", "qtype"]
  - phrase: "lx26-amd64 E"
    with_any: ["BIP", "qtype"]
  - phrase: "linux-x64 E"
    with_any: ["BIP", "qtype"]
symptoms:
  - qstat -f shows state E for my SGE queues and no jobs run on those nodes
  - SGE queue instances go into error whenever a job lands there
  - Grid Engine node takes no jobs until I clear the queue error
  - SGE queue keeps going back into error state after qmod
cause: A job failed to start for a reason blamed on the node, such as a full or unwritable spool or tmp directory or a failing prolog. The instance takes no jobs until it is cleared.
steps:
  - do: See which job caused it.
    run: qstat -f -explain E
  - by: admin
    do: On the node, read the execd's `messages` file at that time and check the disks.
    run: df -h /tmp /var/spool
changes:
  - by: admin
    do: Mend the cause, then clear the state.
    apply: qmod -cq {queue}@{host}
    basis: upstream
sources:
  - https://github.com/gridengine/gridengine/blob/master/www/howto/troubleshooting.html
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples:
  - queue all.q marked QERROR as result of job 4412's failure at host cn04
  - "all.q@cn04   BIP   0/0/8   0.01   lx-amd64   E"
