title: Grid Engine ran a bash script with csh
match:
  - phrase: "export: Command not found."
    with_any: [qsub, SGE, Grid Engine, job_scripts, no job control in this shell]
  - phrase: Illegal variable name
    with_any: [qsub, SGE, Grid Engine, job_scripts, no job control in this shell]
  - phrase: Undefined variable
    with_all: [no job control in this shell]
symptoms:
  - SGE ignores the shebang of my bash script
  - my bash script gives syntax errors only under SGE qsub
  - Grid Engine runs my script with csh instead of bash
  - export and for loops fail only when submitted to SGE
  - bash features do not work in my Grid Engine job script
cause: With the default `shell_start_mode` of `posix_compliant`, the `#!` line is ignored and the queue's shell, usually csh, runs the script.
steps:
  - do: See the queue's shell and start mode.
    run: qconf -sq {queue} | grep shell
changes:
  - by: user
    do: Ask for bash.
    file: job script
    set: "#$ -S /bin/bash"
    basis: reproduced
    tested_on: Grid Engine 8.1
  - by: admin
    do: Honour the `#!` line.
    apply: qconf -mattr queue shell_start_mode unix_behavior {queue}
    basis: upstream
sources: https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
examples: "Warning: no access to tty (Bad file descriptor).\nThus no job control in this shell.\nexport: Command not found."
