title: A tool shows only qsub's exit status
role: fallback
match:
  - "qsub command failed with exit status: {code}"
  - "qsub produced exit code {code}"
  - "Command 'qsub' produced exit code {code}"
  - phrase: "returned non-zero exit status {code}"
    with_any: [qsub]
cause: The tool hid the reason that qsub printed. In Torque and OpenPBS, a status above 152 is the server's error number (15001 and up) modulo 256.
steps:
  - do: Run the tool's qsub line by hand to see the message itself.
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/openpbs/openpbs/blob/master/src/include/pbs_error.h
examples: "Exception: qsub command failed with exit status: 2"
codes:
  172:
    also: [170]
    title: qsub's exit status means an unknown queue
    weight: broad
    cause: Status 172 from Torque (error 15020), or 170 from OpenPBS (15018), means that the queue does not exist. Pipelines often ship with their authors' queue name.
    steps:
      - do: List the queues.
        run: qstat -Q
    changes:
      - by: user
        do: Put a listed queue name in the tool's configuration, or drop `-q`.
        basis: upstream
  190:
    also: [188]
    title: qsub's exit status means that the job breaks the queue's limits
    weight: broad
    cause: Status 190 from Torque (error 15038), or 188 from OpenPBS (15036), means that walltime, cores or memory lie outside the queue's limits.
    steps:
      - do: Compare the request with `resources_max` and `resources_min`.
        run: qstat -Qf
    changes:
      - by: user
        do: Change the request in the tool's configuration, or choose a queue that fits.
        basis: upstream
  176:
    also: [174]
    title: qsub's exit status means that the queue is closed to you
    weight: broad
    cause: Status 176 from Torque (error 15024), or 174 from OpenPBS (15022), means that access to the queue is denied. It may take jobs only from a routing queue.
    changes:
      - by: user
        do: Drop `-q` from the tool's configuration, or name a routing queue that `qstat -Q` lists.
        basis: suggested
  177:
    title: qsub's exit status means that Torque does not accept you from this host
    weight: broad
    cause: Status 177 from Torque (error 15025) is "Bad UID for job execution". Usually the tool runs on a compute node that may not submit, or as root.
    changes:
      - by: user
        do: Run the tool as an ordinary user on a login node, or ask the administrators for `allow_node_submit`.
        basis: suggested
