title: The Grid Engine job lacks your directory or environment
match:
  - phrase: "job_scripts/{job}: line {line}: {command}: command not found"
symptoms:
  - a command works on the login node but is not found in my SGE job
  - my Grid Engine job starts in my home directory and cannot find its input files
  - modules and conda are not available in my SGE job
  - PATH and LD_LIBRARY_PATH are lost under Grid Engine even with -V
  - SGE writes my output files to home instead of the current directory
cause: A job runs a spooled copy of the script, in your home directory and with a minimal PATH. Modules and conda environments from your shell are not passed on.
steps:
  - do: Add `pwd; echo $PATH` to the script and compare with your shell.
changes:
  - by: user
    do: Start where you submitted, and load modules or activate the environment in the script (or pass yours with `-V`). If `module` itself is missing, start with `#!/bin/bash -l`.
    file: job script
    add: "#$ -cwd"
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: '/opt/sge/default/spool/cn04/job_scripts/4412: line 8: samtools: command not found'
