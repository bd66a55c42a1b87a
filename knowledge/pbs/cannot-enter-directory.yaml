title: The job's home or working directory is missing on the node
match:
  - "PBS: chdir to {path} failed"
  - "Could not chdir to PBS_JOBDIR directory"
  - "Could not chdir to job directory"
  - "qsub: cannot chdir to"
  - phrase: Could not chdir to home directory
    with_any: [pbs_mom, PBS, qsub]
cause: pbs_mom starts the job in your home directory, or the one given with `-d`. On this node it is not mounted, does not exist or cannot be entered.
steps:
  - do: Check the path on the node. If other nodes have it, send the administrators this node's name.
    run: ls -ld {path}
changes:
  - by: user
    do: Use a directory on a file system that the compute nodes share.
    basis: suggested
  - by: admin
    do: Restore the mount, and keep the node offline until then.
    apply: pbsnodes -o {node}
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
  - https://github.com/openpbs/openpbs/blob/master/src/resmom/start_exec.c
examples: 'PBS: chdir to ''/home/alice'' failed: No such file or directory'
