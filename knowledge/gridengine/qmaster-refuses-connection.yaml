title: Nothing listens on the qmaster's port
match:
  - phrase: "commlib error: got select error (Connection refused)"
    with_any: [to qmaster using port, contact qmaster using port]
gives_way_to: gridengine/*
cause: The host answered, but no sge_qmaster listens on that port. It has stopped, or this client uses another port or host than the cluster does, as services and cron jobs do when they have not read settings.sh.
steps:
  - do: Compare these with the port and host in the message. If qstat works in a login shell, only the failing program's environment is wrong.
    run: echo $SGE_QMASTER_PORT; cat $SGE_ROOT/${SGE_CELL:-default}/common/act_qmaster
  - by: admin
    do: On that host, look for the daemon. If it is gone, read `messages` in its spool directory and /tmp/sge_messages.
    run: pgrep -a sge_qmaster
changes:
  - by: admin
    when: it is not running
    do: Start the qmaster (the service `gridengine-master` on Debian).
    apply: $SGE_ROOT/default/common/sgemaster start
    basis: suggested
  - by: user
    when: it is running
    do: Source `$SGE_ROOT/default/common/settings.sh` before starting the program.
    basis: suggested
  - by: user
    when: you have no Grid Engine cluster
    do: Switch the tool to local execution, such as `run.pl` for Kaldi's `queue.pl`.
    basis: suggested
sources: https://github.com/grycap/clues/issues/115
examples: |
  error: commlib error: got select error (Connection refused)
  unable to send message to qmaster using port 6444 on host "head1": got send error
