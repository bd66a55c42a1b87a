title: No queue was named and the server has no default
match: "No default queue specified"
cause: The job has no `-q`, and the server's `default_queue` is unset.
steps:
  - do: List the queues.
    run: qstat -Q
changes:
  - by: user
    do: Name one.
    file: job script
    set: "#PBS -q {queue}"
    basis: upstream
  - by: admin
    do: Set a default.
    apply: qmgr -c "set server default_queue = {queue}"
    basis: upstream
sources: https://github.com/adaptivecomputing/torque/blob/master/doc/man7/pbs_server_attributes.7.in
examples: 'qsub: No default queue specified MSG=requested queue not found'
