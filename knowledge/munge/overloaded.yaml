title: munged does not answer in time
weight: broad
match:
  - If munged is up, restart with --num-threads=10
  - "Munge encode failed: Socket communication error"
  - "Munge decode failed: Socket communication error"
  - "Munge encode failed: Failed to receive message header"
  - "Munge decode failed: Failed to receive message header"
  - "munge.socket.2\": Resource temporarily unavailable"
gives_way_to:
  - munge/not-running
  - munge/socket-inaccessible
symptoms:
  - munge authentication times out under bursts of slurm jobs
  - munged uses a full cpu and slurm commands stall
cause: The request to the local munged failed. Either it is not running, or its two default threads cannot keep up on a busy controller.
steps:
  - do: An error here means that munged is down and needs starting. Success means that it fails only under load.
    run: munge -n | unmunge
changes:
  - by: admin
    when: it is running
    do: Give munged more threads, keeping any other options on the line.
    file: /etc/sysconfig/munge
    where: /etc/default/munge on Debian and Ubuntu
    set: OPTIONS="--num-threads=10"
    apply: systemctl restart munge
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/munge/auth_munge.c
examples:
  - "slurmctld: error: If munged is up, restart with --num-threads=10"
