title: csh warns that the batch job has no terminal
role: harmless
match:
  - "Warning: no access to tty"
  - "Thus no job control in this shell"
cause: The job was started by csh or tcsh as a login shell, which says this when there is no terminal. It does not affect the job.
changes:
  - by: user
    when: the script is written for bash
    do: Under Grid Engine, ask for bash, which also removes the warning.
    file: job script
    set: "#$ -S /bin/bash"
    basis: upstream
sources: https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
examples: "Warning: no access to tty (Bad file descriptor).\nThus no job control in this shell."
