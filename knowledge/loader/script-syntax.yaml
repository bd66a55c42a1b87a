title: The job script has a shell syntax error
weight: broad
match:
  - phrase: "syntax error near unexpected token"
    with_any: [slurm_script, mom_priv, job_scripts, lsbatch]
  - phrase: "unexpected EOF while looking for matching"
    with_any: [slurm_script, mom_priv, job_scripts, lsbatch]
  - "slurm_script: line {line}: syntax error: unexpected end of file"
cause: A quote, bracket, `fi` or `done` is missing, or the script is not bash. Windows line endings, and `<(...)` under `#!/bin/sh`, give the same message.
steps:
  - do: Check it without running it, and look for `CRLF` in its type.
    run: bash -n {script}; file {script}
changes:
  - by: user
    do: Start it with `#!/bin/bash`, and mend the line that the check names or the one before. Put Python or R code in a file of its own.
    basis: suggested
sources: https://github.com/autotools-mirror/autoconf/blob/master/doc/autoconf.texi
examples: "/var/spool/slurmd/job00412/slurm_script: line 20: syntax error near unexpected token `('"
