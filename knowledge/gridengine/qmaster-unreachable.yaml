title: The client cannot reach sge_qmaster
weight: broad
match:
  - "unable to contact qmaster using port {port} on host {host}"
  - "unable to send message to qmaster using port {port} on host {host}"
  - "unable to contact qmaster"
  - "unable to send message to qmaster"
  - "commlib error: got select error"
  - "commlib error: can't connect to service"
  - "get configuration from qmaster"
  - "commlib error: got read error"
  - "abort qmaster registration due to communication errors"
symptoms:
  - qstat and qhost cannot contact the SGE master
  - sge_qmaster is not running after the head node restarted
cause: sge_qmaster is not running (`Connection refused`), its host is down or filtered (`No route to host`), or act_qmaster names the wrong host. On a machine without a cluster, a tool found Grid Engine's qsub installed and tried to use it.
steps:
  - do: Check that this is the right master.
    run: cat $SGE_ROOT/${SGE_CELL:-default}/common/act_qmaster
  - by: admin
    do: On that host, look for the daemon. If it is gone, read `messages` in its spool directory and /tmp/sge_messages.
    run: pgrep -a sge_qmaster
changes:
  - by: admin
    do: Start the qmaster (the service `gridengine-master` on Debian), and allow TCP port 6444 from the cluster's hosts.
    apply: $SGE_ROOT/default/common/sgemaster start
    basis: suggested
  - by: user
    when: you have no Grid Engine cluster
    do: Switch the tool to local execution, such as `run.pl` for Kaldi's `queue.pl`.
    basis: suggested
  - by: user
    when: "your cluster runs Slurm or another scheduler"
    do: "Grid Engine's DRMAA library was loaded. Point `DRMAA_LIBRARY_PATH` at that scheduler's libdrmaa.so, such as slurm-drmaa's."
    basis: suggested
sources:
  - https://github.com/TIGRLab/admin/issues/623
  - https://github.com/TIGRLab/admin/issues/167
  - https://github.com/kaldi-asr/kaldi/issues/3220
examples: 'error: unable to send message to qmaster using port 6444 on host "head1": got send error'
