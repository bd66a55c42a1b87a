title: qmgr does not know the attribute or the command's form
match:
  - "qmgr: Syntax error"
  - phrase: "Undefined attribute"
    with_any: [qmgr, "qsub:", "qalter:"]
  - "Cannot enable queue, incomplete definition"
  - phrase: "Queue type must be set"
    with_any: [qmgr]
  - "Unknown node-attribute"
  - phrase: "Queue already exists"
    with_any: [qmgr]
  - phrase: "Queue name too long"
    with_any: [qmgr]
  - "Formula contains invalid keyword"
  - phrase: "Invalid Formula Format"
    with_any: [qmgr]
  - "Resource is not of type string or array_of_strings"
  - "Warning: type of queue {type} incompatible with attribute"
  - "Formula contains a resource of an invalid type"
  - "Cannot set attribute when eligible_time_enable is OFF"
  - "indirect target undefined on node for resource"
cause: The name is misspelt, belongs to another kind of object, or exists only in the other PBS (`keep_completed` and `np` are Torque's, `job_history_enable` and `flatuid` OpenPBS's). A new queue also needs its `queue_type` before it is enabled.
steps:
  - do: See which PBS this is, and the present settings in valid qmgr syntax.
    run: qstat --version; qmgr -c 'print server'
changes:
  - by: admin
    do: Take the name from `man pbs_server_attributes` or `man pbs_queue_attributes`, and quote the whole command, as in `qmgr -c "set queue batch queue_type = Execution"`.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qmgr.c
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "qmgr obj=batch svr=default: Undefined attribute"
