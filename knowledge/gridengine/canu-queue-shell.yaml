title: Canu found queues that run job scripts with csh
weight: warning
match:
  - "has start mode set to 'posix_behavior' and shell set to"
  - Some queues in your configuration will fail to start jobs correctly
cause: Those queues ignore a script's `#!` line. Canu works round it by adding `-S` with a Bourne shell, so this matters only if jobs then fail to start.
steps:
  - do: If submission failed, run the qsub command that Canu printed by hand; its own message is the real fault.
changes:
  - by: user
    when: the shell that Canu chose is not on the nodes
    do: Add `gridOptions="-S /bin/bash"` to the canu command.
    basis: upstream
  - by: admin
    do: Honour the `#!` line.
    apply: qconf -mattr queue shell_start_mode unix_behavior {queue}
    basis: suggested
sources: https://github.com/marbl/canu/blob/master/src/pipelines/canu/Grid_SGE.pm
examples: "-- WARNING:  Queue 'long.q' has start mode set to 'posix_behavior' and shell set to '/bin/tcsh'."
