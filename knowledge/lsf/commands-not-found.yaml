title: The LSF commands are not available here
match:
  - "bsub: command not found"
  - phrase: "bsub: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:"]
  - "bjobs: command not found"
  - phrase: "bjobs: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:"]
  - "No such file or directory: 'bsub'"
  - "No such file or directory: 'bjobs'"
  - 'Cannot run program "bsub"'
  - 'Cannot run program "bjobs"'
cause: LSF's profile is not loaded, as in containers, cron and non-login shells, or this cluster does not run LSF and the tool's scheduler setting is wrong.
steps:
  - do: In a fresh login shell, see which scheduler exists and where LSF's configuration is.
    run: type -a bsub sbatch qsub; echo $LSF_ENVDIR
changes:
  - by: user
    when: the login shell has bsub
    do: Load the profile first, and submit from outside any container.
    file: the script that calls LSF
    add: . {confdir}/profile.lsf
    values: {confdir: the value of LSF_ENVDIR in a working shell}
    basis: suggested
  - by: user
    when: it has not
    do: Select the cluster's real scheduler, or local execution, in the tool's configuration.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/config/openlava.sh.in
examples: "bash: bsub: command not found"
