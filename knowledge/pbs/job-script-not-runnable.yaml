title: The node cannot execute its copy of the job script
match:
  - phrase: ".SC: Permission denied"
    with_any: [mom_priv]
  - phrase: ".SC: No such file or directory"
    with_any: [mom_priv]
  - phrase: ".SC: cannot execute: required file not found"
    with_any: [mom_priv]
cause: pbs_mom copies the script to mom_priv/jobs and has your shell run it. If it is reported missing, the `#!` line usually names a program that the node lacks, or ends in a DOS line break. A denial means a `noexec` mount or wrong modes on the spool.
steps:
  - do: Look at the first line. `^M` at its end is a DOS line break.
    run: head -1 {script} | cat -A
  - by: admin
    do: On the node, check that users can pass through the directories, and that the mount lacks `noexec`.
    run: namei -l {spool}/mom_priv/jobs; findmnt -T {spool}
changes:
  - by: user
    do: Start the script with `#!/bin/bash`, and convert it with `dos2unix`.
    basis: suggested
  - by: admin
    do: Give mom_priv and mom_priv/jobs mode 751, on a file system that allows execution.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
examples: "-bash: /var/spool/torque/mom_priv/jobs/812.head.SC: Permission denied"
