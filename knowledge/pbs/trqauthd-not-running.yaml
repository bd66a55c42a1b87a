title: trqauthd is not running on this host
match:
  - "could not connect to trqauthd"
  - "socket_connect_unix failed: 15137"
  - "Check if trqauthd should be running"
symptoms:
  - Torque qstat and pbsnodes fail after a reboot although pbs_server runs
cause: Torque's commands authenticate through a local trqauthd. It is often absent on compute nodes, so `qsub` or `qstat` inside a job or pipeline fails while the login node works.
steps:
  - do: On the host where the command failed, look for the daemon. No output confirms it.
    run: pgrep -a trqauthd
changes:
  - by: user
    when: it failed inside a job
    do: Run the pipeline's driver on the login node, or submit through it with `ssh $PBS_O_HOST qsub ...`.
    basis: reported
  - by: admin
    do: Start trqauthd there. Compute nodes also need the server attribute `allow_node_submit` to submit.
    apply: systemctl enable --now trqauthd
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/README.trqauthd
  - https://github.com/ENCODE-DCC/atac-seq-pipeline/issues/232
examples: 'qstat: cannot connect to server (null) (errno=15137) could not connect to trqauthd'
