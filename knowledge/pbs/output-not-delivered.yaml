title: PBS could not copy the job's output back
match:
  - "request to copy stageout files failed on node"
  - "Post job file processing error"
  - "Unable to copy file {spool} to {target}, error"
  - "Unable to copy files back"
  - "Output retained on that host in"
  - phrase: Unable to copy file
    with_any: [torque/spool, pbs/spool, undelivered, pbs_mom]
  - "Unable to copy file {job}.OU to"
  - "Unable to copy file {job}.ER to"
symptoms:
  - my PBS job finished but there are no output files
  - Torque output files end up in undelivered
  - PBS does not copy stdout and stderr back after the job
  - ".o and .e files never arrive from the Torque compute nodes"
  - PBS job logs are left in the spool directory on the node
cause: At the end, pbs_mom copies the output from the node to the submit host with scp. That fails if the target directory is missing or full, or ssh from the node needs a password or an unknown host key.
steps:
  - do: Check that the `-o` and `-e` directories exist. The output is kept in the `undelivered` directory of the node's PBS spool.
  - do: From a compute node, test the copy's login. It must succeed and print nothing.
    run: ssh -o BatchMode=yes {host} true
changes:
  - by: admin
    do: Where the file system is shared, have pbs_mom copy locally, and send it SIGHUP.
    file: mom_priv/config
    add: $usecp *:/home /home
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/requests.c
  - https://github.com/openpbs/openpbs/blob/master/doc/man8/pbs_mom.8B
examples: Post job file processing error; job 812.head1 on host cn04
