title: A PBS directive line is malformed
match: "qsub: directive error"
cause: qsub could not parse the `#PBS` line that it quotes. Usually `-l` is missing before a resource, there is a space after a comma or around `=`, or a dash was pasted as a typographic one.
steps:
  - do: Show the directives with hidden characters. `M-` sequences are non-ASCII and `^M` is a Windows line end.
    run: grep '^#PBS' {script} | cat -A
changes:
  - by: user
    do: Retype the line with one option and no inner spaces, as in `#PBS -l walltime=04:00:00,mem=4gb`.
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
  - https://github.com/MikeDacre/fyrd/issues/62
examples: 'qsub: directive error: walltime=02:00:00'
