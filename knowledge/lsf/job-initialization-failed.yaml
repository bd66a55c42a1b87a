title: The execution host could not set up the LSF job
match:
  - "Unable to determine user account for execution"
  - "Unable to determine job's home/working directories"
  - "Unable to open job's I/O buffers"
  - "Job execution initialization failed"
  - "Failed in talking to server to start the job"
  - "Unable to set job's environment variables"
  - "Unable to fork process to run job"
  - "Unable to allocate memory to run job"
  - "Slave batch server failed to accept job"
  - "Failed in receiving the reply from server when starting the job"
  - phrase: "Failed to get user password"
    with_any: [PENDING, bjobs]
  - phrase: "There is no such user account"
    with_any: [PENDING, bjobs]
cause: On that host the user is unknown, the home directory is missing, or the job's buffer files in ~/.lsbatch cannot be written, often because home is over quota.
steps:
  - do: Check that you can write in your home.
    run: quota -s; ls -ld ~/.lsbatch
  - by: admin
    do: On the host, check the account, then read sbatchd.log.HOST.
    run: getent passwd {user}
changes:
  - by: admin
    do: Close the host until its accounts and mounts are mended.
    apply: badmin hclose {host}
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
examples: 'Unable to determine user account for execution: 2 hosts;'
