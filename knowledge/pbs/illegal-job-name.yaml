title: PBS does not accept the job name
match:
  - "qsub: illegal -N value"
  - "cannot form a valid job name from the script name"
cause: The name is empty or has a space, a slash or another special character. Old versions also need a letter first and allow only 15 characters.
steps:
  - do: Find the name. Shell variables are not expanded in `#PBS` lines.
    run: grep -e '-N' {script}
changes:
  - by: user
    do: Use a short name of letters, digits, `_` and `-`.
    file: job script
    set: "#PBS -N run01"
    basis: upstream
  - by: admin
    when: the job comes from Open OnDemand
    do: Set `OOD_JOB_NAME_ILLEGAL_CHARS` to `/` under `pun_custom_env` in nginx_stage.yml.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
  - https://github.com/OSC/ondemand/issues/641
examples: 'qsub: illegal -N value'
